#include "scheduler/deviation.h"

#include "allocator/defecttriggers.h"
#include "allocator/imitation.h"
#include "scheduler/defectwording.h"
#include "scheduler/shortfall.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Whether a scheduler that tries every order, or every combination, may need about a million steps.
bool mayBeCostly(const Candidates& candidates)
{
    double total = 1;
    for (const PlannedRequest& request : candidates.plan().requests) {
        double worst = 1;
        for (int choice = request.firstChoice; choice < request.endChoice; ++choice) {
            const ChoiceTally tally(candidates, choice);
            const int depth =
                std::min(tally.needed, candidates.rules().sortsPools ? tally.withCapacity / 2 : tally.withCapacity);
            double ways = 1;
            for (int picked = 0; picked < depth && !candidates.plan().choices[choice].ask->wantsAll; ++picked)
                ways *=
                    static_cast<double>(tally.withCapacity - picked) / (candidates.rules().sortsPools ? picked + 1 : 1);
            worst = std::max(worst, ways);
        }
        total *= worst;
    }
    return total > 1e6;
}

class DeviationSearch
{
public:
    DeviationSearch(DeviceOutcome& outcome, const Candidates& candidates, const SearchResult& byRules,
                    const SearchBudget& budget)
        : m_outcome(outcome)
        , m_candidates(candidates)
        , m_byRules(byRules)
        , m_budget(budget)
        , m_triggered(defectsTriggeredBy(candidates))
    {
    }

    void run()
    {
        if (m_byRules.kind == End::OutOfBudget)
            m_outcome.traits.defects |= m_candidates.rules().defects & Defect::ExhaustiveSearch;
        if (m_byRules.kind == End::OutOfBudget || failsBeforeSearch())
            return;
        if (mayEndOtherwise())
            compareWithImitations();
        if (m_byRules.hasTurnedBack && m_candidates.rules().defects.testFlag(Defect::ExhaustiveSearch) &&
            mayBeCostly(m_candidates))
            checkTimeout();
    }

private:
    using End = SearchResult::Kind;
    using Ends = std::vector<Imitated>; ///< One for each order.

    /// A search that needs more is taken to be in reach of the ten seconds that a scheduler has for a node.
    static constexpr std::int64_t mostPicks = 200'000;

    bool failsBeforeSearch() const
    {
        const SearchError& error = m_byRules.error;
        return m_byRules.kind == End::Failed && error.kind != SearchError::Kind::AllBreaksConstraint &&
               error.kind != SearchError::Kind::DerivationFails &&
               (error.kind == SearchError::Kind::TooManyDevices ||
                m_candidates.plan().choices[error.choice].ask->wantsAll);
    }

    bool hasConstrainedAll() const
    {
        return std::ranges::any_of(m_candidates.plan().choices, [](const Choice& choice) {
            return choice.ask->wantsAll && !choice.constraints.empty();
        });
    }

    /// Without defects, the order decides only whether an error comes first.
    bool mayErrorDependOnOrder() const
    {
        return !m_candidates.rules().sortsPools && m_outcome.traits.hasSeveralSlices &&
               (m_outcome.traits.hasTraps || hasConstrainedAll());
    }

    bool has(Defect defect) const { return m_triggered.testFlag(defect); }

    bool mayEndOtherwise() const
    {
        if (!m_triggered)
            return mayErrorDependOnOrder();
        if (m_byRules.kind != End::Impossible)
            return true;
        return m_outcome.traits.hasTraps || hasConstrainedAll() || has(Defect::AllOfPartitionsCrashes) ||
               has(Defect::SixteenDevicesAtMost) ||
               (has(Defect::CapacityOfWrongDevice) && mayOutnumberSlice(m_candidates)) || mayFitWithDefects();
    }

    /// False where the pod does not fit even without the rules that the defects get wrong.
    bool mayFitWithDefects() const
    {
        Strictness lenient{.errors = false,
                           .taints = !has(Defect::RuleChangesIgnored),
                           .counters = !has(Defect::SharesMiscountCounters) && !has(Defect::PoolsOfOneNameMixedUp)};
        if (has(Defect::DistinctLetsEqualsThrough))
            lenient.constraints = 0;
        const bool mayOverbook =
            has(Defect::CapacityOfWrongDevice) &&
            std::ranges::any_of(m_candidates.plan().choices, [](const Choice& choice) { return choice.ask->wantsAll; });
        if (mayOverbook || has(Defect::AllInLaterAlternative))
            return true;
        const bool isAsStrict = lenient.taints && lenient.counters && lenient.constraints > 0;
        return (!isAsStrict || m_byRules.kind != End::Impossible) &&
               searchDevices(m_candidates, m_budget, lenient).kind != End::Impossible;
    }

