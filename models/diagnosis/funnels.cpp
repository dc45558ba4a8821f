#include "diagnosis/funnels.h"

#include "cel/condition.h"
#include "diagnosis/poolcensus.h"
#include "scheduler/extendedresources.h"
#include "scheduler/numbering.h"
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

    /// What holds for so many like pools, whoever has their devices.
    void addSort(const Candidates& candidates, int choice, const ChoiceTally& tally, std::int64_t pools)
    {
        m_inClass += tally.inClass * pools;
        m_untainted += tally.untainted * pools;
        for (int index = 0; index < candidates.offerCount(); ++index) {
            const Offer& offer = candidates.devices().offers[index];
            const Candidate::Selection selection = candidates.at(choice, index).selection;
            for (std::size_t clause = 0; selection != Candidate::Selection::OutsideClass && clause < m_clauses.size();
                 ++clause) {
                if (selection == Candidate::Selection::Missed &&
                    m_clauses[clause]->evaluate(offer.slice->driver, *offer.device).kind != cel::Outcome::Kind::Match)
                    break;
                m_passingClause[clause] += pools;
            }
        }
    }

    void addFree(const api::Pool& pool, int slice, int devices)
    {
        m_free += devices;
        if (devices == 0 || m_choice.ask->count <= 1)
            return;
        const Atom node = pool.slices[slice]->reach.node;
        if (node.isEmpty()) {
            m_isFreeAnywhere = true;
            return;
        }
        const auto [number, isNew] = m_nodes.add(node.identity());
        if (isNew)
            m_freeByNode.push_back(0);
        m_freeByNode[number] += devices;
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
        if (m_choice.ask->count > 1 && !m_isFreeAnywhere)
            funnel.steps.push_back({Phrase(QT_TRANSLATE_NOOP("Phrase", "Most on one node")),
                                    m_freeByNode.empty() ? 0 : std::ranges::max(m_freeByNode)});
        return funnel;
    }

private:
    const Choice& m_choice;
    SelectorChain m_clauses;
    std::vector<std::int64_t> m_passingClause;
    std::int64_t m_inClass = 0;
    std::int64_t m_untainted = 0;
    std::int64_t m_free = 0;
    bool m_isFreeAnywhere = false;
    Numbering m_nodes;
    std::vector<std::int64_t> m_freeByNode;
};

/// One sort of pool, matched against the requests.
struct MatchedSort {
    MatchedSort(const api::Pool& sample, const Plan& plan, const ReleaseRules& rules, const TaintRules& taints)
        : devices({&sample}, nullptr, rules, taints)
        , candidates(plan, devices, rules)
    {
    }

    /// For each choice, what is free in a pool of the sort.
    void addFreeIn(const api::Pool& pool, const TaintRules& taints, std::vector<int>& free)
    {
        std::optional<MatchedSort> anew;
        if (devices.counters.empty())
            devices.adoptHoldsOf({&pool});
        else
            anew.emplace(pool, candidates.plan(), candidates.rules(), taints);
        for (int choice = 0; choice < std::ssize(candidates.plan().choices); ++choice)
            free.push_back(ChoiceTally(anew ? anew->candidates : candidates, choice).withCapacity);
    }

    NodeDevices devices;
    Candidates candidates;
};

/// `sorts` is null for those of which no request can take a device.
void countFreeDevices(std::vector<FunnelCounter>& counters, const PoolCensus& census,
                      const std::vector<std::unique_ptr<MatchedSort>>& sorts, const TaintRules& taints)
{
    Numbering states;
    std::vector<int> free;
    for (std::size_t index = 0; index < census.sorts->ofRow.size(); ++index) {
        MatchedSort* sort = sorts[census.sorts->ofRow[index]].get();
        if (!sort)
            continue;
        const api::Pool& pool = *census.pools->rows[index];
        const auto [state, isNew] =
            states.add(api::Digest().add(census.sorts->ofRow[index]).add(pool.holdsDigest).value());
        if (isNew)
            sort->addFreeIn(pool, taints, free);
        for (std::size_t choice = 0; choice < counters.size(); ++choice)
            counters[choice].addFree(pool, sort->devices.offers.front().position.slice,
                                     free[state * counters.size() + choice]);
    }
}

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

void addFunnels(WorkloadReport& report, const Options& options)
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

    const PoolCensus census(report.judgedOn, {selectors.reads(), plan.claims, taints}, *options.cache);
    std::vector<std::unique_ptr<MatchedSort>> sorts;
    for (const Sorts::Sort& pools : census.sorts->all) {
        const api::Pool& sample = census.sampleOf(pools);
        if (options.stop.stop_requested())
            return;
        auto sort = std::make_unique<MatchedSort>(sample, plan, rules, taints);
        bool mayHaveFree = false;
        for (int choice = 0; choice < std::ssize(counters); ++choice) {
            const ChoiceTally tally(sort->candidates, choice);
            if (tally.inClass == 0)
                continue;
            counters[choice].addSort(sort->candidates, choice, tally, pools.size);
            mayHaveFree |= tally.untainted > 0;
            if (std::ranges::count(report.drivers, sample.id.driver) == 0)
                report.drivers.push_back(sample.id.driver);
        }
        sorts.push_back(mayHaveFree ? std::move(sort) : nullptr);
    }
    if (std::ranges::any_of(sorts, [](const auto& sort) { return sort != nullptr; }))
        countFreeDevices(counters, census, sorts, taints);
    for (std::size_t choice = 0; choice < counters.size(); ++choice)
        report.funnels.push_back(counters[choice].funnel(plan.claims[plan.choices[choice].claim].name));
}

} // namespace claimboard::engine
