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

    SortsPtr likeness() override
    {
        return m_state.sorts(aspectNamed("taints"), [](const api::NodeEntry& entry) {
            api::Digest digest;
            for (const api::Taint& taint : entry.node->taints)
                digest.add(taint.key).add(taint.value).add(static_cast<std::uint64_t>(taint.effect));
            return digest.add(entry.node->isCordoned).value();
        });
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
        api::Digest aspect = aspectNamed("deterring taints");
        for (const api::Toleration& one : spec().tolerations)
            aspect.add(one.key)
                .add(one.matchesAnyValue)
                .add(one.value)
                .add(static_cast<std::uint64_t>(one.effect))
                .add(static_cast<std::uint64_t>(one.comparison));
        const auto countOf = [&](const api::NodeEntry& entry) {
            return std::ranges::count_if(entry.node->taints, deters);
        };
        if (!m_counts.fill(m_state, feasible, scores, aspect, countOf) || !normalizeScores(scores))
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
