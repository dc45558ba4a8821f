#include "scheduler/plugins/plugins.h"

#include "api/ownership.h"
#include "scheduler/unknownrules.h"
#include "scheduler/visibility.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace claimboard::engine {

namespace {

/// The pods among which the scheduler spreads one that has no constraints: those of its Services and its controller.
api::LabelSelector defaultSelectorOf(const api::Pod& pod, const api::Snapshot& snapshot)
{
    api::LabelSelector selector{std::vector<api::Requirement>()};
    const auto narrow = [&](const api::LabelSelector& other) {
        for (const api::Requirement& requirement : other.requirements())
            selector.require(requirement);
    };
    for (const api::Service* service : snapshot.allIn<api::Service>(pod.ns)) {
        if (const auto ofService = api::LabelSelector::ofLabels(service->selector); ofService.matches(pod.labels))
            narrow(ofService);
    }
    const api::WorkloadKind* controller = api::controllerKindOf(pod);
    if (!controller || controller->isCustom || controller->countField != "replicas")
        return selector;
    if (const auto* workload = api::objectAs<api::Workload>(snapshot.find(*api::directWorkloadOf(pod, snapshot)).get()))
        narrow(workload->selector);
    if (controller->pods == api::WorkloadKind::Pods::Interchangeable)
        api::requireLabelsOf(selector, {api::templateHashLabel}, pod.labels);
    return selector;
}

/// The pods that one constraint selects, by domain.
struct SpreadCounter {
    api::SpreadConstraint rule;
    const Topology* topology = nullptr;
    std::vector<bool> isEligible; ///< By node: its pods count.
    std::vector<int> eligibleDomains;
    std::vector<std::int64_t> counts;
    std::int64_t ownCount = 0; ///< 1 if it selects the pod itself.
    mutable std::optional<std::int64_t> knownLeast;

    std::int64_t least() const
    {
        if (!knownLeast) {
            const bool hasEnoughDomains = !eligibleDomains.empty() && std::ssize(eligibleDomains) >= rule.minDomains;
            knownLeast =
                hasEnoughDomains
                    ? counts[std::ranges::min(eligibleDomains, {}, [this](int domain) { return counts[domain]; })]
                    : 0;
        }
        return *knownLeast;
    }

    /// The most that a domain may have and still take the pod.
    std::int64_t most() const { return least() + rule.maxSkew - ownCount; }

    std::int64_t countAt(const NodeInfo& node) const
    {
        const int domain = topology->domainOf(node.index());
        return domain != Topology::noDomain ? counts[domain] : std::numeric_limits<std::int64_t>::max();
    }

