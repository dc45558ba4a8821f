#include "scheduler/shortfall.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

Reason reasonAbout(const Plan& plan, int choiceIndex, ReasonCode code, Phrase message)
{
    const Choice& choice = plan.choices[choiceIndex];
    return {.code = code,
            .message = std::move(message),
            .claim = plan.claims[choice.claim].position,
            .request = choice.request};
}

Reason poolFault(const PoolView& view)
{
    const api::ResourceSlice& slice = *view.pool->slices[view.slices.front()];
    const std::string pool = view.pool->id.toString();
    Reason reason{.code = ReasonCode::PoolInvalid, .subjects = {slice.ref()}};
    if (view.condition == PoolCondition::Incomplete) {
        reason.code = ReasonCode::PoolIncomplete;
        const auto present =
            std::ssize(view.generation) == slice.sliceCount ? std::ssize(view.slices) : std::ssize(view.generation);
        reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "Pool %1 is incomplete: it has %2 of %3 slices."), pool,
                                present, slice.sliceCount);
    } else if (!view.repeatedDevice.isEmpty()) {
        reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "Pool %1 is invalid: it lists device %2 twice."), pool,
                                view.repeatedDevice);
    } else {
        reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "Pool %1 is invalid: a counter set is declared twice, or a "
                                                            "device consumes a counter that is not declared."),
                                pool);
    }
    return reason;
}

Phrase constraintFailure(const Plan& plan, int index)
{
    const PlannedConstraint& constraint = plan.constraints[index];
    return Phrase(
        constraint.isMatch()
            ? QT_TRANSLATE_NOOP("Phrase", "Enough devices are free for claim %1, but no set of them has the same %2.")
            : QT_TRANSLATE_NOOP("Phrase",
                                "Enough devices are free for claim %1, but no set of them all differs in %2."),
        plan.claims[constraint.claim].name, constraint.rule->attribute);
}

/// Why a choice fails even if it is the only one, or nothing if it does not.
std::optional<Reason> shortfallAlone(const Candidates& candidates, int index, const ChoiceTally& tally)
{
    const Choice& choice = candidates.plan().choices[index];
    const auto reason = [&](ReasonCode code, Phrase message) {
        return reasonAbout(candidates.plan(), index, code, std::move(message));
    };
    const auto counted = [&](ReasonCode code, const char* source, int first, int second) {
        return reason(code, Phrase(source, choice.name, first, second).withCount(tally.needed));
    };

    if (tally.withCapacity >= tally.needed)
        return std::nullopt;
    if (tally.skippedPool)
        return poolFault(*tally.skippedPool);
    if (tally.inClass == 0)
        return reason(
            ReasonCode::NoDevicesPublished,
            Phrase(QT_TRANSLATE_NOOP("Phrase", "The node has no device of class %1."), choice.ask->className));
    if (tally.unsupported > 0 && tally.selected < tally.needed)
        return reason(
            ReasonCode::NotEnoughDevices,
            Phrase(QT_TRANSLATE_NOOP("Phrase", "The devices for request %1 skip node operations, which needs the "
                                               "feature %2 on the cluster and among the node's declared features."),
                   choice.name, api::featureInfo(api::Feature::OptionalNodeOperations).gateName));
    if (tally.selected == 0) {
        return reason(
            ReasonCode::SelectorMatchesNothing,
            Phrase(QT_TRANSLATE_N_NOOP(
                       "Phrase", "The node has %n device(s) of class %1, and the selectors of request %2 match none."),
                   choice.ask->className, choice.name)
                .withCount(tally.inClass));
    }
    // Up to 1.35 a shared device counts as often as it has room for a share.
    if (tally.withCapacity > tally.withCounters)
        return counted(
            ReasonCode::CapacityExhausted,
            QT_TRANSLATE_N_NOOP("Phrase", "Request %1 needs %n share(s); the matching devices have room for %2."),
            tally.withCapacity, 0);
    if (tally.selected < tally.needed)
        return counted(ReasonCode::NotEnoughDevices,
                       QT_TRANSLATE_N_NOOP("Phrase", "Request %1 needs %n device(s); the node has only %2 matching."),
                       tally.selected, 0);
    if (tally.untainted < tally.needed)
        return counted(ReasonCode::DeviceTainted,
                       QT_TRANSLATE_N_NOOP(
                           "Phrase", "Request %1 needs %n device(s); the node has %2 matching, %3 of them tainted."),
                       tally.selected, tally.selected - tally.untainted);
    if (tally.free < tally.needed)
        return counted(
            ReasonCode::DevicesInUse,
            QT_TRANSLATE_N_NOOP("Phrase", "Request %1 needs %n device(s); the node has %2 matching, %3 of them held."),
            tally.untainted, tally.untainted - tally.free);
    if (tally.withCounters < tally.needed && tally.incompatible > 0)
        return counted(ReasonCode::CountersExhausted,
                       QT_TRANSLATE_N_NOOP("Phrase", "Request %1 needs %n device(s); the node has %2 unallocated, %3 "
                                                     "of them in no compatibility group of the partitions in use."),
                       tally.free, tally.incompatible);
    if (tally.withCounters < tally.needed)
        return counted(ReasonCode::CountersExhausted,
                       QT_TRANSLATE_N_NOOP("Phrase", "Request %1 needs %n device(s); the node has %2 unallocated, %3 "
                                                     "of them overlapped by partitions in use."),
                       tally.free, tally.free - tally.withCounters);
    if (tally.largeEnough == 0)
        return reason(
            ReasonCode::CapacityExhausted,
            Phrase(QT_TRANSLATE_NOOP(
                       "Phrase",
                       "No matching device can give the capacity that request %1 asks for, even when it is unused."),
                   choice.name));
    return counted(
        ReasonCode::CapacityExhausted,
        QT_TRANSLATE_N_NOOP(
            "Phrase",
            "Request %1 needs %n device(s); the node has %2 matching, %3 of them with too little capacity left."),
        tally.withCounters, tally.withCounters - tally.withCapacity);
}

