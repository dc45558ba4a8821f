#include "diagnosis/funnels.h"

#include "cel/condition.h"
#include "scheduler/extendedresources.h"
#include "scheduler/shortfall.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Counts one choice's devices, pool by pool.
class FunnelCounter
{
public:
    FunnelCounter(const Choice& choice, SelectorCache& selectors)
        : m_choice(choice)
        , m_clauses(selectors.get(clausesOf(*choice.ask, selectors)))
        , m_passingClause(m_clauses.size())
    {
    }

    /// Returns whether the pool has a device of the class.
    bool add(const Candidates& candidates, int choice)
    {
        const ChoiceTally tally(candidates, choice);
        if (tally.inClass == 0)
            return false;
        m_inClass += tally.inClass;
        m_untainted += tally.untainted;
        m_free += tally.withCapacity;
        for (int index = 0; index < candidates.offerCount(); ++index) {
            const Offer& offer = candidates.devices().offers[index];
            const Candidate::Selection selection = candidates.at(choice, index).selection;
            for (std::size_t clause = 0; selection != Candidate::Selection::OutsideClass && clause < m_clauses.size();
                 ++clause) {
                if (selection == Candidate::Selection::Missed &&
                    m_clauses[clause]->evaluate(offer.slice->driver, *offer.device).kind != cel::Outcome::Kind::Match)
                    break;
                ++m_passingClause[clause];
            }
        }
        const Atom node = candidates.devices().offers.front().slice->reach.node;
        (node.isEmpty() ? m_freeAnywhere : m_freeByNode[node]) += tally.withCapacity;
        return true;
    }

    Funnel funnel(const std::string& claim) const
    {
        Funnel funnel{claim,
                      m_choice.name,
                      {{Phrase(QT_TRANSLATE_NOOP("Phrase", "In class %1"), m_choice.ask->className), m_inClass}}};
        for (std::size_t clause = 0; clause < m_clauses.size(); ++clause)
            funnel.steps.push_back({describeClause(m_clauses[clause]->expression()), m_passingClause[clause]});
        funnel.steps.push_back({Phrase(QT_TRANSLATE_NOOP("Phrase", "Not tainted")), m_untainted});
        funnel.steps.push_back({Phrase(QT_TRANSLATE_NOOP("Phrase", "Free")), m_free});
        if (m_choice.ask->count > 1 && m_freeAnywhere == 0) {
            std::int64_t most = 0;
            for (const auto& entry : m_freeByNode)
                most = std::max(most, entry.second);
            funnel.steps.push_back({Phrase(QT_TRANSLATE_NOOP("Phrase", "Most on one node")), most});
        }
        return funnel;
    }

private:
    const Choice& m_choice;
    SelectorChain m_clauses;
    std::vector<std::int64_t> m_passingClause;
    std::int64_t m_inClass = 0;
    std::int64_t m_untainted = 0;
    std::int64_t m_free = 0;
    std::int64_t m_freeAnywhere = 0;
    std::unordered_map<Atom, std::int64_t> m_freeByNode;
};

std::vector<PlannedClaim> claimsWithKnownClasses(const PodInfo& podInfo, const ReleaseRules& rules)
{
    const auto isKnown = [&](const api::Alternative& ask) {
        return podInfo.snapshot->find<api::DeviceClass>({}, ask.className) != nullptr;
    };
    std::vector<PlannedClaim> claims;
    for (const PodClaim& ask : podInfo.claims) {
        if (!ask.allocation && std::ranges::all_of(ask.spec->requests, [&](const api::Request& request) {
                return std::ranges::all_of(request.alternatives, isKnown);
            }))
            claims.push_back({0, ask.name, ask.spec});
    }
    if (!podInfo.backedResources.empty())
        claims.push_back({0, std::string(extendedClaimName),
                          std::make_shared<const api::ClaimSpec>(
                              extendedResourceClaim(podInfo.pod->spec, podInfo.backedResources, rules))});
    return claims;
}

} // namespace

std::vector<std::string> clausesOf(const api::Alternative& ask, SelectorCache& selectors)
{
    std::vector<std::string> clauses;
    for (const std::string& expression : ask.selectors) {
        const cel::Selector* compiled = selectors.get(expression)->compiled();
        std::ranges::copy(compiled ? compiled->clauses() : std::vector{expression}, std::back_inserter(clauses));
    }
    return clauses;
}

Phrase describeClause(const std::string& clause)
{
    const std::optional<std::vector<cel::Condition>> conditions = cel::toConditions(clause);
    return conditions && conditions->size() == 1 ? conditions->front().describe() : Phrase("%1", clause);
}

void addFunnels(WorkloadReport& report, const std::stop_token& stop)
{
    if (report.nodes.empty() && report.verdict == Verdict::Fits)
        return;
    const api::Snapshot& snapshot = *report.judgedOn;
    const ReleaseRules rules(snapshot.release());
    SelectorCache selectors(snapshot.release());
    const TaintRules taints(snapshot, selectors);
    const Plan plan(claimsWithKnownClasses(*report.podInfo, rules), snapshot, selectors);
    if (plan.choices.empty() || snapshot.mayLack(api::kind::ResourceSlice))
        return;

    std::vector<FunnelCounter> counters;
    counters.reserve(plan.choices.size());
    for (const Choice& choice : plan.choices)
        counters.emplace_back(choice, selectors);

    for (const auto& entry : snapshot.pools()) {
        if (stop.stop_requested())
            return;
        const NodeDevices devices({entry.second.get()}, nullptr, rules, taints);
        const Candidates candidates(plan, devices, rules);
        for (int choice = 0; !devices.offers.empty() && choice < std::ssize(counters); ++choice) {
            if (counters[choice].add(candidates, choice) &&
                std::ranges::find(report.drivers, entry.first.driver) == report.drivers.end())
                report.drivers.push_back(entry.first.driver);
        }
    }
    for (std::size_t choice = 0; choice < counters.size(); ++choice)
        report.funnels.push_back(counters[choice].funnel(plan.claims[plan.choices[choice].claim].name));
}

} // namespace claimboard::engine
