#include "cluster/sandbox/controllers.h"

#include "api/ownership.h"
#include "cluster/sandbox/claimcontroller.h"
#include "cluster/sandbox/domaincontroller.h"
#include "cluster/sandbox/garbagecollector.h"
#include "cluster/sandbox/podlifecycle.h"
#include "cluster/sandbox/poolstatus.h"
#include "cluster/sandbox/scheduler.h"
#include "cluster/sandbox/tainteviction.h"
#include "cluster/sandbox/workloadcontroller.h"

#include <algorithm>

namespace claimboard::cluster {

namespace {

/// A kubelet copies extended resources from its node's capacity to what is allocatable.
void offerExtendedResources(Value& node)
{
    const Value capacity = node["status"]["capacity"];
    Value allocatable = node["status"]["allocatable"];
    std::erase_if(allocatable.editMembers(), [&](const Value::Member& offered) {
        return api::isExtendedResource(offered.key) && !capacity.contains(offered.key);
    });
    for (const Value::Member& amount : capacity.members()) {
        if (api::isExtendedResource(amount.key) || !allocatable.contains(amount.key))
            allocatable.set(amount.key, amount.value);
    }
    if (!capacity.isNull())
        node.edit("status").set("allocatable", std::move(allocatable));
}

/// The node lifecycle controller takes the taint of a cordon away with the cordon.
void dropCordonTaint(Value& node)
{
    const auto isCordon = [](const Value& taint) { return taint["key"].atom() == api::cordonTaintKey; };
    if (!node["spec"]["unschedulable"].toBool() && std::ranges::any_of(node["spec"]["taints"].items(), isCordon))
        std::erase_if(node.edit("spec").edit("taints").editItems(), isCordon);
}

} // namespace

Controllers::Controllers(ObjectStore& store)
    : m_store(store)
{
}

void Controllers::settle(const api::SnapshotPtr& before, const std::stop_token& stop)
{
    if (m_store.snapshot() == before)
        return;
    api::SnapshotPtr seen = before;
    do {
        while (m_store.snapshot() != seen && !stop.stop_requested()) {
            const api::SnapshotPtr previous = std::exchange(seen, m_store.snapshot());
            react(seen->changesSince(*previous));
        }
    } while (schedulePods(m_store, before, stop));
}

void Controllers::react(const std::vector<api::ObjectChange>& changes)
{
    std::vector<api::ObjectPtr> removed;
    for (const api::ObjectChange& change : changes) {
        const api::ObjectRef ref = change.object().ref();
        if (!change.after && ref.kind != api::kind::Event)
            removed.push_back(change.before);
        else if (change.after && change.after->deleted != 0)
            finalize(m_store, ref);

        if (ref.kind == api::kind::Pod)
            reactToPod(change);
        else if (ref.kind == api::kind::Node)
            reactToNode(change);
        else if (ref.kind == api::kind::ResourceClaim || ref.kind == api::kind::ResourceClaimTemplate ||
                 ref.kind == api::kind::PodGroup)
            reactToClaimSource(change);
        else if (ref.kind == api::kind::DeviceTaintRule || ref.kind == api::kind::ResourceSlice)
            evictFor(ref);
        else if (ref.kind == api::kind::ResourcePoolStatusRequest && !change.before)
            answerPoolStatusRequest(m_store, ref);
        else if (ref.kind == api::kind::ComputeDomain)
            reconcileDomain(m_store, change);
        else if (api::objectAs<api::Workload>(change.after))
            m_staleWorkloads.insert(ref);
    }
    if (!removed.empty())
        collectGarbage(m_store, removed);
    for (const api::ObjectRef& workload : std::exchange(m_staleWorkloads, {}))
        reconcileWorkload(m_store, workload);
}

void Controllers::reactToPod(const api::ObjectChange& change)
{
    const api::Pod& pod = *api::objectAs<api::Pod>(&change.object());
    const bool isReplaced = change.before && change.after && change.before->uid != change.after->uid;
    for (const api::ObjectRef& workload : api::controllersOf(pod, *m_store.snapshot()))
        m_staleWorkloads.insert(workload);
    updateDomainMembers(m_store, pod);

    if (change.before && (!change.after || isReplaced || pod.isFinished() || pod.deleted != 0)) {
        for (const std::string& claim : api::objectAs<api::Pod>(change.before)->claimNames())
            releaseClaim(m_store, {api::kind::ResourceClaim, pod.ns, claim});
        finalize(m_store, {api::kind::PodGroup, pod.ns, pod.spec.podGroup});
    }
    if (isReplaced)
        collectGarbage(m_store, {change.before});
    if (!change.after || (change.before && !isReplaced && pod.isBound()))
        return;

    generateClaims(m_store, pod.ref());
    if (!pod.spec.gates.empty())
        markGated(m_store, pod.ref());
    else if (pod.isBound())
        admitBoundPod(m_store, pod.ref());
}

void Controllers::reactToNode(const api::ObjectChange& change)
{
    m_store.edit(change.object().ref(), offerExtendedResources);
    m_store.edit(change.object().ref(), dropCordonTaint);
    if (change.before && change.after && change.before->labels == change.after->labels)
        return;
    const api::SnapshotPtr snapshot = m_store.snapshot();
    for (const auto& entry : snapshot->table(api::kind::DaemonSet))
        m_staleWorkloads.insert(entry.second->ref());
}

void Controllers::reactToClaimSource(const api::ObjectChange& change)
{
    if (change.before && change.after)
        return;
    if (const auto group = api::objectAs<api::PodGroup>(change.before)) {
        for (const api::ClaimEntry& entry : group->claims)
            releaseClaim(m_store, {api::kind::ResourceClaim, group->ns, entry.resolvedName()});
    }
    const api::SnapshotPtr snapshot = m_store.snapshot();
    for (const api::Pod* pod : snapshot->podsReferringTo(change.object().ref())) {
        if (pod->isWaitingForNode())
            generateClaims(m_store, pod->ref());
    }
}

void Controllers::evictFor(const api::ObjectRef& ruleOrSlice)
{
    if (const api::Time next = evictTaintedPods(m_store, ruleOrSlice); next != 0)
        m_evictions[ruleOrSlice] = next;
    else
        m_evictions.erase(ruleOrSlice);
}

api::Time Controllers::nextEviction() const
{
    const auto next = std::ranges::min_element(m_evictions, {}, [](const auto& entry) { return entry.second; });
    return next != m_evictions.end() ? next->second : 0;
}

void Controllers::evictOverduePods()
{
    for (const auto& entry : std::exchange(m_evictions, {}))
        evictFor(entry.first);
}

} // namespace claimboard::cluster
