#include "simulation/clustermodel.h"

#include "api/impliednodes.h"
#include "api/ownership.h"
#include "base/text.h"
#include "simulation/controllers/podcreation.h"

#include <algorithm>
#include <map>

namespace claimboard::engine {

namespace {

template <typename T>
std::shared_ptr<T> newObject(Atom ns, const std::string& name, api::Time now)
{
    auto object = std::make_shared<T>();
    object->kind = T::staticKind();
    object->ns = ns;
    object->name = name;
    object->created = now;
    return object;
}

api::Consumer consumerFor(const api::Object& object)
{
    const api::ApiKind& kind = *api::findApiKind(object.kind);
    return {kind.name.group(), Atom(kind.plural), object.name, object.uid};
}

void reserve(api::ResourceClaim& claim, const api::Object& user)
{
    if (std::ranges::none_of(claim.reservedFor, [&](const api::Consumer& consumer) { return consumer.is(user); }))
        claim.reservedFor.push_back(consumerFor(user));
}

void noteGeneratedClaim(std::vector<api::ClaimEntry>& entries, const std::string& entryName,
                        const std::string& claimName)
{
    for (api::ClaimEntry& entry : entries) {
        if (entry.name == entryName && !entry.templateName.empty())
            entry.generatedName = claimName;
    }
}

} // namespace

ClusterModel::ClusterModel(api::SnapshotPtr snapshot)
    : m_snapshot(std::move(snapshot))
{
}

api::SnapshotPtr ClusterModel::current()
{
    flushBindings();
    if (m_hasChanges)
        m_snapshot = builder().build();
    m_hasChanges = false;
    return m_snapshot;
}

api::SnapshotBuilder& ClusterModel::builder()
{
    flushBindings();
    m_hasChanges = true;
    return m_builder ? *m_builder : m_builder.emplace(*m_snapshot);
}

void ClusterModel::put(api::ObjectPtr object)
{
    builder().put(std::move(object));
}

void ClusterModel::remove(const api::ObjectRef& ref)
{
    builder().remove(ref);
}

void ClusterModel::enable(api::Feature feature)
{
    api::Release release = current()->release();
    release.setGate(feature, api::Gate::On);
    builder().setRelease(release);
}

void ClusterModel::removePods(const std::vector<const api::Pod*>& pods)
{
    const api::SnapshotPtr before = current();
    std::map<const api::ResourceClaim*, std::vector<const api::Pod*>> leavers;
    for (const api::Pod* pod : pods) {
        remove(pod->ref());
        for (const api::Volume& volume : pod->spec.volumes) {
            if (volume.kind == api::Volume::Kind::Ephemeral)
                remove({api::kind::PersistentVolumeClaim, pod->ns, volume.claimName(pod->name)});
        }
        for (const std::string& name : pod->claimNames()) {
            if (const auto* claim = before->find<api::ResourceClaim>(pod->ns, name))
                leavers[claim].push_back(pod);
        }
    }

    for (const auto& entry : leavers) {
        const std::vector<const api::Pod*>& leaving = entry.second;
        const std::shared_ptr<api::ResourceClaim> claim = editableCopy(*entry.first);
        std::erase_if(claim->reservedFor, [&](const api::Consumer& consumer) {
            return std::ranges::any_of(leaving, [&](const api::Pod* pod) { return consumer.is(*pod); });
        });
        // A file may leave reservations out, so the pods that run with the claim count too.
        const bool isStillUsed = !claim->reservedFor.empty() ||
                                 std::ranges::any_of(before->podsReferringTo(claim->ref()), [&](const api::Pod* pod) {
                                     return pod->occupiesNode() && std::ranges::find(leaving, pod) == leaving.end();
                                 });
        const bool wasMadeForThem =
            std::ranges::any_of(leaving, [&](const api::Pod* pod) { return api::isOwnedBy(*claim, *pod); });

        if (isStillUsed)
            put(claim);
        else if (wasMadeForThem || claim->deleted != 0)
            remove(claim->ref());
        else
            deallocate(*claim);
    }
}

void ClusterModel::deallocate(const api::ResourceClaim& claim)
{
    const std::shared_ptr<api::ResourceClaim> released = editableCopy(claim);
    released->allocation.reset();
    released->reservedFor.clear();
    released->deviceStatuses.clear();
    put(released);
}

std::string ClusterModel::unusedName(api::GroupKind kind, Atom ns, const std::string& prefix)
{
    // The serial keeps apart the names given since m_snapshot was built.
    std::string name;
    do {
        name = concat(prefix, "-new-", std::to_string(++m_serial));
    } while (m_snapshot->find({kind, ns, name}));
    return name;
}

void ClusterModel::bind(std::shared_ptr<const PodInfo> podInfo, std::vector<Placement> placements)
{
    if (placements.empty())
        return;
    flushBindings();
    m_unboundPod = std::move(podInfo);
    m_unboundPlacements = std::move(placements);
}

void ClusterModel::flushBindings()
{
    if (const std::shared_ptr<const PodInfo> podInfo = std::exchange(m_unboundPod, nullptr))
        bindNow(*podInfo, std::exchange(m_unboundPlacements, {}));
}

void ClusterModel::bindVolumes(const PodInfo& podInfo, const api::Pod& pod, const Placement& placement)
{
    for (const VolumeBinding& binding : placement.volumes) {
        const PodVolume& wanted = podInfo.volumes[binding.position];
        const api::Volume& source = *std::ranges::find(pod.spec.volumes, wanted.name, &api::Volume::name);
        const std::shared_ptr<api::PersistentVolumeClaim> claim = editableCopy(*wanted.claim);
        const std::shared_ptr<api::PersistentVolume> volume = editableCopy(*binding.volume);
        if (volume->name.empty())
            volume->handle = volume->name = unusedName(api::kind::PersistentVolume, {}, "volume");
        if (source.kind == api::Volume::Kind::Ephemeral)
            claim->owners = {pod.asController()};
        claim->name = source.claimName(pod.name);
        claim->phase = api::PersistentVolumeClaim::Phase::Bound;
        claim->volumeName = volume->name;
        volume->claim = {claim->kind, claim->name, claim->uid};
        volume->claimNamespace = claim->ns;
        volume->isAvailable = false;
        put(claim);
        put(volume);
    }
}

void ClusterModel::bindNow(const PodInfo& podInfo, const std::vector<Placement>& placements)
{
    const api::SnapshotPtr& before = podInfo.snapshot;
    const api::Object& subject = *podInfo.subject;
    const auto* existingGroup = before->find<api::PodGroup>(subject.ns, podInfo.pod->spec.podGroup);
    const std::shared_ptr<api::PodGroup> group = existingGroup ? editableCopy(*existingGroup) : nullptr;
    std::vector<std::shared_ptr<api::ResourceClaim>> claims(podInfo.claims.size() + 1);
    std::vector<api::ObjectPtr> made;
    const auto* namesake = before->find<api::Pod>(subject.ns, podInfo.pod->name);
    const bool isNameTaken = namesake && namesake->isBound();
    const bool isNumbered = subject.kind != api::kind::Pod && api::controllerKindOf(*podInfo.pod) &&
                            api::controllerKindOf(*podInfo.pod)->pods == api::WorkloadKind::Pods::Numbered;

    for (const Placement& placement : placements) {
        const bool isFirst = &placement == &placements.front();
        std::shared_ptr<api::Pod> pod = editableCopy(*podInfo.pod);
        if (!isFirst || subject.kind != api::kind::Pod || isStillToBeNamed(*pod) || isNameTaken) {
            pod->name = isNumbered ? replicaAfter(*podInfo.pod, &placement - placements.data())->name
                                   : unusedName(api::kind::Pod, subject.ns, subject.name);
            pod->uid = {};
            pod->created = podInfo.now;
        }
        pod->spec.nodeName = placement.node;
        pod->phase = api::Pod::Phase::Running;
        pod->isReady = true;
        pod->started = podInfo.now;
        pod->nominatedNode = {};
        if (pod->extras->refusal)
            pod->extras.edit().refusal.reset();
        pod->claimCharges = placement.claimCharges;

        for (std::size_t index = 0; index < placement.claims.size(); ++index) {
            const PodClaim* ask = index < podInfo.claims.size() ? &podInfo.claims[index] : nullptr;
            const bool isOfGroup = ask && group && ask->sharing == PodClaim::Sharing::PodGroup;
            const api::Object& user = isOfGroup ? static_cast<const api::Object&>(*group) : *pod;
            const auto* source = ask ? api::objectAs<api::ResourceClaim>(ask->source.get()) : nullptr;
            const std::string& entryName = placement.claims[index].name;

            std::shared_ptr<api::ResourceClaim>& claim = claims[index];
            if (isFirst && source) {
                made.push_back(claim = editableCopy(*source));
                if (isStillToBeNamed(*source))
                    claim->name = unusedName(api::kind::ResourceClaim, subject.ns, source->name);
            } else if (isFirst || !ask || ask->sharing == PodClaim::Sharing::OnePerPod) {
                claim = newObject<api::ResourceClaim>(
                    subject.ns, unusedName(api::kind::ResourceClaim, subject.ns, entryName), podInfo.now);
                claim->spec = ask ? *ask->spec : api::ClaimSpec();
                claim->owners = {user.asController()};
                made.push_back(claim);
            }
            claim->allocation = placement.claims[index].allocation;
            reserve(*claim, user);

            if (!ask)
                pod->extras.edit().extendedResourceClaim = claim->name;
            else if (podInfo.isAboutLoneClaim())
                pod->spec.claims = {{entryName, claim->name}};
            noteGeneratedClaim(pod->spec.claims, entryName, claim->name);
            if (isOfGroup)
                noteGeneratedClaim(group->claims, entryName, claim->name);
        }
        bindVolumes(podInfo, *pod, placement);
        made.push_back(std::move(pod));
    }

    if (group)
        put(group);
    for (api::ObjectPtr& object : made)
        put(std::move(object));
}

void ClusterModel::implyNodes()
{
    for (api::ObjectPtr& node : api::nodesToImply(*current()))
        put(std::move(node));
}

bool isStillToBeNamed(const api::Object& object)
{
    return object.name.ends_with('-');
}

} // namespace claimboard::engine
