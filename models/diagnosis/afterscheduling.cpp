#include "diagnosis/afterscheduling.h"

#include "diagnosis/domaintroubles.h"
#include "diagnosis/driverchain.h"
#include "diagnosis/kubelettroubles.h"
#include "inventory/drivers.h"
#include "scheduler/wording.h"

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

std::vector<const api::ResourceClaim*> existingClaimsOf(const api::Snapshot& snapshot, const api::Pod& pod)
{
    std::vector<const api::ResourceClaim*> claims;
    for (const std::string& name : pod.claimNames()) {
        if (const auto* claim = snapshot.find<api::ResourceClaim>(pod.ns, name))
            claims.push_back(claim);
    }
    return claims;
}

/// The conditions that are True for a device, or those that are not.
std::vector<std::string> conditionsThatAre(bool areTrue, const std::vector<Atom>& types,
                                           const api::ResourceClaim& claim, const api::DeviceResult& result)
{
    const auto status = std::ranges::find_if(claim.deviceStatuses, [&](const api::DeviceStatus& one) {
        return one.device == result.device && one.shareId == result.shareId;
    });
    std::vector<std::string> found;
    for (const Atom type : types) {
        const api::StatusCondition* condition =
            status != claim.deviceStatuses.end() ? api::findCondition(status->conditions, type) : nullptr;
        if ((condition && condition->isTrue()) == areTrue)
            found.push_back(type.string());
    }
    return found;
}

std::optional<Reason> bindingTrouble(const api::ResourceClaim& claim, const api::Allocation& allocation,
                                     const api::DeviceResult& result, api::Time now)
{
    const std::vector<std::string> awaited = conditionsThatAre(false, result.bindingConditions, claim, result);
    const std::vector<std::string> failed = conditionsThatAre(true, result.bindingFailureConditions, claim, result);
    Reason reason{.code = ReasonCode::BindingConditionsPending, .subjects = {claim.ref()}};
    if (!failed.empty()) {
        reason.message =
            Phrase(QT_TRANSLATE_NOOP(
                       "Phrase", "Device %1 of claim %2 reports %3, so the scheduler will release it and try again."),
                   result.device.toString(), claim.name, listOf(failed));
        return reason;
    }
    if (awaited.empty())
        return std::nullopt;

    reason.message = Phrase(
        QT_TRANSLATE_NOOP("Phrase", "Claim %1 has device %2, and the scheduler waits for its driver to report %3."),
        claim.name, result.device.toString(), listOf(awaited));
    if (const api::Time left = allocation.time + defaultBindingTimeout - now;
        allocation.time != 0 && now != 0 && left > 0)
        reason.details.push_back(
            Phrase(QT_TRANSLATE_N_NOOP("Phrase", "By default it gives up in %n minute(s), and allocates again."))
                .withCount(std::max<api::Time>(left / 60, 1)));
    return reason;
}

/// Those that the kubelet calls for that operation.
std::set<Atom> driversOf(const std::vector<const api::ResourceClaim*>& claims, std::string_view operation)
{
    std::set<Atom> drivers;
    for (const api::ResourceClaim* claim : claims) {
        for (std::size_t index = 0; claim->allocation && index < claim->allocation->results.size(); ++index) {
            if (const api::DeviceResult& result = claim->allocation->results[index]; result.needsDriverFor(operation))
                drivers.insert(result.device.driver);
        }
    }
    return drivers;
}

/// What the kubelet or the container runtime said when it could not give the pod its devices.
std::string preparationFailure(const api::Snapshot& snapshot, const api::Pod& pod)
{
    if (const auto wait = std::ranges::find_if(pod.waits, namesCdiDevice, &api::ContainerWait::message);
        wait != pod.waits.end())
        return wait->message;

    // A pod that has got as far as pulling images is past preparation, whatever its old events say.
    const bool isBeingCreated =
        pod.phase == api::Pod::Phase::Pending && std::ranges::all_of(pod.waits, &api::ContainerWait::isRoutine);
    const api::Event* event = isBeingCreated ? snapshot.findEvent(pod, "FailedPrepareDynamicResources") : nullptr;
    return event ? event->message : std::string();
}

