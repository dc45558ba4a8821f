#include "diagnosis/devicetroubles.h"

#include "base/similar.h"
#include "diagnosis/nearmisses.h"
#include "scheduler/shortfall.h"
#include "scheduler/wording.h"

#include <algorithm>
#include <map>

namespace claimboard::engine {

namespace {

/// The offers that the choice at fault selects, or any choice where none is.
std::vector<int> selectedOffers(const DeviceTrouble& trouble)
{
    std::vector<int> selected;
    for (int offer = 0; offer < trouble.candidates.offerCount(); ++offer) {
        for (int choice = 0; choice < std::ssize(trouble.candidates.plan().choices); ++choice) {
            if ((trouble.choice < 0 || choice == trouble.choice) &&
                trouble.candidates.at(choice, offer).selection == Candidate::Selection::Selected) {
                selected.push_back(offer);
                break;
            }
        }
    }
    return selected;
}

/// The pods that have a device, or its claim where no pod does. Earlier replicas of the workload are no holders.
std::vector<std::string> holdersOf(const Offer& offer, const DeviceTrouble& trouble, Reason& reason)
{
    std::vector<std::string> names;
    for (const api::Hold& hold : trouble.candidates.devices().pools[offer.view].pool->holdsOn(offer.device->name)) {
        if (!hold.claim || hold.result->hasAdminAccess)
            continue;
        std::vector<api::ObjectRef> holders;
        for (const api::Consumer& consumer : hold.claim->reservedFor) {
            if (consumer.isPod())
                holders.push_back({api::kind::Pod, hold.claim->ns, consumer.name});
        }
        if (holders.empty())
            holders.push_back(hold.claim->ref());
        for (const api::ObjectRef& holder : holders) {
            names.push_back(holder.key().toString());
            if (std::ranges::find(reason.subjects, holder) == reason.subjects.end())
                reason.subjects.push_back(holder);
        }
    }
    return names;
}

std::vector<std::string> holdersOfSelected(const DeviceTrouble& trouble, Reason& reason)
{
    std::vector<std::string> holders;
    for (const int index : selectedOffers(trouble))
        std::ranges::copy(holdersOf(trouble.candidates.devices().offers[index], trouble, reason),
                          std::back_inserter(holders));
    return holders;
}

void nameHolders(Reason& reason, const DeviceTrouble& trouble, const std::vector<std::string>& holders)
{
    if (!holders.empty())
        reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "Node %1: %2 Held by %3."), trouble.answer.name,
                                reason.message, listOf(holders));
}

/// What the whole cluster has for the request at fault, where several nodes have such devices and it fails on all.
std::optional<Phrase> shortageEverywhere(const DeviceTrouble& trouble)
{
    if (trouble.choice < 0 || trouble.candidates.plan().choices[trouble.choice].ask->wantsAll)
        return std::nullopt;
    int mostFree = 0;
    std::int64_t nodesWithMatches = 0;
    for (const NodeAnswer& answer : trouble.answers.distinct()) {
        const DeviceOutcome& outcome = *answer.outcome;
        if (!outcome.hasDeviceOfClass)
            continue;
        if (outcome.verdict != Verdict::Unschedulable || outcome.plan != trouble.answer.outcome->plan ||
            outcome.choiceAtFault != trouble.choice)
            return std::nullopt;
        mostFree = std::max(mostFree, outcome.freeMatches);
        nodesWithMatches += outcome.reasons.front().closeness() > closenessOf(ReasonCode::SelectorMatchesNothing)
                                ? trouble.answers.countLike(answer)
                                : 0;
    }
    if (nodesWithMatches < 2)
        return std::nullopt;
    const Choice& choice = trouble.candidates.plan().choices[trouble.choice];
    return Phrase(mostFree == 0
                      ? QT_TRANSLATE_N_NOOP("Phrase",
                                            "Request %1 needs %n device(s), and no node has a matching one free.")
                      : QT_TRANSLATE_N_NOOP(
                            "Phrase",
                            "Request %1 needs %n device(s) on one node; the most that is free on any node is %2."),
                  choice.name, mostFree)
        .withCount(choice.ask->count);
}

