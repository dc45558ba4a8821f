#include "simulation/relief.h"
#include "scheduler/queue.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

void addClaimChange(Relief& relief, const api::ObjectChange& change, const api::Snapshot& after)
{
    const auto* old = api::objectAs<api::ResourceClaim>(change.before.get());
    const auto* now = api::objectAs<api::ResourceClaim>(change.after.get());
    if (old || !now->allocation)
        relief.objects.insert(change.object().ref());
    if (!old || !old->allocation || (now && now->allocation))
        return;
    relief.nodes.insert(old->allocation->node);
    relief.isEverywhere |= old->allocation->node.isEmpty() || !after.widePools().empty();
}

} // namespace

Relief Relief::between(const api::Snapshot& before, const api::Snapshot& after)
{
    Relief relief{.isEverywhere = before.release() != after.release()};
    for (const api::ObjectChange& change : after.changesSince(before)) {
        const api::Object& object = change.object();
        if (const auto* pod = api::objectAs<api::Pod>(&object)) {
            const auto* old = api::objectAs<api::Pod>(change.before.get());
            relief.hasNewPods |= change.after && pod->isBound();
            // Its anti-affinity may have reached a whole zone.
            relief.isEverywhere |= old && old->isBound() && !old->spec.podAffinity.empty();
            if (old && (old->isBound() || !old->nominatedNode.isEmpty()))
                relief.nodes.insert(old->isBound() ? old->spec.nodeName : old->nominatedNode);
        } else if (object.kind == api::kind::Node) {
            relief.nodes.insert(Atom(object.name));
        } else if (const auto* slice = api::objectAs<api::ResourceSlice>(&object);
                   slice && !slice->reach.node.isEmpty()) {
            relief.nodes.insert(slice->reach.node);
        } else if (object.kind == api::kind::ResourceClaim) {
            addClaimChange(relief, change, after);
        } else if (object.kind == api::kind::ResourceClaimTemplate || object.kind == api::kind::PersistentVolumeClaim) {
            relief.objects.insert(object.ref());
        } else if (const auto* volume = api::objectAs<api::PersistentVolume>(&object)) {
            relief.isEverywhere |= volume->isAvailable;
        } else {
            relief.isEverywhere |= !api::findWorkloadKind(object.kind) && api::findApiKind(object.kind);
        }
    }
    return relief;
}

bool Relief::helpsEverywhere(const api::Pod& pod) const
{
    const api::PodSpec& spec = pod.spec;
    const auto has = [&](api::GroupKind kind, const std::string& name) {
        return objects.contains({kind, pod.ns, name});
    };
    const auto namesClaim = [&](const api::ClaimEntry& entry) {
        return has(api::kind::ResourceClaim, entry.resolvedName()) ||
               has(api::kind::ResourceClaimTemplate, entry.templateName);
    };
    const auto namesVolume = [&](const api::Volume& volume) {
        return has(api::kind::PersistentVolumeClaim, volume.claimName(pod.name));
    };
    return isEverywhere || (hasNewPods && needsOtherPods(spec)) || std::ranges::any_of(spec.claims, namesClaim) ||
           std::ranges::any_of(spec.volumes, namesVolume);
}

} // namespace claimboard::engine