bool anyCandidate(const Candidates& candidates, bool (*test)(const Candidate&))
{
    for (int choice = 0; choice < std::ssize(candidates.plan().choices); ++choice) {
        if (std::ranges::any_of(candidates.stopsOf(choice),
                                [&](int offer) { return test(candidates.at(choice, offer)); }))
            return true;
    }
    return false;
}

/// Each request could be met alone, so this finds the first rule under which they cannot be met together.
Reason jointShortfall(const Candidates& candidates, const SearchBudget& budget)
{
    const Plan& plan = candidates.plan();
    Strictness rules{false, false, false, false, false, 0};
    const auto fails = [&] { return searchDevices(candidates, budget, rules).kind == SearchResult::Kind::Impossible; };
    // A rule that concerns none of the devices needs no search.
    const auto failsWith = [&](bool Strictness::*rule, bool concernsAny) {
        rules.*rule = true;
        return concernsAny && fails();
    };
    const auto reason = [&](ReasonCode code, const char* source) { return reasonAbout(plan, 0, code, Phrase(source)); };

    // What can be met with taints and holds can be met without.
    rules.taints = true;
    if (failsWith(&Strictness::holds, true)) {
        rules.taints = rules.holds = false;
        if (fails())
            return reason(
                ReasonCode::NotEnoughDevices,
                QT_TRANSLATE_NOOP("Phrase", "Together the requests need more matching devices than the node has."));
        if (failsWith(&Strictness::taints,
                      anyCandidate(candidates, [](const Candidate& one) { return one.isUntolerated; })))
            return reason(ReasonCode::DeviceTainted,
                          QT_TRANSLATE_NOOP("Phrase", "Together the requests need more devices than are untainted."));
        return reason(ReasonCode::DevicesInUse,
                      QT_TRANSLATE_NOOP("Phrase", "Together the requests need more devices than are free."));
    }
    const bool hasGroups =
        std::ranges::any_of(candidates.devices().offers, [](const Offer& offer) { return !offer.groupUses.empty(); });
    if (failsWith(&Strictness::counters, hasGroups || !candidates.devices().counters.empty()))
        return reason(
            ReasonCode::CountersExhausted,
            hasGroups
                ? QT_TRANSLATE_NOOP("Phrase", "The free partitions overlap or have no compatibility group in common, "
                                              "so not enough of them can be made at once.")
                : QT_TRANSLATE_NOOP(
                      "Phrase", "The free partitions overlap each other, so not enough of them can be made at once."));
    const auto hasLimits = [](const Candidate& one) { return one.isTooSmall || !one.share.empty(); };
    if (plan.constraints.empty() || failsWith(&Strictness::capacity, anyCandidate(candidates, hasLimits)))
        return reason(ReasonCode::CapacityExhausted,
                      QT_TRANSLATE_NOOP("Phrase", "Together the requests need more capacity than is left."));

    rules.constraints = 1;
    while (rules.constraints < std::ssize(plan.constraints) && !fails())
        ++rules.constraints;
    const int culprit = rules.constraints - 1;
    return {.code = ReasonCode::ConstraintUnsatisfied,
            .message = constraintFailure(plan, culprit),
            .claim = plan.claims[plan.constraints[culprit].claim].position};
}

} // namespace