    Ends imitate(Defects defects) const
    {
        const SearchBudget each{mostPicks / std::min<std::int64_t>(std::ssize(m_orders), 10), m_budget.stop};
        Ends ends;
        for (const OfferOrder& order : m_orders) {
            ends.push_back(imitateSearch(m_candidates, order, defects, each));
            if (ends.back().kind == End::OutOfBudget)
                break;
        }
        return ends;
    }

    bool deviates(const Imitated& end) const
    {
        if (end.kind != End::OutOfBudget)
            return end.kind != m_byRules.kind;
        return m_byRules.kind == End::Solved || mayFitWithDefects();
    }

    bool anyDeviates(const Ends& ends) const
    {
        return std::ranges::any_of(ends, [this](const Imitated& end) { return deviates(end); });
    }

    void compareWithImitations()
    {
        m_orders = m_candidates.rules().sortsPools ? std::vector<OfferOrder>{sortedOrderOf(m_candidates)}
                                                   : possibleOrdersOf(m_candidates);
        const Ends real = imitate(m_triggered);
        const Ends faultless = !m_triggered ? real : imitate({});
        std::optional<Defect> culprit;
        for (const Defect defect : real == faultless ? std::vector<Defect>() : eachOf(m_triggered)) {
            const Ends alone = imitate(defect);
            if (alone != faultless || imitate(m_triggered & ~Defects(defect)) != real)
                m_outcome.traits.defects |= defect;
            if (!culprit && alone != faultless && anyDeviates(alone))
                culprit = defect;
        }
        if (!anyDeviates(real))
            return;

        const auto isOtherVerdict = [this](const Imitated& end) {
            return end.kind != End::OutOfBudget && end.kind != m_byRules.kind;
        };
        if (std::ranges::any_of(faultless, isOtherVerdict))
            m_outcome.deviation = Deviation{randomOrderReason()};
        else if (culprit || !m_outcome.traits.defects)
            blame(culprit.value_or(Defect::ExhaustiveSearch));
        else
            blame(eachOf(m_outcome.traits.defects).front());
        for (const Imitated& end : real)
            admit(end);
    }

    void blame(Defect defect)
    {
        m_outcome.traits.defects |= defect;
        if (!m_outcome.deviation)
            m_outcome.deviation = Deviation{defectReason(defect, m_candidates.rules().release)};
    }

    void admit(const Imitated& end)
    {
        Deviation& deviation = *m_outcome.deviation;
        deviation.mayFit |= end.kind == End::Solved || (end.kind == End::OutOfBudget && deviates(end));
        deviation.mayFail |= end.kind == End::Failed;
        if (end.error && m_byRules.kind != End::Failed && !std::exchange(m_outcome.isForOneNodeOnly, true))
            deviation.reason.details.insert(deviation.reason.details.begin(),
                                            explainError(m_candidates, *end.error).message);
    }

    void checkTimeout()
    {
        const bool holdsUpOtherNodes = !m_candidates.rules().timeoutRefusesOnlyNode;
        const bool mayTurnVerdict =
            m_byRules.kind == End::Solved || (m_byRules.kind == End::Impossible && holdsUpOtherNodes);
        if (!mayTurnVerdict) {
            m_outcome.traits.defects |= Defect::ExhaustiveSearch;
        } else if (imitateSearch(m_candidates, sortedOrderOf(m_candidates), m_triggered | Defect::ExhaustiveSearch,
                                 {mostPicks, m_budget.stop})
                       .kind == End::OutOfBudget) {
            blame(Defect::ExhaustiveSearch);
            m_outcome.deviation->mayFail |= holdsUpOtherNodes;
        }
    }

    DeviceOutcome& m_outcome;
    const Candidates& m_candidates;
    const SearchResult& m_byRules;
    const SearchBudget& m_budget;
    Defects m_triggered;
    std::vector<OfferOrder> m_orders;
};

} // namespace

void findDeviation(DeviceOutcome& outcome, const Candidates& candidates, const SearchResult& byRules,
                   const SearchBudget& budget)
{
    DeviationSearch(outcome, candidates, byRules, budget).run();
    if (outcome.deviation)
        outcome.deviation->mayFail |= byRules.kind == SearchResult::Kind::Failed;
}

} // namespace claimboard::engine
