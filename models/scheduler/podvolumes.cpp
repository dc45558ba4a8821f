#include "scheduler/podvolumes.h"

#include "scheduler/visibility.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

std::shared_ptr<const api::PersistentVolumeClaim> claimFromTemplate(const api::ObjectRef& ref,
                                                                    const api::VolumeClaimSpec& spec)
{
    auto claim = std::make_shared<api::PersistentVolumeClaim>();
    claim->kind = ref.kind;
    claim->ns = ref.ns;
    claim->name = ref.name;
    claim->spec = spec;
    return claim;
}

Reason missingObject(const api::Snapshot& snapshot, const api::ObjectRef& ref)
{
    if (snapshot.mayLack(ref.kind))
        return notVisible(snapshot, ref.kind);
    return {ReasonCode::VolumeNotFound,
            ref.ns.isEmpty() ? Phrase(QT_TRANSLATE_NOOP("Phrase", "Persistent volume %1 does not exist."), ref.name)
                             : Phrase(QT_TRANSLATE_NOOP("Phrase", "Volume claim %1 does not exist in namespace %2."),
                                      ref.name, ref.ns),
            {},
            {ref}};
}

std::optional<Reason> faultOf(const api::PersistentVolumeClaim& claim, const api::Volume& source, const api::Pod& pod,
                              bool isMadeUp)
{
    const auto fault = [&](const char* message) {
        return Reason{ReasonCode::VolumeUnavailable, Phrase(message, claim.name), {}, {claim.ref()}};
    };
    if (claim.deleted != 0)
        return fault(QT_TRANSLATE_NOOP("Phrase", "Volume claim %1 is being deleted."));
    if (claim.phase == api::PersistentVolumeClaim::Phase::Lost)
        return fault(QT_TRANSLATE_NOOP("Phrase", "Volume claim %1 has lost its volume."));
    if (source.kind == api::Volume::Kind::Ephemeral && !isMadeUp && !api::isOwnedBy(claim, pod))
        return fault(QT_TRANSLATE_NOOP(
            "Phrase", "Volume claim %1 has the name that an ephemeral volume needs, and was not made for this pod."));
    return std::nullopt;
}

bool isKeptFor(const api::PersistentVolume& volume, const api::PersistentVolumeClaim& claim)
{
    // A volume that was released still names its last claim, by a UID that a new one does not have.
    const bool wasReleased =
        !volume.claim->uid.isEmpty() && claim.phase == api::PersistentVolumeClaim::Phase::NotCreated;
    return volume.claimNamespace == claim.ns && api::isSameObject(volume.claim->name, volume.claim->uid, claim) &&
           !wasReleased;
}

std::optional<Reason> takenByAnother(const api::PersistentVolume& volume, const api::PersistentVolumeClaim& claim)
{
    if (!volume.claim || claim.phase == api::PersistentVolumeClaim::Phase::Bound || isKeptFor(volume, claim))
        return std::nullopt;
    return Reason{
        ReasonCode::VolumeUnavailable,
        Phrase(QT_TRANSLATE_NOOP("Phrase", "Volume claim %1 names volume %2, which belongs to another claim."),
               claim.name, volume.name),
        {},
        {claim.ref(), volume.ref()}};
}

} // namespace

std::vector<PodVolume> resolveVolumes(const api::Pod& pod, const api::Snapshot& snapshot, std::vector<Reason>& faults)
{
    std::vector<PodVolume> volumes;
    for (const api::Volume& source : pod.spec.volumes) {
        const api::ObjectRef ref{api::kind::PersistentVolumeClaim, pod.ns, source.claimName(pod.name)};
        if (ref.name.empty() ||
            std::ranges::any_of(volumes, [&](const PodVolume& known) { return known.claim->name == ref.name; }))
            continue;
        PodVolume volume{source.name, api::objectAs<api::PersistentVolumeClaim>(snapshot.find(ref))};
        volume.isPerPod = !volume.claim && source.claimTemplate;
        if (volume.isPerPod)
            volume.claim = claimFromTemplate(ref, *source.claimTemplate);

        // A StatefulSet's pod takes the claim that is there, with whatever volume it has.
        const bool mayExistUnseen =
            source.kind == api::Volume::Kind::PerReplica && volume.isPerPod && snapshot.mayLack(ref.kind);
        std::optional<Reason> fault = volume.claim && !mayExistUnseen
                                          ? faultOf(*volume.claim, source, pod, volume.isPerPod)
                                          : missingObject(snapshot, ref);
        if (!fault && !volume.claim->volumeName.empty()) {
            const api::ObjectRef bound{api::kind::PersistentVolume, {}, volume.claim->volumeName};
            volume.volume = api::objectAs<api::PersistentVolume>(snapshot.find(bound));
            fault = volume.volume ? takenByAnother(*volume.volume, *volume.claim) : missingObject(snapshot, bound);
        }
        if (fault) {
            faults.push_back(std::move(*fault));
            continue;
        }
        volume.storageClass = snapshot.find<api::StorageClass>({}, storageClassOf(volume.claim->spec, snapshot));
        volumes.push_back(std::move(volume));
    }
    return volumes;
}

Atom storageClassOf(const api::VolumeClaimSpec& spec, const api::Snapshot& snapshot)
{
    if (spec.className)
        return *spec.className;
    const api::StorageClass* newest = nullptr;
    for (const api::StorageClass* candidate : snapshot.all<api::StorageClass>()) {
        if (candidate->isDefault && (!newest || candidate->created > newest->created))
            newest = candidate;
    }
    return newest ? Atom(newest->name) : Atom();
}

bool canBind(const api::PersistentVolume& volume, const api::PersistentVolumeClaim& claim, Atom className)
{
    const api::VolumeClaimSpec& spec = claim.spec;
    if (volume.deleted != 0 || volume.size < spec.size || volume.isBlock != spec.isBlock ||
        volume.className != className)
        return false;
    if (volume.claim)
        return isKeptFor(volume, claim);
    return volume.isAvailable && (volume.accessModes & spec.accessModes) == spec.accessModes &&
           (spec.selector.isAbsent() || spec.selector.matches(volume.labels));
}

} // namespace claimboard::engine