ChoiceTally::ChoiceTally(const Candidates& candidates, int choice)
{
    const api::Alternative& ask = *candidates.plan().choices[choice].ask;
    const NodeDevices& devices = candidates.devices();
    for (int index = 0; index < candidates.offerCount(); ++index) {
        const Candidate& candidate = candidates.at(choice, index);
        const Offer& offer = devices.offers[index];
        inClass += candidate.selection != Candidate::Selection::OutsideClass ? 1 : 0;
        if (candidate.selection != Candidate::Selection::Selected)
            continue;
        if (!devices.pools[offer.view].suppliesDevices) {
            skippedPool = &devices.pools[offer.view];
            continue;
        }
        needed += candidates.countsAmongAll(choice, index) ? 1 : 0;
        if (offer.isUnsupported) {
            ++unsupported;
            continue;
        }
        const bool isFree = !candidate.isUntolerated && (!offer.isHeld || ask.hasAdminAccess);
        const bool hasCounters = isFree && devices.hasCountersFor(offer);
        ++selected;
        untainted += candidate.isUntolerated ? 0 : 1;
        free += isFree ? 1 : 0;
        withCounters += hasCounters ? 1 : 0;
        withCapacity += hasCounters ? candidates.timesAvailable(choice, index) : 0;
        largeEnough += candidate.isTooSmall ? 0 : 1;
        incompatible += isFree && !hasCounters && !devices.groupsInUse.admits(offer.groupUses) ? 1 : 0;
    }
    if (!ask.wantsAll)
        needed = static_cast<int>(std::min<std::int64_t>(ask.count, std::numeric_limits<int>::max()));
    else if (!candidates.rules().allMayMatchNothing)
        needed = std::max(needed, 1);
}

void explainShortfall(DeviceOutcome& outcome, const Candidates& candidates, const SearchBudget& budget)
{
    for (const PlannedRequest& request : candidates.plan().requests) {
        // A request fails if all its alternatives do, and then for the reason of the one that came closest.
        std::optional<Reason> closest;
        int closestChoice = -1;
        for (int choice = request.firstChoice; choice < request.endChoice; ++choice) {
            std::optional<Reason> reason = shortfallAlone(candidates, choice, ChoiceTally(candidates, choice));
            const bool canBeMet = !reason;
            if (canBeMet || !closest || reason->closeness() > closest->closeness()) {
                closest = std::move(reason);
                closestChoice = choice;
            }
            if (canBeMet)
                break;
        }
        if (!closest)
            continue;
        outcome.isForOneNodeOnly |= !closest->subjects.empty();
        const auto position = std::ranges::upper_bound(outcome.reasons, closest->closeness(), {}, &Reason::closeness);
        if (position == outcome.reasons.begin())
            outcome.choiceAtFault = closestChoice;
        outcome.reasons.insert(position, std::move(*closest));
    }

    if (outcome.reasons.empty()) {
        outcome.reasons.push_back(jointShortfall(candidates, budget));
        if (candidates.plan().requests.size() > 1)
            outcome.reasons.front().request = -1;
    }
    outcome.freeMatches = ChoiceTally(candidates, std::max(outcome.choiceAtFault, 0)).withCapacity;
}