void addPreparationTroubles(std::vector<Cause>& reasons, const api::Snapshot& snapshot, const api::Pod& pod,
                            const std::set<Atom>& drivers)
{
    const api::NodeEntry& node = *snapshot.findNode(pod.spec.nodeName);
    const api::ObjectRef nodeRef{api::kind::Node, {}, node.name.string()};
    if (const std::string failure = preparationFailure(snapshot, pod); !failure.empty()) {
        std::vector<std::string> names;
        for (const Atom driver : drivers) {
            if (drivers.size() == 1 || failure.find(driver.view()) != std::string::npos)
                names.push_back(driver.string());
        }
        reasons.emplace_back(Reason{
            ReasonCode::PrepareFailed,
            names.empty()
                ? Phrase(
                      QT_TRANSLATE_NOOP("Phrase", "Allocation worked, but node %1 could not prepare the devices: %2"),
                      node.name, failure)
                : Phrase(QT_TRANSLATE_NOOP(
                             "Phrase", "Allocation worked, but driver %1 on node %2 could not prepare the devices: %3"),
                         listOf(names), node.name, failure),
            {},
            {nodeRef}});
        for (const std::string& name : names) {
            if (driverOn(node, Atom(name)).state != DriverPresence::State::Down)
                traceDriver(reasons.back(), snapshot, Atom(name), &node);
        }
    }
    for (const Atom driver : drivers) {
        const DriverPresence presence = driverOn(node, driver);
        if (presence.state == DriverPresence::State::Down && pod.phase == api::Pod::Phase::Pending &&
            presence.pod != &pod) {
            reasons.emplace_back(Reason{
                ReasonCode::DriverNotRunning,
                Phrase(QT_TRANSLATE_NOOP(
                           "Phrase",
                           "Pod %1 of driver %2 is not running on node %3 (%4), so the devices cannot be prepared."),
                       presence.pod->key().toString(), driver, node.name, presence.trouble),
                {},
                {presence.pod->ref(), nodeRef}});
            traceDriverPod(reasons.back(), snapshot, *presence.pod);
        }
    }
}

void addTerminationTroubles(std::vector<Cause>& reasons, const api::Snapshot& snapshot, const api::Pod& pod,
                            const std::set<Atom>& drivers)
{
    const api::NodeEntry& node = *snapshot.findNode(pod.spec.nodeName);
    for (const Atom driver : drivers) {
        const auto isOfDriver = [&](const api::Pool& pool) { return pool.id.driver == driver && !pool.slices.empty(); };
        const bool publishes =
            snapshot.mayLack(api::kind::ResourceSlice) ||
            std::ranges::any_of(node.pools, [&](const api::PoolPtr& pool) { return isOfDriver(*pool); }) ||
            std::any_of(snapshot.widePools().begin(), snapshot.widePools().end(),
                        [&](const auto& entry) { return isOfDriver(*entry.second); });
        const DriverPresence::State state = driverOn(node, driver).state;
        if (state == DriverPresence::State::Running || (state == DriverPresence::State::Unknown && publishes))
            continue;
        Cause& cause = reasons.emplace_back(Reason{
            ReasonCode::DriverNotRunning,
            Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod is terminating, and probably waits for driver %1, which is "
                                               "gone from node %2, to release its devices."),
                   driver, node.name),
            {Phrase(QT_TRANSLATE_NOOP(
                "Phrase",
                "Deleting the pod by force can hand its device to another pod while its container still runs."))}});
        cause.fixes.push_back(
            {Phrase(QT_TRANSLATE_NOOP("Phrase", "Restore driver %1 on node %2."), driver, node.name)});
    }
}

} // namespace

std::vector<Cause> bindingTroubles(const api::Snapshot& snapshot, const api::Pod& pod, api::Time now)
{
    std::vector<Cause> reasons;
    for (const api::ResourceClaim* claim : existingClaimsOf(snapshot, pod)) {
        for (std::size_t index = 0; claim->allocation && index < claim->allocation->results.size(); ++index) {
            if (std::optional<Reason> reason =
                    bindingTrouble(*claim, *claim->allocation, claim->allocation->results[index], now))
                reasons.emplace_back(std::move(*reason));
        }
    }
    return reasons;
}

std::vector<Cause> nodeTroubles(const api::Snapshot& snapshot, const api::Pod& pod)
{
    std::vector<Cause> reasons;
    const std::set<Atom> drivers = driversOf(existingClaimsOf(snapshot, pod),
                                             pod.deleted != 0 ? "NodeUnprepareResources" : "NodePrepareResources");
    if (pod.deleted != 0)
        addTerminationTroubles(reasons, snapshot, pod, drivers);
    else
        addPreparationTroubles(reasons, snapshot, pod, drivers);
    blameUnreadyDomain(reasons, snapshot, pod);

    for (const api::DeviceHealth& health : pod.health) {
        if (health.state != api::DeviceHealth::State::Unhealthy)
            continue;
        Reason reason{ReasonCode::DeviceUnhealthy,
                      Phrase(QT_TRANSLATE_NOOP("Phrase", "Device %1 of claim %2 on node %3 is unhealthy."),
                             health.resourceId, health.entryName, pod.spec.nodeName)};
        if (!health.message.empty())
            reason.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "The driver says: %1"), health.message);
        reason.details.emplace_back(QT_TRANSLATE_NOOP(
            "Phrase",
            "Kubernetes neither evicts the pod nor avoids the device for that. A taint on the device does both."));
        if (std::ranges::find(reasons, reason.message, &Reason::message) == reasons.end())
            reasons.emplace_back(std::move(reason));
    }
    return reasons;
}

} // namespace claimboard::engine