    void count(const api::Pod& other, const NodeInfo& node, std::int64_t sign)
    {
        // An empty selector, which selects every pod, counts none.
        if (!isEligible[node.index()] || other.deleted != 0 || rule.selector.isEmpty() ||
            !rule.selector.matches(other.labels))
            return;
        counts[topology->domainOf(node.index())] += sign;
        knownLeast.reset();
    }
};

class PodTopologySpread : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& podInfo) override
    {
        std::vector<api::SpreadConstraint> rules;
        for (const api::SpreadConstraint& rule : spec().spread) {
            if (rule.isRequired && m_state.lacksLabel(rule.topologyKey))
                podInfo.doubts.push_back(labelNotVisible(rule.topologyKey));
            else if (rule.isRequired)
                rules.push_back(rule);
            if (rule.isRequired && rule.selector.isEmpty() && snapshot().release().isNewerThanKnown())
                podInfo.doubts.push_back(changedInLaterRelease(
                    snapshot().release(),
                    Phrase(QT_TRANSLATE_NOOP("Phrase", "which pods a topology spread with an empty selector counts"))));
        }
        m_required = countersFor(rules);
        return !m_required.empty();
    }

    void keepAdmitted(std::vector<const NodeInfo*>& nodes) const override
    {
        for (const SpreadCounter& counter : m_required)
            keepIfAtMost(nodes, *counter.topology, counter.counts, counter.most(), false);
    }

    void filter(const NodeInfo& node, NodeAnswer& answer) override
    {
        const auto counter =
            std::ranges::find_if(m_required, [&](const SpreadCounter& one) { return one.countAt(node) > one.most(); });
        if (counter != m_required.end())
            answer.filterReasons.push_back({ReasonCode::TopologySpreadUnsatisfied, excessOn(*counter, node)});
    }

    bool score(NodeList feasible, std::span<std::int64_t> scores) override
    {
        if (!m_preferred)
            m_preferred = countersFor(preferredRules());
        if (m_preferred->empty())
            return false;

        m_crowding.assign(feasible.size(), 0);
        for (const SpreadCounter& counter : *m_preferred)
            addCrowding(counter, feasible);
        std::int64_t lowest = std::numeric_limits<std::int64_t>::max();
        std::int64_t highest = 0;
        for (std::size_t index = 0; index < feasible.size(); ++index) {
            scores[index] = isScored(*feasible[index]) ? std::llround(m_crowding[index]) : -1;
            lowest = scores[index] < 0 ? lowest : std::min(lowest, scores[index]);
            highest = std::max(highest, scores[index]);
        }
        for (std::int64_t& score : scores) {
            if (score < 0)
                score = 0;
            else
                score = highest == 0 ? maxNodeScore : maxNodeScore * (highest + lowest - score) / highest;
        }
        return true;
    }

    Impact addPod(const PodOnNode& change) override { return count(change, 1); }
    Impact removePod(const PodOnNode& change) override { return count(change, -1); }