void tellOfDevicesInUse(Reason& reason, const DeviceTrouble& trouble)
{
    const std::vector<std::string> holders = holdersOfSelected(trouble, reason);
    const std::optional<Phrase> everywhere = shortageEverywhere(trouble);
    if (!everywhere)
        nameHolders(reason, trouble, holders);
    else if (holders.empty())
        reason.message = *everywhere;
    else
        reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 Devices on node %2 are held by %3."), *everywhere,
                                trouble.answer.name, listOf(holders));
}

void tellOfFreeDevices(Reason& reason, const DeviceTrouble& trouble)
{
    std::int64_t total = 0;
    std::int64_t nodes = 0;
    for (const NodeAnswer& answer : trouble.answers.distinct()) {
        const DeviceOutcome& outcome = *answer.outcome;
        if (outcome.plan == trouble.answer.outcome->plan && outcome.choiceAtFault == trouble.choice &&
            outcome.freeMatches > 0) {
            total += outcome.freeMatches * trouble.answers.countLike(answer);
            nodes += trouble.answers.countLike(answer);
        }
    }
    if (trouble.choice >= 0 && nodes > 1 && trouble.podInfo.snapshot->widePools().empty())
        reason.details.emplace_back(
            QT_TRANSLATE_NOOP(
                "Phrase",
                "%1 matching devices are free in all, spread over %2 nodes, but a pod gets its devices from one node."),
            total, nodes);
}

void nameTaints(Reason& reason, const DeviceTrouble& trouble)
{
    SelectorCache selectors(trouble.podInfo.snapshot->release());
    const TaintRules rules(*trouble.podInfo.snapshot, selectors);
    std::vector<std::string> taints;
    std::vector<std::string> ruleNames;
    for (const int index : selectedOffers(trouble)) {
        const Offer& offer = trouble.candidates.devices().offers[index];
        const std::vector<api::Toleration>& tolerations =
            trouble.candidates.plan().choices[std::max(trouble.choice, 0)].ask->tolerations;
        for (const api::Taint& taint : offer.taints) {
            if (api::isBlockedBy(taint, tolerations))
                taints.push_back(taint.toString());
        }
        for (const TaintRuleMatcher& matcher : rules.matchers()) {
            const api::DeviceTaintRule& rule = matcher.rule();
            if (api::isBlockedBy(rule.taint, tolerations) &&
                matcher.matches({offer.slice->driver, offer.slice->pool}, *offer.device) &&
                std::ranges::find(ruleNames, rule.name) == ruleNames.end()) {
                ruleNames.push_back(rule.name);
                reason.subjects.push_back(rule.ref());
            }
        }
    }
    reason.message =
        Phrase(ruleNames.empty() ? QT_TRANSLATE_NOOP("Phrase", "Node %1: %2 The taint is %3, from the driver.")
                                 : QT_TRANSLATE_NOOP("Phrase", "Node %1: %2 The taint is %3, from rule %4."),
               trouble.answer.name, reason.message, listOf(taints), listOf(ruleNames));
}

/// The allocated partitions that compete with one for a counter, the one that shares the most counters first.
const Offer* overlappingPartition(const Offer& wanted, const NodeDevices& devices)
{
    const Offer* closest = nullptr;
    std::ptrdiff_t mostShared = 0;
    for (const Offer& other : devices.offers) {
        const auto shared = std::ranges::count_if(wanted.counterUses, [&](const CounterUse& use) {
            return (use.amount > devices.counters[use.counter].left || !devices.groupsInUse.admits(wanted.groupUses)) &&
                   std::ranges::find(other.counterUses, use.counter, &CounterUse::counter) != other.counterUses.end();
        });
        if ((other.isHeld || other.hasShares) && shared > mostShared) {
            closest = &other;
            mostShared = shared;
        }
    }
    return closest;
}

