#include "scheduler/claimchecks.h"
#include "scheduler/plugins/plugins.h"
#include "scheduler/scorecache.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

class TaintToleration : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& podInfo) override
    {
        const bool compares = std::ranges::any_of(spec().tolerations, [](const api::Toleration& one) {
            return one.comparison != api::Requirement::Operator::In;
        });
        if (compares)
            requireFeature(podInfo, api::Feature::TolerationComparisons);
        return true;
    }

    void filter(const NodeInfo& info, NodeAnswer& answer) override
    {
        const api::Node& node = info.node();
        const auto taint = std::ranges::find_if(node.taints, [&](const api::Taint& one) {
            if (m_podInfo.bypassesScheduler() && one.effect != api::TaintEffect::NoExecute)
                return false;
            return api::isBlockedBy(one, spec().tolerations) && !(node.isCordoned && one.key == api::cordonTaintKey);
        });
        if (taint == node.taints.end())
            return;
        answer.filterReasons.push_back(
            {ReasonCode::NodeTainted,
             Phrase(m_podInfo.isAboutLoneClaim()
                        ? QT_TRANSLATE_NOOP("Phrase",
                                            "Only a pod that tolerates the node's taint %1 could use the claim there.")
                        : QT_TRANSLATE_NOOP("Phrase", "The pod does not tolerate the node's taint %1."),
                    taint->toString())});
    }

    bool score(NodeList feasible, std::span<std::int64_t> scores) override
    {
        const auto deters = [this](const api::Taint& taint) {
            return taint.effect == api::TaintEffect::PreferNoSchedule && !api::isTolerated(taint, spec().tolerations);
        };
        m_counts.fill(m_state, feasible, scores,
                      [&](const NodeInfo& node) { return std::ranges::count_if(node.node().taints, deters); });
        if (!normalizeScores(scores))
            return false;
        for (std::int64_t& score : scores)
            score = maxNodeScore - score;
        return true;
    }

private:
    ScoreCache m_counts;
};

} // namespace

PluginInfo taintTolerationPlugin()
{
    return {.name = "TaintToleration", .make = makePlugin<TaintToleration>, .weight = 3, .isCheckedOnNode = true};
}

} // namespace claimboard::engine