private:
    static Phrase excessOn(const SpreadCounter& counter, const NodeInfo& node)
    {
        const api::SpreadConstraint& rule = counter.rule;
        const int domain = counter.topology->domainOf(node.index());
        if (domain == Topology::noDomain)
            return Phrase(QT_TRANSLATE_NOOP("Phrase", "The node has no label %1, over which the pod is spread."),
                          rule.topologyKey);
        if (std::ssize(counter.eligibleDomains) < rule.minDomains)
            return Phrase(
                QT_TRANSLATE_NOOP(
                    "Phrase",
                    "The pod wants %1 domains of %2 and there are %3, so each takes no more than maxSkew, %4."),
                rule.minDomains, rule.topologyKey, std::ssize(counter.eligibleDomains), rule.maxSkew);
        return Phrase(
            QT_TRANSLATE_NOOP(
                "Phrase",
                "%1=%2 would have %3 of the pods that are spread and the emptiest domain has %4, but maxSkew is %5."),
            rule.topologyKey, counter.topology->valueOf(domain), counter.counts[domain] + counter.ownCount,
            counter.least(), rule.maxSkew);
    }

    std::vector<api::SpreadConstraint> preferredRules() const
    {
        std::vector<api::SpreadConstraint> rules = spec().spread;
        std::erase_if(rules, std::mem_fn(&api::SpreadConstraint::isRequired));
        if (!spec().spread.empty() || m_podInfo.isAboutLoneClaim())
            return rules;
        if (const api::LabelSelector selector = defaultSelectorOf(pod(), snapshot()); !selector.isEmpty())
            rules = {{api::hostnameLabel, 3, false, selector}, {api::zoneLabel, 5, false, selector}};
        return rules;
    }

    /// The scheduler's own constraints also apply to a node that lacks one of their labels.
    bool hasAllLabels(const std::vector<SpreadCounter>& counters, const NodeInfo& node) const
    {
        return spec().spread.empty() || std::ranges::none_of(counters, [&](const SpreadCounter& counter) {
                   return counter.topology->domainOf(node.index()) == Topology::noDomain;
               });
    }

    bool isScored(const NodeInfo& node) const { return hasAllLabels(*m_preferred, node); }

    std::vector<SpreadCounter> countersFor(const std::vector<api::SpreadConstraint>& rules) const
    {
        std::vector<SpreadCounter> counters;
        for (const api::SpreadConstraint& rule : rules) {
            SpreadCounter& counter = counters.emplace_back(SpreadCounter{rule, &m_state.topology(rule.topologyKey)});
            api::requireLabelsOf(counter.rule.selector, rule.matchLabelKeys, pod().labels);
            counter.ownCount = counter.rule.selector.matches(pod().labels) ? 1 : 0;
            counter.counts.resize(counter.topology->domainCount());
        }
        for (SpreadCounter& counter : counters)
            findEligibleNodes(counter, counters);
        if (!counters.empty()) {
            m_state.forEachPodIn(pod().ns, [&](const api::Pod& other, const NodeInfo& node) {
                for (SpreadCounter& counter : counters)
                    counter.count(other, node, 1);
            });
        }
        return counters;
    }

    void findEligibleNodes(SpreadCounter& counter, const std::vector<SpreadCounter>& all) const
    {
        const auto isUntolerated = [this](const api::Taint& taint) {
            return api::isBlockedBy(taint, spec().tolerations);
        };
        std::vector<bool> isMet(counter.counts.size());
        for (const NodeInfo& node : m_state.nodes()) {
            const int domain = counter.topology->domainOf(node.index());
            const bool isEligible =
                domain != Topology::noDomain && hasAllLabels(all, node) &&
                (!counter.rule.honorsAffinity || spec().selectsNode(node.node())) &&
                (!counter.rule.honorsTaints || std::ranges::none_of(node.node().taints, isUntolerated));
            counter.isEligible.push_back(isEligible);
            if (isEligible && !isMet[domain]) {
                isMet[domain] = true;
                counter.eligibleDomains.push_back(domain);
            }
        }
    }

    /// A pod weighs more the more domains there are to choose from.
    void addCrowding(const SpreadCounter& counter, NodeList feasible)
    {
        // The nodes without the label make a domain of their own.
        m_isDomainMet.assign(counter.counts.size() + 1, 0);
        std::int64_t domains = 0;
        for (const NodeInfo* node : feasible) {
            if (isScored(*node))
                domains += std::exchange(m_isDomainMet[counter.topology->domainOf(node->index()) + 1], 1) == 0 ||
                                   counter.rule.topologyKey == api::hostnameLabel
                               ? 1
                               : 0;
        }
        const double weight = std::log(static_cast<double>(domains + 2));
        for (std::size_t index = 0; index < feasible.size(); ++index) {
            if (const int domain = counter.topology->domainOf(feasible[index]->index()); domain != Topology::noDomain)
                m_crowding[index] += static_cast<double>(counter.counts[domain]) * weight +
                                     static_cast<double>(counter.rule.maxSkew - 1);
        }
    }

    Impact count(const PodOnNode& change, std::int64_t sign)
    {
        if (change.pod.ns != pod().ns)
            return Impact::ItsNode;
        for (SpreadCounter& counter : m_required)
            counter.count(change.pod, change.node, sign);
        for (std::size_t index = 0; m_preferred && index < m_preferred->size(); ++index)
            (*m_preferred)[index].count(change.pod, change.node, sign);
        return Impact::ItsNode;
    }

    std::vector<SpreadCounter> m_required;
    std::optional<std::vector<SpreadCounter>> m_preferred; ///< Counted when they are first needed.
    std::vector<double> m_crowding;
    std::vector<char> m_isDomainMet;
};

} // namespace

PluginInfo podTopologySpreadPlugin()
{
    using enum KindRead::Lack;
    return {.name = "PodTopologySpread",
            .make = makePlugin<PodTopologySpread>,
            .reads = {{api::kind::Pod, DoubtsBoth}, {api::kind::Service}, {api::kind::StatefulSet}},
            .isNodeLocal = false,
            .weight = 2};
}

} // namespace claimboard::engine
