#include "cluster/sandbox/controllers.h"

#include "cluster/sandbox/claimcontroller.h"
#include "cluster/sandbox/garbagecollector.h"
#include "cluster/sandbox/podlifecycle.h"
#include "cluster/sandbox/records.h"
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
        return dra::isExtendedResource(offered.key) && !capacity.contains(offered.key);
    });
    for (const Value::Member& amount : capacity.members()) {
        if (dra::isExtendedResource(amount.key) || !allocatable.contains(amount.key))
            allocatable.set(amount.key, amount.value);
    }
    if (!capacity.isNull())
        node.edit("status").set("allocatable", std::move(allocatable));
}

/// As the real controller does, it counts results, and knows nothing of taints, shares or counters.
Value countPool(const dra::Pool& pool)
{
    const std::vector<const dra::ResourceSlice*> slices = pool.currentSlices();
    std::int64_t total = 0;
    for (const dra::ResourceSlice* slice : slices)
        total += std::ssize(slice->devices);
    const std::int64_t allocated = std::ssize(pool.holds);
    Value status = Value::object({{"driver", pool.id.driver},
                                  {"poolName", pool.id.name},
                                  {"generation", pool.newestGeneration()},
                                  {"resourceSliceCount", std::ssize(slices)},
                                  {"totalDevices", total},
                                  {"allocatedDevices", allocated},
                                  {"availableDevices", std::max<std::int64_t>(total - allocated, 0)},
                                  {"unavailableDevices", 0}});
    if (const Atom node = slices.front()->reach.node; !node.isEmpty())
        status.set("nodeName", node);
    return status;
}

void answerPoolStatusRequest(ObjectStore& store, const dra::ObjectRef& ref)
{
    const dra::SnapshotPtr snapshot = store.snapshot();
    store.edit(ref, [&](Value& request) {
        const Value& spec = request["spec"];
        Value status = Value::object({{"pools", Value::array()}});
        std::int64_t count = 0;
        for (const auto& [id, pool] : snapshot->pools()) {
            const bool isAsked = id.driver == spec["driver"].text() &&
                                 (spec["poolName"].text().empty() || id.name == spec["poolName"].text());
            if (isAsked && !pool->slices.empty() && ++count <= spec["limit"].toInt())
                status.edit("pools").append(countPool(*pool));
        }
        status.set("poolCount", count);
        setCondition(status, {"Complete", true, "CalculationComplete"}, store.now());
        request.set("status", std::move(status));
    });
}

} // namespace

Controllers::Controllers(ObjectStore& store)
    : m_store(store)
{
}

void Controllers::settle(const dra::SnapshotPtr& before, const std::stop_token& stop)
{
    if (m_store.snapshot() == before)
        return;
    dra::SnapshotPtr seen = before;
    do {
        while (m_store.snapshot() != seen && !stop.stop_requested()) {
            const dra::SnapshotPtr previous = std::exchange(seen, m_store.snapshot());
            react(seen->changesSince(*previous));
        }
    } while (schedulePods(m_store, before, stop));
}

void Controllers::react(const std::vector<dra::ObjectChange>& changes)
{
    std::vector<dra::ObjectPtr> removed;
    for (const dra::ObjectChange& change : changes) {
        const dra::ObjectRef ref = change.object().ref();
        if (!change.after && ref.kind != dra::kind::Event)
            removed.push_back(change.before);
        else if (change.after && change.after->deleted != 0)
            finalize(m_store, ref);

        if (ref.kind == dra::kind::Pod)
            reactToPod(change);
        else if (ref.kind == dra::kind::Node)
            reactToNode(change);
        else if (ref.kind == dra::kind::ResourceClaim || ref.kind == dra::kind::ResourceClaimTemplate ||
                 ref.kind == dra::kind::PodGroup)
            reactToClaimSource(change);
        else if (ref.kind == dra::kind::DeviceTaintRule || ref.kind == dra::kind::ResourceSlice)
            evictFor(ref);
        else if (ref.kind == dra::kind::ResourcePoolStatusRequest && !change.before)
            answerPoolStatusRequest(m_store, ref);
        else if (dra::objectAs<dra::Workload>(change.after))
            m_staleWorkloads.insert(ref);
    }
    if (!removed.empty())
        collectGarbage(m_store, removed);
    for (const dra::ObjectRef& workload : std::exchange(m_staleWorkloads, {}))
        reconcileWorkload(m_store, workload);
}

void Controllers::reactToPod(const dra::ObjectChange& change)
{
    const dra::Pod& pod = *dra::objectAs<dra::Pod>(&change.object());
    const bool isReplaced = change.before && change.after && change.before->uid != change.after->uid;
    if (const std::optional<dra::ObjectRef> workload = pod.workload())
        m_staleWorkloads.insert(*workload);

    if (change.before && (!change.after || isReplaced || pod.isFinished() || pod.deleted != 0)) {
        for (const std::string& claim : dra::objectAs<dra::Pod>(change.before)->claimNames())
            releaseClaim(m_store, {dra::kind::ResourceClaim, pod.ns, claim});
        finalize(m_store, {dra::kind::PodGroup, pod.ns, pod.spec.podGroup});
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

void Controllers::reactToNode(const dra::ObjectChange& change)
{
    m_store.edit(change.object().ref(), offerExtendedResources);
    if (change.before && change.after && change.before->labels == change.after->labels)
        return;
    const dra::SnapshotPtr snapshot = m_store.snapshot();
    for (const auto& entry : snapshot->table(dra::kind::DaemonSet))
        m_staleWorkloads.insert(entry.second->ref());
}

void Controllers::reactToClaimSource(const dra::ObjectChange& change)
{
    if (change.before && change.after)
        return;
    if (const auto group = dra::objectAs<dra::PodGroup>(change.before)) {
        for (const dra::ClaimEntry& entry : group->claims)
            releaseClaim(m_store, {dra::kind::ResourceClaim, group->ns, entry.resolvedName()});
    }
    const dra::SnapshotPtr snapshot = m_store.snapshot();
    for (const dra::Pod* pod : snapshot->podsReferringTo(change.object().ref())) {
        if (pod->isWaitingForNode())
            generateClaims(m_store, pod->ref());
    }
}

void Controllers::evictFor(const dra::ObjectRef& ruleOrSlice)
{
    if (const dra::Time next = evictTaintedPods(m_store, ruleOrSlice); next != 0)
        m_evictions[ruleOrSlice] = next;
    else
        m_evictions.erase(ruleOrSlice);
}

dra::Time Controllers::nextEviction() const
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
