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
        m_load = spec().nonZeroDemand();
        m_mayMeetUnseenPods = !m_demand.empty() && dumpShowsMissingPods(snapshot());
        m_demand.edit(api::resource::pods) = Quantity(1);
        return true;
    }

    bool dependsOn(api::GroupKind /*kind*/) const override { return !m_podInfo.isAboutLoneClaim(); }

    SortsPtr likeness() override
    {
        const api::Load load = api::Load::of(m_demand);
        return m_state.sorts(aspectNamed("room").add(m_demand), [&](const api::NodeEntry& entry) {
            const api::Node& node = *entry.node;
            // Loads are rounded up. They settle most nodes without a look at the lists, which lie elsewhere in memory.
            const api::Load spare = entry.allocatable - entry.requested - load;
            // Only what is short goes in, so all nodes with room are alike.
            api::Digest digest;
            for (const auto& [name, wanted] : m_demand) {
                if ((name == api::resource::cpu && spare.cpu > 0) ||
                    (name == api::resource::memory && spare.memory > 0))
                    continue;
                const Quantity* allocatable = node.allocatable.find(name);
                const Quantity used = name == api::resource::pods ? Quantity(std::ssize(entry.pods)) : entry.used[name];
                if (!allocatable || wanted + used > *allocatable)
                    digest.add(name)
                        .add(allocatable != nullptr)
                        .add(node.allocatable[name])
                        .add(used)
                        .add(node.capacity[name]);
            }
            return node.isImplied ? 0 : digest.value();
        });
    }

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
        const api::Digest aspect =
            aspectNamed("allocated").add(m_load.cpu).add(m_load.memory).add(m_options.scoring == Scoring::Pack);
        return m_scores.fill(m_state, feasible, scores, aspect, [this](const api::NodeEntry& entry) {
            return scoreOf(entry.nonZeroRequested + m_load, entry.allocatable);
        });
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
    api::Load m_load;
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
