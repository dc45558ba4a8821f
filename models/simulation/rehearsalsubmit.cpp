// The changes of a Rehearsal that place workloads.

#include "simulation/rehearsal.h"

#include "api/codec/encode.h"
#include "api/ownership.h"
#include "base/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace claimboard::allocation {

namespace {

const std::vector<dra::ClaimEntry>* claimEntriesOf(const dra::Object& object)
{
    if (const auto* pod = dra::objectAs<dra::Pod>(&object))
        return &pod->spec.claims;
    if (const auto* workload = dra::objectAs<dra::Workload>(&object))
        return &workload->podSpec.claims;
    return nullptr;
}

std::set<dra::ObjectRef> claimsUsedBy(const std::vector<dra::ObjectPtr>& objects)
{
    std::set<dra::ObjectRef> used;
    for (const dra::ObjectPtr& object : objects) {
        const std::vector<dra::ClaimEntry>* entries = claimEntriesOf(*object);
        for (std::size_t index = 0; entries && index < entries->size(); ++index) {
            used.insert({dra::kind::ResourceClaim, object->ns, (*entries)[index].resolvedName()});
            used.insert({dra::kind::ResourceClaimTemplate, object->ns, (*entries)[index].templateName});
        }
    }
    return used;
}

/// A server creates a pod without its status. The claims made for it count only if they were submitted with it.
dra::ObjectPtr asCreated(const dra::Pod& pod, const dra::Snapshot& snapshot)
{
    const std::shared_ptr<dra::Pod> created = freshPod(pod);
    created->spec.nodeName = pod.spec.nodeName;
    for (std::size_t index = 0; index < pod.spec.claims.size(); ++index) {
        const std::optional<std::string>& generated = pod.spec.claims[index].generatedName;
        if (generated && snapshot.find<dra::ResourceClaim>(pod.ns, *generated))
            created->spec.claims[index].generatedName = generated;
    }
    return created;
}

} // namespace

Result<> Rehearsal::perform(const Submit& change)
{
    // Of two objects with one name, the later replaces the earlier.
    std::map<dra::ObjectRef, const dra::Object*> latest;
    for (const dra::ObjectPtr& object : change.objects)
        latest[object->ref()] = object.get();
    std::vector<dra::ObjectPtr> objects;
    std::ranges::copy_if(change.objects, std::back_inserter(objects), [&](const dra::ObjectPtr& object) {
        return latest[object->ref()] == object.get() || isStillToBeNamed(*object);
    });

    const dra::SnapshotPtr before = current();
    std::vector<const dra::Pod*> replaced;
    for (const dra::ObjectPtr& object : objects) {
        if (isStillToBeNamed(*object))
            continue;
        forgetEvicted(object->ref());
        if (const auto* pod = dra::objectAs<dra::Pod>(before->find(object->ref()).get()))
            replaced.push_back(pod);
        else if (dra::objectAs<dra::Workload>(object.get()))
            std::ranges::copy(before->podsReferringTo(object->ref()), std::back_inserter(replaced));
    }
    m_cluster.removePods(replaced);

    const std::set<dra::ObjectRef> used = claimsUsedBy(objects);
    for (const dra::ObjectPtr& object : objects)
        store(object, used.contains(object->ref()));
    m_cluster.implyNodes();
    for (const dra::ObjectPtr& object : objects) {
        if (const auto* rule = dra::objectAs<dra::DeviceTaintRule>(object.get()))
            evictFor(*rule);
    }
    bringBackEvicted();

    for (const dra::ObjectPtr& object : objects) {
        if (!isPlaceable(*object) || used.contains(object->ref()) || m_options.stop.stop_requested())
            continue;
        const auto* pod = dra::objectAs<dra::Pod>(object.get());
        dra::ObjectPtr subject = object;
        if (pod)
            subject = asCreated(*pod, *current());
        else if (!isStillToBeNamed(*object))
            subject = current()->find(object->ref());
        m_report.workloads.push_back(place(subject, change.replicas, m_options));
    }
    return {};
}

void Rehearsal::store(const dra::ObjectPtr& object, bool isUsedBySubmittedPod)
{
    if (const auto* claim = dra::objectAs<dra::ResourceClaim>(object.get())) {
        // Applying an unchanged claim again leaves it with the pods that it has.
        const auto* existing = m_cluster.current()->find<dra::ResourceClaim>(claim->ns, claim->name);
        const bool isUnchanged = existing && isUsedBySubmittedPod && !existing->reservedFor.empty() &&
                                 dra::encodeClaimSpec(existing->spec) == dra::encodeClaimSpec(claim->spec);
        if (!isUnchanged)
            m_cluster.deallocate(*claim);
    } else if (const auto* deviceClass = dra::objectAs<dra::DeviceClass>(object.get())) {
        // Of the classes behind one extended resource the newest counts.
        const std::shared_ptr<dra::DeviceClass> created = editableCopy(*deviceClass);
        const dra::ObjectPtr existing = m_cluster.current()->find(object->ref());
        created->created = existing ? existing->created : std::max(m_options.now, created->created);
        m_cluster.put(created);
    } else if (!dra::objectAs<dra::Pod>(object.get())) {
        m_cluster.put(object);
    }
}

Result<> Rehearsal::perform(const Scale& change)
{
    bringBackEvicted();
    const dra::SnapshotPtr snapshot = current();
    const auto existing = dra::objectAs<dra::Workload>(snapshot->find(change.workload));
    if (!existing)
        return notFound(change.workload, *snapshot);
    if (existing->kind == dra::kind::DaemonSet || change.replicas < maxReplicas)
        return Error::badInput(
            tr("%1 cannot be scaled to %2.").arg(toQString(existing->name), QString::number(change.replicas)));

    // Pods without a node go first and are placed afresh; then the newest go.
    std::vector<const dra::Pod*> pods = podsOf(change.workload, *snapshot);
    std::erase_if(pods, [](const dra::Pod* pod) { return pod->isFinished() || pod->deleted != 0; });
    std::ranges::stable_sort(pods, {}, [](const dra::Pod* pod) { return std::pair(!pod->isBound(), pod->created); });
    const std::int64_t bound = std::ranges::count_if(pods, &dra::Pod::isBound);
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
    const dra::ObjectPtr object = current()->find(change.object);
    if (!object)
        return notFound(change.object, *current());
    const auto* pod = dra::objectAs<dra::Pod>(object.get());
    const auto* claim = dra::objectAs<dra::ResourceClaim>(object.get());
    if (!(pod && pod->isWaitingForNode()) && !(claim && !claim->allocation))
        return Error::badInput(
            tr("%1 %2 is not waiting to be placed.").arg(toQString(object->kind), toQString(object->key().toString())));
    m_report.workloads.push_back(place(object, 1, m_options));
    return {};
}

} // namespace claimboard::allocation
