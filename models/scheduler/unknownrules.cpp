#include "scheduler/unknownrules.h"

#include "allocator/capacityshare.h"
#include "allocator/unknownfields.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Whether a clause of the class fails every device of the driver, whatever fields that may have.
bool excludesDriver(const Choice& choice, Atom driver, const api::Release& release)
{
    const auto missesAll = [&](const std::string& clause) {
        const Result<cel::Selector> selector = cel::Selector::compile(clause, release.celEnvironment());
        if (!selector || selector->reads().everything || !selector->reads().attributes.empty() ||
            !selector->reads().capacities.empty())
            return false;
        return selector->evaluate({driver, {}, {}, false}).kind == cel::Outcome::Kind::Miss &&
               selector->evaluate({driver, {}, {}, true}).kind == cel::Outcome::Kind::Miss;
    };
    return std::ranges::any_of(choice.classSelectors, [&](const std::shared_ptr<CachedSelector>& selector) {
        return selector->compiled() && std::ranges::any_of(selector->compiled()->clauses(), missesAll);
    });
}

Reason unknownFieldInPool(const UnknownField& field, const api::Pool& pool)
{
    if (field.rule)
        return unknownFieldOf(*field.rule);
    return {
        ReasonCode::NotModelled,
        Phrase(
            field.kind == api::kind::ResourceSlice
                ? QT_TRANSLATE_NOOP("Phrase", "A slice of driver %1 has the field %2, which Claimboard does not know.")
                : QT_TRANSLATE_NOOP(
                      "Phrase", "A claim on devices of driver %1 has the field %2, which Claimboard does not know."),
            pool.id.driver, field.name)};
}

std::optional<Reason> unknownFieldMetBy(const SearchedDevices& searched)
{
    const std::vector<Choice>& choices = searched.candidates.plan().choices;
    for (const PodClaim& claim : searched.podInfo.claims) {
        if (!claim.allocation && !claim.source->unknownField.isEmpty())
            return unknownFieldOf(*claim.source);
    }
    for (const Choice& choice : choices) {
        if (!choice.deviceClass->unknownField.isEmpty())
            return unknownFieldOf(*choice.deviceClass);
    }
    for (const api::Pool* pool : searched.pools) {
        const auto isExcluded = [&](const Choice& choice) {
            return excludesDriver(choice, pool->id.driver, searched.candidates.rules().release);
        };
        if (const std::optional<UnknownField> field = unknownFieldIn(*pool, searched.taints);
            field && !std::ranges::all_of(choices, isExcluded))
            return unknownFieldInPool(*field, *pool);
    }
    return std::nullopt;
}

bool spellsCapacityOtherwise(const api::Alternative& ask, const Offer& offer)
{
    return std::ranges::any_of(offer.device->capacities, [&](const cel::Capacity& capacity) {
        return std::ranges::any_of(ask.capacity, [&](const api::ResourceList::Entry& asked) {
            const bool isOfDriver = capacity.name.view().starts_with(offer.slice->driver.string() + '/');
            return asked.name != capacity.spelling &&
                   (asked.name == capacity.name || (isOfDriver && asked.name == api::bareName(capacity.name)));
        });
    });
}

bool adminAccessTakesSomething(const Candidates& candidates, Pick pick)
{
    const Offer& offer = candidates.devices().offers[pick.offer];
    if (offer.isShareable || !offer.counterUses.empty())
        return true;
    for (int other = 0; other < std::ssize(candidates.plan().choices); ++other) {
        if (other != pick.choice && candidates.at(other, pick.offer).selection == Candidate::Selection::Selected)
            return true;
    }
    return false;
}

/// What is announced for 1.38 that bears on a device which a choice selects, or null.
const char* announcedChangeFor(const SearchedDevices& searched, Pick pick)
{
    const api::Alternative& ask = *searched.candidates.plan().choices[pick.choice].ask;
    const Offer& offer = searched.candidates.devices().offers[pick.offer];
    if (spellsCapacityOtherwise(ask, offer))
        return QT_TRANSLATE_NOOP("Phrase", "whether a capacity is found with and without its driver's domain");
    if (ask.hasAdminAccess && adminAccessTakesSomething(searched.candidates, pick))
        return QT_TRANSLATE_NOOP("Phrase", "what admin access takes of a device");
    const auto isShare = [&](const api::Hold& hold) {
        return hold.device == offer.device->name && !hold.result->shareId.empty();
    };
    if (!offer.isShareable && std::ranges::any_of(searched.pools[offer.position.pool]->holds, isShare))
        return QT_TRANSLATE_NOOP("Phrase", "whether a device that still has shares can be taken whole");
    if (!offer.device->extras->nodeResources.empty() || !offer.device->extras->nodeOverheads.empty())
        return QT_TRANSLATE_NOOP("Phrase", "how devices are charged to a node's CPU and memory");
    return nullptr;
}

