#include "scheduler/plugins/plugins.h"

#include "scheduler/scorecache.h"

namespace claimboard::engine {

namespace {

void digestRequirements(api::Digest& digest, const std::vector<api::Requirement>& requirements)
{
    digest.add(requirements.size());
    for (const api::Requirement& requirement : requirements) {
        digest.add(requirement.key).add(static_cast<std::uint64_t>(requirement.op)).add(requirement.values.size());
        for (const std::string& value : requirement.values)
            digest.add(std::hash<std::string>()(value));
    }
}

void digestNodeSelector(api::Digest& digest, const api::NodeSelector& selector)
{
    digest.add(selector.terms.size());
    for (const api::NodeSelectorTerm& term : selector.terms) {
        digestRequirements(digest, term.labels);
        digestRequirements(digest, term.fields);
    }
}

class NodeAffinity : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& /*podInfo*/) override { return !spec().nodeSelector.empty() || spec().nodeAffinity; }

    SortsPtr likeness() override
    {
        api::Digest aspect = aspectNamed("node affinity").add(spec().nodeSelector.size());
        for (const api::Label& wanted : spec().nodeSelector)
            aspect.add(wanted.key);
        if (spec().nodeAffinity)
            digestNodeSelector(aspect, *spec().nodeAffinity);
        return m_state.sorts(aspect, [this](const api::NodeEntry& entry) {
            api::Digest digest;
            for (const api::Label& wanted : spec().nodeSelector) {
                const std::string* value = api::findLabel(entry.node->labels, wanted.key);
                digest.add(value ? std::hash<std::string>()(*value) : 0);
            }
            return digest.add(entry.node->isImplied)
                .add(spec().nodeAffinity && spec().nodeAffinity->matches(*entry.node))
                .value();
        });
    }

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
        api::Digest aspect = aspectNamed("preferred nodes");
        for (const api::PreferredNodeTerm& term : spec().preferredNodes)
            digestNodeSelector(aspect.add(term.weight), term.preference);
        const auto weightOf = [this](const api::NodeEntry& entry) {
            std::int64_t sum = 0;
            for (const api::PreferredNodeTerm& term : spec().preferredNodes)
                sum += term.preference.matches(*entry.node) ? term.weight : 0;
            return sum;
        };
        return m_weights.fill(m_state, feasible, scores, aspect, weightOf) && normalizeScores(scores);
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
