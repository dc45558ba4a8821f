#include "scheduler/plugins/plugins.h"

#include "scheduler/visibility.h"

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

/// A sum for each domain of each topology key that has been met.
class DomainSums
{
public:
    struct Column {
        const Topology* topology = nullptr;
        std::vector<std::int64_t> sums;
        std::vector<const api::Pod*> examples; ///< A pod that counts there, to name.
    };

    const std::vector<Column>& columns() const { return m_columns; }
    bool isAllZero() const { return m_total == 0; }

    void add(const Topology& topology, const api::Pod& pod, const NodeInfo& node, std::int64_t amount)
    {
        const int domain = topology.domainOf(node.index());
        if (domain == Topology::noDomain)
            return;
        auto column = std::ranges::find(m_columns, &topology, &Column::topology);
        if (column == m_columns.end())
            column = m_columns.insert(column, {&topology, std::vector<std::int64_t>(topology.domainCount()),
                                               std::vector<const api::Pod*>(topology.domainCount())});
        column->sums[domain] += amount;
        if (!column->examples[domain] && pod.isBound())
            column->examples[domain] = &pod;
        m_total += amount;
    }

    static std::int64_t sumAt(const Column& column, const NodeInfo& node)
    {
        const int domain = column.topology->domainOf(node.index());
        return domain == Topology::noDomain ? 0 : column.sums[domain];
    }

    /// The first column, of one key or of any, that is above zero in the node's domain.
    const Column* findAt(const NodeInfo& node, Atom key = {}) const
    {
        const auto found = std::ranges::find_if(m_columns, [&](const Column& column) {
            return (key.isEmpty() || column.topology->key() == key) && sumAt(column, node) > 0;
        });
        return found != m_columns.end() ? &*found : nullptr;
    }

private:
    std::vector<Column> m_columns;
    std::int64_t m_total = 0;
};

class InterPodAffinity : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& podInfo) override
    {
        if (podInfo.isAboutLoneClaim())
            return false;
        for (const api::PodAffinityTerm& term : spec().podAffinity) {
            if (term.isRequired() && m_state.lacksLabel(term.topologyKey))
                podInfo.doubts.push_back(labelNotVisible(term.topologyKey));
            else if (term.isRequired() && !term.isAnti)
                m_required.push_back(&term);
        }
        m_attractsItself = meetsAllRequired(pod());
        forEachSelectablePod(
            [this](const api::Pod& other, const NodeInfo& node) { countUnderOwnTerms(other, node, 1); });
        m_state.forEachPodWithAffinity(
            [this](const api::Pod& other, const NodeInfo& node) { countUnderTheirTerms(other, node, 1); });

        // Pods that cannot be seen may be the very ones that it is to join.
        if (!m_required.empty() && mayLackPods(snapshot())) {
            podInfo.doubts.push_back(notVisible(snapshot(), api::kind::Pod));
            podInfo.isRefusalInDoubt = true;
        }
        if (m_hasMetUnseenNamespace) {
            podInfo.doubts.push_back(notVisible(snapshot(), api::kind::Namespace));
            podInfo.isRefusalInDoubt = true;
        }
        return std::ranges::any_of(spec().podAffinity, &api::PodAffinityTerm::isRequired) || !m_repelling.isAllZero() ||
               std::ranges::any_of(m_state.nominees(),
                                   [](const api::PodPtr& nominee) { return !nominee->spec.podAffinity.empty(); });
    }

    void keepAdmitted(std::vector<const NodeInfo*>& nodes) const override
    {
        if (!m_required.empty())
            keepIf(nodes, [this](const NodeInfo& node) { return !unmetTerm(node); });
        for (const DomainSums* unwanted : {&m_avoided, &m_repelling}) {
            for (const DomainSums::Column& column : unwanted->columns())
                keepIfAtMost(nodes, *column.topology, column.sums, 0, true);
        }
    }

    void filter(const NodeInfo& node, NodeAnswer& answer) override
    {
        if (const api::PodAffinityTerm* term = unmetTerm(node)) {
            const std::string* value = api::findLabel(node.node().labels, term->topologyKey);
            answer.filterReasons.push_back(
                {ReasonCode::PodAffinityUnsatisfied,
                 value ? Phrase(QT_TRANSLATE_NOOP("Phrase", "No pod that the pod's affinity selects runs in %1=%2."),
                                term->topologyKey, *value)
                       : Phrase(
                             QT_TRANSLATE_NOOP("Phrase", "The node has no label %1, by which the pod's affinity goes."),
                             term->topologyKey)});
        } else if (const DomainSums::Column* avoided = m_avoided.findAt(node)) {
            answer.filterReasons.push_back(conflict(
                *avoided, node,
                QT_TRANSLATE_NOOP("Phrase", "The pod's anti-affinity keeps it out of %1=%2, where pod %3 runs.")));
        } else if (const DomainSums::Column* repelling = m_repelling.findAt(node)) {
            answer.filterReasons.push_back(
                conflict(*repelling, node,
                         QT_TRANSLATE_NOOP("Phrase", "The anti-affinity of pod %3 keeps this pod out of %1=%2.")));
        }
    }

    bool score(NodeList feasible, std::span<std::int64_t> scores) override
    {
        if (m_preferences.columns().empty())
            return false;
        std::ranges::fill(scores, 0);
        for (const DomainSums::Column& column : m_preferences.columns()) {
            for (std::size_t index = 0; index < feasible.size(); ++index)
                scores[index] += DomainSums::sumAt(column, *feasible[index]);
        }
        const auto [lowest, highest] = std::ranges::minmax(scores);
        if (lowest == highest)
            return false;
        for (std::int64_t& score : scores)
            score = static_cast<std::int64_t>(
                maxNodeScore * (static_cast<double>(score - lowest) / static_cast<double>(highest - lowest)));
        return true;
    }

    Impact addPod(const PodOnNode& change) override { return count(change, 1); }
    Impact removePod(const PodOnNode& change) override { return count(change, -1); }

