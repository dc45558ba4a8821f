#include "scheduler/plugins/plugins.h"

#include "scheduler/scorecache.h"
#include "scheduler/shortage.h"
#include "scheduler/visibility.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

class NodeResourcesFit : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& /*podInfo*/) override
    {
        m_demand = spec().demand();
        m_mayMeetUnseenPods = !m_demand.empty() && dumpShowsMissingPods(snapshot());
        m_demand.edit(api::resource::pods) = Quantity(1);
        return true;
    }

    bool dependsOn(api::GroupKind /*kind*/) const override { return !m_podInfo.isAboutLoneClaim(); }

    void filter(const NodeInfo& node, NodeAnswer& answer) override
    {
        if (std::optional<Reason> shortage = shortageOn(node.entry(), m_demand, m_podInfo))
            answer.filterReasons.push_back(std::move(*shortage));
    }

    std::optional<Reason> doubt(const NodeInfo& node) const override
    {
        if (!m_mayMeetUnseenPods || node.node().isImplied)
            return std::nullopt;
        return notVisible(snapshot(), api::kind::Pod);
    }

    bool score(NodeList feasible, std::span<std::int64_t> scores) override
    {
        const api::Load ofPod = spec().nonZeroDemand();
        m_scores.fill(m_state, feasible, scores, [&](const NodeInfo& node) {
            return scoreOf(node.entry().nonZeroRequested + ofPod, node.entry().allocatable);
        });
        return true;
    }

    Impact addPod(const PodOnNode& change) override { return m_scores.forget(change.node); }
    Impact removePod(const PodOnNode& change) override { return m_scores.forget(change.node); }

private:
    /// Of CPU and memory alone: the default profile does not look at accelerators.
    std::int64_t scoreOf(api::Load requested, api::Load allocatable) const
    {
        std::int64_t sum = 0;
        std::int64_t resources = 0;
        for (const auto amount : {&api::Load::cpu, &api::Load::memory}) {
            if (allocatable.*amount == 0)
                continue;
            const std::int64_t taken = std::min(requested.*amount, allocatable.*amount);
            sum += (m_options.scoring == Scoring::Pack ? taken : allocatable.*amount - taken) * maxNodeScore /
                   allocatable.*amount;
            ++resources;
        }
        return resources > 0 ? sum / resources : 0;
    }

    ScoreCache m_scores;
    api::ResourceList m_demand;
    bool m_mayMeetUnseenPods = false;
};

} // namespace

PluginInfo nodeResourcesFitPlugin()
{
    using enum KindRead::Lack;
    return {.name = "NodeResourcesFit",
            .make = makePlugin<NodeResourcesFit>,
            .reads = {{api::kind::Pod, DoubtsFit}},
            .weight = 1,
            .isCheckedOnNode = true};
}

} // namespace claimboard::engine