void nameOverlaps(Reason& reason, const DeviceTrouble& trouble)
{
    constexpr std::size_t mostShown = 4;
    const NodeDevices& devices = trouble.candidates.devices();
    std::vector<std::string> allHolders;
    for (const int index : selectedOffers(trouble)) {
        const Offer& offer = devices.offers[index];
        const Offer* other = offer.isHeld ? nullptr : overlappingPartition(offer, devices);
        const std::vector<std::string> holders =
            other ? holdersOf(*other, trouble, reason) : std::vector<std::string>();
        if (!holders.empty() && reason.details.size() < mostShown)
            reason.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "%1 overlaps %2, which %3 holds."),
                                        offer.device->name, other->device->name, listOf(holders));
        std::ranges::copy(holders, std::back_inserter(allHolders));
    }
    nameHolders(reason, trouble, allHolders);
}

void tellOfCapacity(Reason& reason, const DeviceTrouble& trouble)
{
    const std::vector<int> selected = selectedOffers(trouble);
    if (trouble.choice < 0 || selected.empty())
        return;
    const Offer& offer = trouble.candidates.devices().offers[selected.front()];
    const Candidate& candidate = trouble.candidates.at(trouble.choice, selected.front());
    const std::vector<cel::Capacity>& capacities = offer.device->capacities;

    std::vector<std::string> spellings;
    for (std::size_t index = 0; index < capacities.size(); ++index) {
        spellings.push_back(concat(capacities[index].spelling, " ", capacities[index].value.toString()));
        if (index < candidate.share.size() && candidate.share[index] > offer.capacityLeft[index]) {
            reason.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "A share of %1 takes %2 of %3; %4 of %5 is left."),
                                        offer.device->name, candidate.share[index].toString(),
                                        capacities[index].spelling, offer.capacityLeft[index].toString(),
                                        capacities[index].value.toString());
        }
    }
    if (candidate.isTooSmall) {
        reason.details.emplace_back(
            QT_TRANSLATE_NOOP(
                "Phrase",
                "Device %1 has %2. A request must spell a capacity exactly so, and keep to its request policy."),
            offer.device->name, spellings.empty() ? std::string("–") : listOf(spellings));
    }
}

/// Drivers name one thing differently, or put the same name under their own domains.
void tellOfOtherSpelling(Reason& reason, const Candidates& candidates, int choice, Atom wanted)
{
    std::vector<std::string> qualified;
    std::vector<std::string> bare;
    for (const int index : candidates.stopsOf(choice)) {
        const api::Device& device = *candidates.devices().offers[index].device;
        if (device.attribute(wanted))
            return;
        for (const cel::Attribute& attribute : device.attributes) {
            if (std::ranges::count(qualified, attribute.name.view()) == 0) {
                qualified.push_back(attribute.name.string());
                bare.emplace_back(api::bareName(attribute.name));
            }
        }
    }
    if (const std::optional<std::string> meant = closestMatch(api::bareName(wanted), bare))
        reason.details.emplace_back(
            QT_TRANSLATE_NOOP("Phrase", "The devices for request %1 have %2 instead. A constraint compares only "
                                        "attributes of the very same name."),
            candidates.plan().choices[choice].name, qualified[std::ranges::find(bare, *meant) - bare.begin()]);
}

void tellOfConstraints(Reason& reason, const DeviceTrouble& trouble)
{
    const Candidates& candidates = trouble.candidates;
    for (int choice = 0; choice < std::ssize(candidates.plan().choices); ++choice) {
        for (const int constraint : candidates.plan().choices[choice].constraints) {
            const Atom name = candidates.plan().constraints[constraint].rule->attribute;
            std::map<std::string, int> counts;
            for (const int index : candidates.stopsOf(choice)) {
                const Offer& offer = candidates.devices().offers[index];
                const cel::Outcome* derived = candidates.derivedFor(constraint, {choice, index});
                if (derived && !offer.isHeld)
                    ++counts[api::attributeText(cel::Attribute::ofList(name, derived->values))];
                else if (const cel::Attribute* attribute = offer.device->attribute(name); attribute && !offer.isHeld)
                    ++counts[api::attributeText(*attribute)];
            }
            std::vector<std::string> values;
            values.reserve(counts.size());
            for (const auto& [value, count] : counts)
                values.push_back(concat(value, " (", std::to_string(count), ")"));
            reason.details.emplace_back(
                values.empty() ? QT_TRANSLATE_NOOP("Phrase", "No free device for request %1 has %2.")
                               : QT_TRANSLATE_NOOP("Phrase", "The free devices for request %1 have %2: %3."),
                candidates.plan().choices[choice].name, values.empty() ? name.view() : api::bareName(name),
                listOf(values));
            tellOfOtherSpelling(reason, candidates, choice, name);
        }
    }
}

