// The changes of a Rehearsal that place workloads.

#include "simulation/rehearsal.h"

#include "api/codec/encode.h"
#include "api/ownership.h"
#include "base/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace claimboard::engine {

namespace {

const std::vector<api::ClaimEntry>* claimEntriesOf(const api::Object& object)
{
    if (const auto* pod = api::objectAs<api::Pod>(&object))
        return &pod->spec.claims;
    if (const auto* workload = api::objectAs<api::Workload>(&object))
        return &workload->podSpec.claims;
    return nullptr;
}

std::set<api::ObjectRef> claimsUsedBy(const std::vector<api::ObjectPtr>& objects)
{
    std::set<api::ObjectRef> used;
    for (const api::ObjectPtr& object : objects) {
        const std::vector<api::ClaimEntry>* entries = claimEntriesOf(*object);
        for (std::size_t index = 0; entries && index < entries->size(); ++index) {
            used.insert({api::kind::ResourceClaim, object->ns, (*entries)[index].resolvedName()});
            used.insert({api::kind::ResourceClaimTemplate, object->ns, (*entries)[index].templateName});
        }
    }
    return used;
}

/// A server creates a pod without its status. The claims made for it count only if they were submitted with it.
api::ObjectPtr asCreated(const api::Pod& pod, const api::Snapshot& snapshot)
{
    const std::shared_ptr<api::Pod> created = freshPod(pod);
    created->spec.nodeName = pod.spec.nodeName;
    for (std::size_t index = 0; index < pod.spec.claims.size(); ++index) {
        const std::optional<std::string>& generated = pod.spec.claims[index].generatedName;
        if (generated && snapshot.find<api::ResourceClaim>(pod.ns, *generated))
            created->spec.claims[index].generatedName = generated;
    }
    return created;
}

} // namespace

Result<> Rehearsal::perform(const Submit& change)
{
    // Of two objects with one name, the later replaces the earlier.
    std::map<api::ObjectRef, const api::Object*> latest;
    for (const api::ObjectPtr& object : change.objects)
        latest[object->ref()] = object.get();
    std::vector<api::ObjectPtr> objects;
    std::ranges::copy_if(change.objects, std::back_inserter(objects), [&](const api::ObjectPtr& object) {
        return latest[object->ref()] == object.get() || isStillToBeNamed(*object);
    });

    const api::SnapshotPtr before = current();
    std::vector<const api::Pod*> replaced;
    for (const api::ObjectPtr& object : objects) {
        if (isStillToBeNamed(*object))
            continue;
        forgetEvicted(object->ref());
        if (const auto* pod = api::objectAs<api::Pod>(before->find(object->ref()).get()))
            replaced.push_back(pod);
        else if (api::objectAs<api::Workload>(object.get()))
            std::ranges::copy(before->podsReferringTo(object->ref()), std::back_inserter(replaced));
    }
    m_cluster.removePods(replaced);

    const std::set<api::ObjectRef> used = claimsUsedBy(objects);
    for (const api::ObjectPtr& object : objects)
        store(object, used.contains(object->ref()));
    m_cluster.implyNodes();
    for (const api::ObjectPtr& object : objects) {
        if (const auto* rule = api::objectAs<api::DeviceTaintRule>(object.get()))
            evictFor(*rule);
    }
    bringBackEvicted();

    for (const api::ObjectPtr& object : objects) {
        if (!isPlaceable(*object) || used.contains(object->ref()) || m_options.stop.stop_requested())
            continue;
        const auto* pod = api::objectAs<api::Pod>(object.get());
        api::ObjectPtr subject = object;
        if (pod)
            subject = asCreated(*pod, *current());
        else if (!isStillToBeNamed(*object))
            subject = current()->find(object->ref());
        m_report.workloads.push_back(place(subject, change.replicas, m_options));
    }
    return {};
}

void Rehearsal::store(const api::ObjectPtr& object, bool isUsedBySubmittedPod)
{
    if (const auto* claim = api::objectAs<api::ResourceClaim>(object.get())) {
        // Applying an unchanged claim again leaves it with the pods that it has.
        const auto* existing = m_cluster.current()->find<api::ResourceClaim>(claim->ns, claim->name);
        const bool isUnchanged = existing && isUsedBySubmittedPod && !existing->reservedFor.empty() &&
                                 api::encodeClaimSpec(existing->spec) == api::encodeClaimSpec(claim->spec);
        if (!isUnchanged)
            m_cluster.deallocate(*claim);
    } else if (const auto* deviceClass = api::objectAs<api::DeviceClass>(object.get())) {
        // Of the classes behind one extended resource the newest counts.
        const std::shared_ptr<api::DeviceClass> created = editableCopy(*deviceClass);
        const api::ObjectPtr existing = m_cluster.current()->find(object->ref());
        created->created = existing ? existing->created : std::max(m_options.now, created->created);
        m_cluster.put(created);
    } else if (!api::objectAs<api::Pod>(object.get())) {
        m_cluster.put(object);
    }
}

Result<> Rehearsal::perform(const Scale& change)
{
    bringBackEvicted();
    const api::SnapshotPtr snapshot = current();
    const auto existing = api::objectAs<api::Workload>(snapshot->find(change.workload));
    if (!existing)
        return notFound(change.workload, *snapshot);
    if (existing->kind == api::kind::DaemonSet || change.replicas < maxReplicas)
        return Error::badInput(
            tr("%1 cannot be scaled to %2.").arg(toQString(existing->name), QString::number(change.replicas)));

    // Pods without a node go first and are placed afresh; then the newest go.
    std::vector<const api::Pod*> pods = podsOf(change.workload, *snapshot);
    std::erase_if(pods, [](const api::Pod* pod) { return pod->isFinished() || pod->deleted != 0; });
    std::ranges::stable_sort(pods, {}, [](const api::Pod* pod) { return std::pair(!pod->isBound(), pod->created); });
    const std::int64_t bound = std::ranges::count_if(pods, &api::Pod::isBound);
    const std::int64_t kept = change.replicas == maxReplicas ? bound : std::min(bound, change.replicas);
    m_cluster.removePods({pods.begin() + kept, pods.end()});

    WorkloadReport report =
        place(existing, change.replicas == maxReplicas ? maxReplicas : change.replicas - kept, m_options);
    report.wanted = change.replicas;
    report.fit += kept;
    m_report.workloads.push_back(std::move(report));
    return {};
}

Result<> Rehearsal::perform(const Retry& change)
{
    bringBackEvicted();
    const api::ObjectPtr object = current()->find(change.object);
    if (!object)
        return notFound(change.object, *current());
    const auto* pod = api::objectAs<api::Pod>(object.get());
    const auto* claim = api::objectAs<api::ResourceClaim>(object.get());
    if (!(pod && pod->isWaitingForNode()) && !(claim && !claim->allocation))
        return Error::badInput(
            tr("%1 %2 is not waiting to be placed.").arg(toQString(object->kind), toQString(object->key().toString())));
    m_report.workloads.push_back(place(object, 1, m_options));
    return {};
}

} // namespace claimboard::engine
