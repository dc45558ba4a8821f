#include "scheduler/devicejudgement.h"

#include "scheduler/deviation.h"
#include "scheduler/nodecharges.h"
#include "scheduler/shortfall.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

constexpr int bestAlternativeScore = 8;

Traits traitsOf(const Candidates& candidates)
{
    Traits traits;
    for (int choice = 0; choice < std::ssize(candidates.plan().choices); ++choice) {
        traits.hasTraps |= candidates.hasTrap(choice) || candidates.mayFailToDerive(choice);
        const std::vector<int>& stops = candidates.stopsOf(choice);
        const std::vector<Offer>& offers = candidates.devices().offers;
        traits.hasSeveralSlices |= !stops.empty() && offers[stops.front()].slice != offers[stops.back()].slice;
    }
    return traits;
}

bool hasDeviceOfAnyClass(const Candidates& candidates)
{
    for (int choice = 0; choice < std::ssize(candidates.plan().choices); ++choice) {
        for (int offer = 0; offer < candidates.offerCount(); ++offer) {
            if (candidates.at(choice, offer).selection != Candidate::Selection::OutsideClass)
                return true;
        }
    }
    return candidates.plan().choices.empty();
}

/// Adds what a picked device costs of the node's own CPU and memory.
void chargeNode(DeviceOutcome& outcome, const PickedDevice& picked, const Offer& offer, const ReleaseRules& rules)
{
    const PlannedClaim& claim = outcome.plan->claims[outcome.plan->choices[picked.choice].claim];
    const auto refuse = [&](Verdict verdict, Phrase message) {
        if (outcome.verdict == Verdict::Fits)
            outcome.reasons.push_back(
                {.code = ReasonCode::InsufficientResource, .message = std::move(message), .claim = claim.position});
        outcome.verdict = verdict;
    };

    for (const api::NodeResourceMapping& mapping : offer.device->extras->nodeResources) {
        const Quantity* consumed = picked.consumedCapacity.find(mapping.capacityKey);
        if (!mapping.capacityKey.isEmpty() && !consumed) {
            refuse(Verdict::Error,
                   Phrase(QT_TRANSLATE_NOOP("Phrase", "Device %1 is charged to the node by capacity %2, of which the "
                                                      "claim consumes no share. The scheduler stops with an error."),
                          offer.device->name, mapping.capacityKey));
        } else if (claim.containers == 0 && rules.chargedClaimNeedsContainer && outcome.verdict == Verdict::Fits) {
            refuse(Verdict::Unschedulable,
                   Phrase(QT_TRANSLATE_NOOP("Phrase",
                                            "Claim %1 provides %2, so a container must list it in resources.claims."),
                          claim.name, mapping.resource));
        }
        outcome.charges.edit(mapping.resource) += consumed ? *consumed * mapping.multiplier : mapping.multiplier;
    }
    addOverhead(outcome.charges, *offer.device, claim.containers);
}

void recordSolution(DeviceOutcome& outcome, const Candidates& candidates, SearchResult&& solution)
{
    outcome.picks.reserve(solution.picks.size());
    for (const Pick& pick : solution.picks) {
        const Offer& offer = candidates.devices().offers[pick.offer];
        PickedDevice picked{pick.choice, offer.position, offer.isShareable};
        const std::vector<Quantity>& share = candidates.at(pick.choice, pick.offer).share;
        for (std::size_t index = 0; index < share.size(); ++index)
            picked.consumedCapacity.edit(offer.device->capacities[index].spelling) = share[index];
        if (candidates.rules().hasNodeResources)
            chargeNode(outcome, picked, offer, candidates.rules());
        outcome.picks.push_back(std::move(picked));
    }

    outcome.chosen = std::move(solution.chosen);
    for (std::size_t request = 0; request < outcome.chosen.size(); ++request) {
        if (outcome.plan->requests[request].isPrioritized && candidates.rules().scoresAlternatives)
            outcome.score += bestAlternativeScore - outcome.plan->choices[outcome.chosen[request]].rank;
    }
}

} // namespace

DeviceOutcome judgeDevices(const std::shared_ptr<const Plan>& plan, const Candidates& candidates,
                           const SearchBudget& budget)
{
    DeviceOutcome outcome{
        .plan = plan, .hasDeviceOfClass = hasDeviceOfAnyClass(candidates), .traits = traitsOf(candidates)};

    SearchResult result = searchDevices(candidates, budget);
    findDeviation(outcome, candidates, result, budget);
    switch (result.kind) {
    case SearchResult::Kind::Solved:
        recordSolution(outcome, candidates, std::move(result));
        break;
    case SearchResult::Kind::Impossible:
        outcome.verdict = Verdict::Unschedulable;
        explainShortfall(outcome, candidates, budget);
        break;
    case SearchResult::Kind::Failed:
        outcome.verdict = Verdict::Error;
        outcome.isForOneNodeOnly |= result.error.kind != SearchError::Kind::TooManyDevices;
        outcome.choiceAtFault = result.error.choice;
        outcome.reasons.push_back(explainError(candidates, result.error));
        break;
    case SearchResult::Kind::OutOfBudget:
        outcome.verdict = Verdict::Unknown;
        outcome.reasons.push_back(
            {ReasonCode::Undecided,
             Phrase(QT_TRANSLATE_NOOP(
                 "Phrase", "The search ran out of steps before it found a solution or proved that there is none."))});
        break;
    }
    return outcome;
}

} // namespace claimboard::engine
