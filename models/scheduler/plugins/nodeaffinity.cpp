#include "scheduler/plugins/plugins.h"

#include "scheduler/scorecache.h"

namespace claimboard::engine {

namespace {

class NodeAffinity : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& /*podInfo*/) override { return !spec().nodeSelector.empty() || spec().nodeAffinity; }

    void filter(const NodeInfo& node, NodeAnswer& answer) override
    {
        if (Phrase mismatch = mismatchOf(node.node()); !mismatch.isEmpty())
            answer.filterReasons.push_back({ReasonCode::NodeSelectorMismatch, std::move(mismatch)});
    }

    std::optional<Reason> doubt(const NodeInfo& node) const override
    {
        if (!node.node().isImplied || spec().selectsNode(node.node()))
            return std::nullopt;
        return Reason{
            ReasonCode::NotVisible,
            Phrase(QT_TRANSLATE_NOOP(
                "Phrase",
                "The devices fit, but the pod selects nodes by label, and the node's labels are not known."))};
    }

    bool score(NodeList feasible, std::span<std::int64_t> scores) override
    {
        if (spec().preferredNodes.empty())
            return false;
        m_weights.fill(m_state, feasible, scores, [this](const NodeInfo& node) {
            std::int64_t sum = 0;
            for (const api::PreferredNodeTerm& term : spec().preferredNodes)
                sum += term.preference.matches(node.node()) ? term.weight : 0;
            return sum;
        });
        return normalizeScores(scores);
    }

private:
    Phrase mismatchOf(const api::Node& node) const
    {
        for (const api::Label& wanted : spec().nodeSelector) {
            const std::string* value = api::findLabel(node.labels, wanted.key);
            if (value && *value != wanted.value)
                return Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod's node selector wants %1=%2; the node has %1=%3."),
                              wanted.key, wanted.value, *value);
            if (!value && !node.isImplied)
                return Phrase(
                    QT_TRANSLATE_NOOP("Phrase", "The pod's node selector wants %1=%2; the node has no such label."),
                    wanted.key, wanted.value);
        }
        if (!node.isImplied && spec().nodeAffinity && !spec().nodeAffinity->matches(node))
            return Phrase(QT_TRANSLATE_NOOP("Phrase", "The node does not meet the pod's required node affinity."));
        return {};
    }

    ScoreCache m_weights;
};

} // namespace

PluginInfo nodeAffinityPlugin()
{
    return {.name = "NodeAffinity", .make = makePlugin<NodeAffinity>, .weight = 2, .isCheckedOnNode = true};
}

} // namespace claimboard::engine