std::optional<Reason> unknownRoundingFor(const Candidates& candidates, Pick pick)
{
    const api::Alternative& ask = *candidates.plan().choices[pick.choice].ask;
    const api::Device& device = *candidates.devices().offers[pick.offer].device;
    const api::Gate gate = candidates.rules().release.gate(api::Feature::FractionalCapacity);
    const auto isUnrepresentable = [&](const cel::Capacity& capacity) {
        const Quantity asked = ask.capacity[capacity.spelling];
        return asked.sign() < 0 || (hasFractionalRange(capacity) && !(asked * Quantity(1000)).isInteger());
    };
    if (std::ranges::any_of(device.capacities, isUnrepresentable))
        return Reason{ReasonCode::NotModelled,
                      Phrase(QT_TRANSLATE_NOOP("Phrase", "Request %1 asks for a negative amount, or for one finer than "
                                                         "a thousandth, which the scheduler may refuse with an error."),
                             candidates.plan().choices[pick.choice].name)};
    if (gate == api::Gate::Unconfirmed && device.isShareable &&
        std::ranges::any_of(device.capacities, hasFractionalRange) &&
        shareOf(device, ask.capacity, true) != shareOf(device, ask.capacity, false))
        return Reason{
            ReasonCode::NotVisible,
            Phrase(
                QT_TRANSLATE_NOOP(
                    "Phrase",
                    "The size of a share depends on the feature %1, and the cluster does not show whether it is on."),
                api::featureInfo(api::Feature::FractionalCapacity).gateName)};
    return std::nullopt;
}

bool meetsFaultyPoolWithAll(const Candidates& candidates)
{
    const auto isFaulty = [](const PoolView& pool) { return pool.condition != PoolCondition::Usable; };
    return std::ranges::any_of(candidates.devices().pools, isFaulty) &&
           std::ranges::any_of(candidates.plan().choices, [](const Choice& choice) { return choice.ask->wantsAll; });
}

} // namespace

std::optional<Reason> unknownRuleMetBy(const SearchedDevices& searched)
{
    const Candidates& candidates = searched.candidates;
    const api::Release& release = candidates.rules().release;
    if (std::optional<Reason> field = unknownFieldMetBy(searched); field || release.minorVersion() < 37)
        return field;
    if (release.isNewerThanKnown() && meetsFaultyPoolWithAll(candidates))
        return changedInLaterRelease(
            release, Phrase(QT_TRANSLATE_NOOP("Phrase",
                                              "what a request for all devices does on an incomplete or invalid pool")));

    for (int choice = 0; choice < std::ssize(candidates.plan().choices); ++choice) {
        for (const int offer : candidates.stopsOf(choice)) {
            if (const char* change =
                    release.isNewerThanKnown() ? announcedChangeFor(searched, {choice, offer}) : nullptr)
                return changedInLaterRelease(release, Phrase(change));
            if (candidates.plan().choices[choice].ask->capacity.empty())
                continue;
            if (std::optional<Reason> rounding = unknownRoundingFor(candidates, {choice, offer}))
                return rounding;
        }
    }
    return std::nullopt;
}

std::optional<Reason> devicePreemptionOn(const api::NodeEntry& node, const PodInfo& podInfo,
                                         const DeviceOutcome& outcome)
{
    const api::Release& release = podInfo.snapshot->release();
    if (!release.mayHave(api::Feature::DevicePreemption) || outcome.verdict != Verdict::Unschedulable ||
        outcome.deviation || outcome.reasons.empty() || !podInfo.spec().preempts.value_or(true))
        return std::nullopt;
    const ReasonCode code = outcome.reasons.front().code;
    const bool mayBeDueToHolders = code == ReasonCode::DevicesInUse || code == ReasonCode::CountersExhausted ||
                                   code == ReasonCode::ConstraintUnsatisfied;
    const auto couldGiveWay = [&](const api::PodPtr& pod) {
        return pod->priority() < podInfo.pod->priority() && !pod->claimNames().empty();
    };
    if (!mayBeDueToHolders || std::ranges::none_of(node.pods, couldGiveWay))
        return std::nullopt;
    return changedInLaterRelease(release, Phrase(QT_TRANSLATE_NOOP("Phrase", "whether preemption frees devices")));
}

std::optional<Reason> unknownRuleOfAllocated(const PodClaim& claim, const api::Node& node)
{
    if (!claim.allocation)
        return std::nullopt;
    if (!claim.source->unknownField.isEmpty())
        return unknownFieldOf(*claim.source);
    for (const api::DeviceResult& result : claim.allocation->results) {
        if (!result.unknownField.isEmpty())
            return Reason{ReasonCode::NotModelled,
                          Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 %2 has the field %3, which Claimboard does not know."),
                                 claim.source->kind, claim.source->name, result.unknownField)};
        if (!result.skippedNodeOperations.empty() && !node.hasOptionalNodeOperations && !node.isImplied)
            return Reason{
                ReasonCode::NotModelled,
                Phrase(QT_TRANSLATE_NOOP("Phrase",
                                         "Claim %1 skips node operations, and the node does not declare that it can."),
                       claim.source->name)};
    }
    return std::nullopt;
}

Reason changedInLaterRelease(const api::Release& release, const Phrase& what)
{
    return {
        ReasonCode::NotModelled,
        Phrase(QT_TRANSLATE_NOOP("Phrase", "Claimboard knows Kubernetes up to %1, and %2 may have changed this: %3."),
               api::Release().toString(), release.toString(), what)};
}

Reason unknownFieldOf(const api::Object& object)
{
    return {ReasonCode::NotModelled,
            Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 %2 has the field %3, which Claimboard does not know."), object.kind,
                   object.name, object.unknownField),
            {},
            {object.ref()}};
}

} // namespace claimboard::engine