Reason explainError(const Candidates& candidates, const SearchError& error)
{
    const Plan& plan = candidates.plan();
    const Choice& choice = plan.choices[error.choice];
    const auto reason = [&](ReasonCode code, Phrase message) {
        return reasonAbout(plan, error.choice, code, std::move(message));
    };

    if (error.kind == SearchError::Kind::TooManyDevices) {
        return reason(ReasonCode::NotEnoughDevices,
                      Phrase(QT_TRANSLATE_NOOP("Phrase", "Claim %1 asks for %2 devices, and a claim can have %3 at "
                                                         "most. The scheduler stops with an error."),
                             plan.claims[choice.claim].name, error.count, api::maxDevicesPerClaim));
    }
    if (error.kind == SearchError::Kind::AllMeetsFaultyPool || error.kind == SearchError::Kind::PoolIsInvalid) {
        Reason fault = poolFault(candidates.devices().pools[error.pool]);
        fault.details.emplace_back(
            error.kind == SearchError::Kind::PoolIsInvalid
                ? QT_TRANSLATE_NOOP(
                      "Phrase",
                      "When request %1 comes to it, the scheduler stops with an error, even if another node fits.")
                : QT_TRANSLATE_NOOP("Phrase", "Request %1 asks for all devices, so the scheduler stops with an error, "
                                              "even if another node fits."),
            choice.name);
        return fault;
    }

    const Offer& offer = candidates.devices().offers[error.offer];
    const std::string device = offer.slice->idOf(*offer.device).toString();
    if (error.kind == SearchError::Kind::AllBreaksConstraint) {
        return reason(ReasonCode::ConstraintUnsatisfied,
                      Phrase(QT_TRANSLATE_NOOP("Phrase", "Request %1 asks for all devices, and %2 breaks a constraint "
                                                         "of the claim. The scheduler stops with an error."),
                             choice.name, device));
    }

    for (const int constraint :
         error.kind == SearchError::Kind::DerivationFails ? choice.constraints : std::vector<int>()) {
        if (const cel::Outcome* derived = candidates.derivationFailure(constraint, {error.choice, error.offer}))
            return reason(
                ReasonCode::SelectorError,
                Phrase(
                    QT_TRANSLATE_NOOP(
                        "Phrase", "Request %1 cannot derive %2 for device %3: %4. The scheduler stops with an error."),
                    choice.name, plan.constraints[constraint].rule->attribute, device, derived->error));
    }

    const Candidate& candidate = candidates.at(error.choice, error.offer);
    const bool isOfClass = std::ranges::any_of(
        choice.classSelectors, [&](const auto& selector) { return selector.get() == candidate.failedSelector; });
    Reason failure =
        reason(ReasonCode::SelectorError,
               isOfClass ? Phrase(QT_TRANSLATE_NOOP("Phrase", "A selector of class %1 fails on device %2: %3."),
                                  choice.ask->className, device, candidate.failure->error)
                         : Phrase(QT_TRANSLATE_NOOP("Phrase", "A selector of request %1 fails on device %2: %3."),
                                  choice.name, device, candidate.failure->error));
    failure.details.emplace_back(QT_TRANSLATE_NOOP(
        "Phrase", "That is an error, not a mismatch: the scheduler stops, even if another node fits."));
    failure.subjects = {offer.slice->ref()};
    if (isOfClass)
        failure.subjects.push_back(choice.deviceClass->ref());
    return failure;
}

} // namespace claimboard::engine
