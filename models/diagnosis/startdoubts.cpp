#include "diagnosis/startdoubts.h"

#include "api/ownership.h"
#include "diagnosis/kubelettroubles.h"
#include "inventory/drivers.h"

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

/// A device plugin goes by its resource.
std::set<Atom> devicePluginsOf(const api::PodSpec& spec)
{
    std::set<Atom> drivers;
    for (const auto& [name, amount] : spec.demand()) {
        if (api::isExtendedResource(name) && !amount.isZero())
            drivers.insert(name);
    }
    return drivers;
}

void addDriversOf(const api::Allocation& allocation, std::set<Atom>& drivers)
{
    for (const auto& result : allocation.results)
        drivers.insert(result.device.driver);
}

std::optional<Cause> downDriverOn(Atom name, const std::set<Atom>& drivers, const api::Snapshot& snapshot)
{
    const api::NodeEntry* node = snapshot.findNode(name);
    for (const Atom driver : drivers) {
        const DriverPresence presence = node ? driverOn(*node, driver) : DriverPresence();
        if (presence.state != DriverPresence::State::Down)
            continue;
        const std::string pod = presence.pod->key().toString();
        Cause cause(Reason{ReasonCode::PlacementDependent,
                           Phrase(QT_TRANSLATE_NOOP("Phrase", "Node %1 has room, but its driver's pod %2 is not "
                                                              "running. A pod that lands there cannot start."),
                                  name, pod),
                           {},
                           {presence.pod->ref()}});
        cause.fixes.push_back({.summary = Phrase(QT_TRANSLATE_NOOP("Phrase", "Read the log of pod %1."), pod),
                               .log = logOf(*presence.pod)});
        return cause;
    }
    return std::nullopt;
}

/// Those of its placements, and those with room that a driver's DaemonSet shows trouble on.
std::set<Atom> nodesToLookAt(const WorkloadReport& workload, const std::set<Atom>& drivers)
{
    std::set<Atom> nodes;
    for (const Placement& placement : workload.placements)
        nodes.insert(placement.node);
    for (const auto& entry : workload.judgedOn->table(api::kind::DaemonSet)) {
        const auto* daemonSet = api::objectAs<api::Workload>(entry.second.get());
        if (!daemonSet || daemonSet->readyReplicas >= daemonSet->replicas() ||
            std::ranges::none_of(drivers, [&](Atom driver) { return belongsToDriver(*daemonSet, driver); }))
            continue;
        for (const api::Pod* pod : api::podsOf(daemonSet->ref(), *workload.judgedOn)) {
            if (const std::optional<NodeAnswer> answer =
                    pod->isRunning() ? std::nullopt : workload.nodes.find(pod->spec.nodeName);
                answer && answer->mayFit())
                nodes.insert(answer->name);
        }
    }
    return nodes;
}

std::optional<Cause> doubtOfDrivers(const WorkloadReport& workload)
{
    std::set<Atom> drivers = devicePluginsOf(workload.podInfo->spec());
    for (const Placement& placement : workload.placements) {
        for (const ClaimAllocation& claim : placement.claims)
            addDriversOf(claim.allocation, drivers);
    }
    if (drivers.empty())
        return std::nullopt;
    for (const Atom node : nodesToLookAt(workload, drivers)) {
        if (std::optional<Cause> cause = downDriverOn(node, drivers, *workload.judgedOn))
            return cause;
    }
    return std::nullopt;
}

/// Only among its own pods, old and new, since another workload's may end and let go.
std::optional<Cause> doubtOfSharedVolumes(const WorkloadReport& workload)
{
    const auto* subject = api::objectAs<api::Workload>(workload.podInfo->subject.get());
    // The placements of several pod sets cannot be told apart.
    if (!subject || subject->podSets.size() > 1)
        return std::nullopt;
    for (const PodVolume& volume : workload.podInfo->volumes) {
        const auto namesIt = [&](const api::Volume& source) { return source.namesClaim(volume.claim->name); };
        if (volume.claim->spec.accessModes != api::AccessMode::ReadWriteOnce ||
            std::ranges::none_of(workload.podInfo->spec().volumes, namesIt))
            continue;
        std::set<Atom> nodes;
        for (const Placement& placement : workload.placements)
            nodes.insert(placement.node);
        for (const api::Pod* pod : api::podsOf(workload.workload, *workload.judgedOn)) {
            if (pod->occupiesNode() && std::ranges::any_of(pod->spec.volumes, namesIt))
                nodes.insert(pod->spec.nodeName);
        }
        if (nodes.size() > 1)
            return Reason{
                ReasonCode::NotModelled,
                Phrase(QT_TRANSLATE_NOOP("Phrase", "Its pods would be on several nodes and share volume claim "
                                                   "%1, which is ReadWriteOnce. With most drivers only "
                                                   "those on one node can start."),
                       volume.claim->name),
                {},
                {volume.claim->ref()}};
    }
    return std::nullopt;
}

void takeBack(WorkloadReport& workload, Cause doubt)
{
    workload.verdict = Verdict::Unknown;
    workload.atMost = workload.atMost.value_or(workload.fit);
    workload.fit -= std::ssize(workload.placements);
    workload.placements.clear();
    workload.more.reset();
    workload.surge.reset();
    workload.podSets.clear();
    workload.reasons.insert(workload.reasons.begin(), std::move(doubt));
}

std::set<Atom> driversHeldBy(const api::Pod& pod, const api::Snapshot& snapshot)
{
    std::set<Atom> drivers = devicePluginsOf(pod.spec);
    for (const std::string& name : pod.claimNames()) {
        if (const auto* claim = snapshot.find<api::ResourceClaim>(pod.ns, name); claim && claim->allocation)
            addDriversOf(*claim->allocation, drivers);
    }
    return drivers;
}

} // namespace

void doubtWhatMayNotStart(Report& report, const api::Snapshot& before)
{
    for (WorkloadReport& workload : report.workloads) {
        if (workload.verdict != Verdict::Fits || workload.placements.empty() || !workload.podInfo)
            continue;
        std::optional<Cause> doubt = doubtOfSharedVolumes(workload);
        if (doubt || (doubt = doubtOfDrivers(workload)))
            takeBack(workload, *std::move(doubt));
    }
    for (Eviction& eviction : report.evicted) {
        const auto* pod = before.find<api::Pod>(eviction.pod.ns, eviction.pod.name);
        if (!pod || eviction.returnsTo.isEmpty())
            continue;
        if (std::optional<Cause> doubt = downDriverOn(eviction.returnsTo, driversHeldBy(*pod, before), before)) {
            eviction.reason = static_cast<const Reason&>(*doubt);
            eviction.returnsTo = {};
        }
    }
}

SearchOptions withStartDoubts(SearchOptions options)
{
    options.review = doubtWhatMayNotStart;
    return options;
}

} // namespace claimboard::engine