void nameFailingClause(Reason& reason, const DeviceTrouble& trouble)
{
    const Choice& choice = trouble.candidates.plan().choices[trouble.choice];
    const std::optional<ClauseMiss> miss = findClauseMiss(trouble.state, *choice.ask);
    if (!miss)
        return;
    reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "In request %1, no device of class %2 passes %3."), choice.name,
                            choice.ask->className, miss->clause);
    if (!miss->meantValue.empty())
        reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 Did you mean %2?"), reason.message,
                                concat("\"", miss->meantValue, "\""));
    if (!miss->values.empty())
        reason.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "The values of %1 are %2."), api::bareName(miss->key),
                                    listOf(miss->values));
    else if (!miss->key.isEmpty())
        reason.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "None of these devices has %1."), miss->key);
}

void tellOfMissingKey(Reason& reason, const DeviceTrouble& trouble)
{
    const Candidates& candidates = trouble.candidates;
    const std::vector<int>& stops = candidates.stopsOf(trouble.choice);
    const auto failing =
        std::ranges::find_if(stops, [&](int offer) { return candidates.at(trouble.choice, offer).failure != nullptr; });
    if (failing == stops.end())
        return;
    const std::string& key = candidates.at(trouble.choice, *failing).failure->missingKey;
    const std::optional<KeyMiss> miss =
        findKeyMiss(*trouble.podInfo.snapshot, *candidates.plan().choices[trouble.choice].ask, key);
    if (!miss)
        return;
    if (!miss->meantKey.empty())
        reason.details.emplace_back(
            QT_TRANSLATE_NOOP("Phrase", "No device of the class has %1 there. Did you mean %2?"), key, miss->meantKey);
    else
        reason.details.emplace_back(
            QT_TRANSLATE_NOOP("Phrase", "Devices of the class that have %1: %2 of %3. Guard it with %4."), key,
            miss->devicesWithKey, miss->devicesOfClass, miss->guard);
}

} // namespace

int choiceOf(const Reason& reason, const DeviceOutcome& outcome)
{
    const auto isOfReason = [&](int index) {
        const Choice& choice = outcome.plan->choices[index];
        return outcome.plan->claims[choice.claim].position == reason.claim && choice.request == reason.request;
    };
    if (outcome.choiceAtFault >= 0 && isOfReason(outcome.choiceAtFault))
        return outcome.choiceAtFault;
    for (int index = 0; outcome.plan && index < std::ssize(outcome.plan->choices); ++index) {
        if (isOfReason(index))
            return index;
    }
    return -1;
}

void explainDevices(Reason& reason, const DeviceTrouble& trouble)
{
    switch (reason.code) {
    case ReasonCode::SelectorError:
        tellOfMissingKey(reason, trouble);
        break;
    case ReasonCode::SelectorMatchesNothing:
        nameFailingClause(reason, trouble);
        break;
    case ReasonCode::NotEnoughDevices:
        tellOfFreeDevices(reason, trouble);
        break;
    case ReasonCode::DeviceTainted:
        nameTaints(reason, trouble);
        break;
    case ReasonCode::DevicesInUse:
        tellOfDevicesInUse(reason, trouble);
        tellOfFreeDevices(reason, trouble);
        break;
    case ReasonCode::CountersExhausted:
        nameOverlaps(reason, trouble);
        break;
    case ReasonCode::CapacityExhausted:
        nameHolders(reason, trouble, holdersOfSelected(trouble, reason));
        tellOfCapacity(reason, trouble);
        break;
    case ReasonCode::ConstraintUnsatisfied:
        tellOfConstraints(reason, trouble);
        break;
    default:
        break;
    }
}

} // namespace claimboard::engine