private:
    static Reason conflict(const DomainSums::Column& column, const NodeInfo& node, const char* message)
    {
        const int domain = column.topology->domainOf(node.index());
        const std::string_view value = column.topology->valueOf(domain);
        if (const api::Pod* other = column.examples[domain])
            return {ReasonCode::PodAffinityUnsatisfied,
                    Phrase(message, column.topology->key(), value, other->key().toString()),
                    {},
                    {other->ref()}};
        return {ReasonCode::PodAffinityUnsatisfied,
                Phrase(QT_TRANSLATE_NOOP("Phrase",
                                         "Anti-affinity keeps the pod out of %1=%2, where another pod goes first."),
                       column.topology->key(), value)};
    }

    const api::PodAffinityTerm* unmetTerm(const NodeInfo& node) const
    {
        // The first of a group of pods that select each other may go anywhere.
        const bool isFirst = m_attractsItself && m_attracting.isAllZero();
        for (const api::PodAffinityTerm* term : m_required) {
            if (isFirst ? !api::findLabel(node.node().labels, term->topologyKey)
                        : !m_attracting.findAt(node, term->topologyKey))
                return term;
        }
        return nullptr;
    }

    void forEachSelectablePod(const ClusterState::PodVisitor& visit) const
    {
        std::set<Atom> namespaces;
        for (const api::PodAffinityTerm& term : spec().podAffinity) {
            if (!term.namespaceSelector.isAbsent()) {
                for (const NodeInfo& node : m_state.nodes()) {
                    for (const api::PodPtr& other : node.entry().pods)
                        visit(*other, node);
                }
                return;
            }
            namespaces.insert(term.namespaces.begin(), term.namespaces.end());
            if (term.namespaces.empty())
                namespaces.insert(pod().ns);
        }
        for (const Atom ns : namespaces)
            m_state.forEachPodIn(ns, visit);
    }

    bool selects(const api::PodAffinityTerm& term, Atom home, const api::Pod& other)
    {
        if (!term.selector.matches(other.labels))
            return false;
        if (term.namespaceSelector.isAbsent() && term.namespaces.empty())
            return other.ns == home;
        if (term.namespaceSelector.isEmpty() || std::ranges::count(term.namespaces, other.ns) > 0)
            return true;

        static const Atom nameLabel("kubernetes.io/metadata.name");
        const api::ObjectPtr ns = snapshot().find({api::kind::Namespace, {}, other.ns.string()});
        api::Labels labels = ns ? ns->labels : api::Labels();
        labels.push_back({nameLabel, other.ns.string()});
        m_hasMetUnseenNamespace |=
            !ns && term.isRequired() &&
            std::ranges::any_of(term.namespaceSelector.requirements(),
                                [](const api::Requirement& one) { return one.key != nameLabel; });
        return term.namespaceSelector.matches(labels);
    }

    /// A pod counts for the required terms only if it meets them all.
    bool meetsAllRequired(const api::Pod& other)
    {
        return !m_required.empty() && std::ranges::all_of(m_required, [&](const api::PodAffinityTerm* term) {
            return selects(*term, pod().ns, other);
        });
    }

    void countUnderOwnTerms(const api::Pod& other, const NodeInfo& node, std::int64_t sign)
    {
        if (meetsAllRequired(other)) {
            for (const api::PodAffinityTerm* term : m_required)
                m_attracting.add(m_state.topology(term->topologyKey), other, node, sign);
        }
        for (const api::PodAffinityTerm& term : spec().podAffinity) {
            if ((term.isAnti || !term.isRequired()) && selects(term, pod().ns, other))
                (term.isRequired() ? m_avoided : m_preferences)
                    .add(m_state.topology(term.topologyKey), other, node, sign * amountOf(term));
        }
    }

    void countUnderTheirTerms(const api::Pod& other, const NodeInfo& node, std::int64_t sign)
    {
        for (const api::PodAffinityTerm& term : other.spec.podAffinity) {
            if (selects(term, other.ns, pod()))
                (term.isAnti && term.isRequired() ? m_repelling : m_preferences)
                    .add(m_state.topology(term.topologyKey), other, node, sign * amountOf(term));
        }
    }

    /// Another pod's required affinity to this one also draws it, with a weight of 1.
    static std::int64_t amountOf(const api::PodAffinityTerm& term)
    {
        if (term.isRequired())
            return 1;
        return term.isAnti ? -term.weight : term.weight;
    }

    Impact count(const PodOnNode& change, std::int64_t sign)
    {
        if (!m_podInfo.isAboutLoneClaim()) {
            countUnderOwnTerms(change.pod, change.node, sign);
            countUnderTheirTerms(change.pod, change.node, sign);
        }
        return Impact::ItsNode;
    }

    std::vector<const api::PodAffinityTerm*> m_required; ///< Of its affinity.
    bool m_attractsItself = false;
    bool m_hasMetUnseenNamespace = false;
    DomainSums m_attracting; ///< The pods that it must join,
    DomainSums m_avoided;    ///< those that it must not,
    DomainSums m_repelling;  ///< and those that must not be joined by it.
    DomainSums m_preferences;
};

} // namespace

PluginInfo interPodAffinityPlugin()
{
    using enum KindRead::Lack;
    return {.name = "InterPodAffinity",
            .make = makePlugin<InterPodAffinity>,
            .reads = {{api::kind::Pod, DoubtsFit}, {api::kind::Namespace}},
            .isNodeLocal = false,
            .weight = 2};
}

} // namespace claimboard::engine
