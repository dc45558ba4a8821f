#include "api/filesource.h"

#include <algorithm>

namespace claimboard::api {

namespace {

/// A pod that was created on its node may name a claim that never existed, but it then cannot start.
bool provesClaimExists(const Pod& pod, const std::string& claimName)
{
    return pod.phase == Pod::Phase::Running ||
           std::ranges::find(pod.spec.claims, claimName, &ClaimEntry::claimName) == pod.spec.claims.end();
}

std::set<Atom> namespacesLackingPods(const Snapshot& snapshot)
{
    std::set<Atom> namespaces;
    for (const ResourceClaim* claim : snapshot.all<ResourceClaim>()) {
        // A terminating claim may well have outlived the last pod of its namespace.
        if (claim->deleted == 0 && std::ranges::any_of(claim->reservedFor, &Consumer::isPod))
            namespaces.insert(claim->ns);
    }
    std::erase_if(namespaces, [&](Atom ns) { return hasAnyIn(snapshot, kind::Pod, ns); });
    return namespaces;
}

} // namespace

void markGaps(SnapshotBuilder& builder)
{
    const SnapshotPtr snapshot = builder.build();
    const auto expect = [&](GroupKind kind, Atom ns, std::string_view name) {
        if (!name.empty() && snapshot->coverage(kind) == Coverage::Complete &&
            !snapshot->find({kind, ns, std::string(name)}))
            builder.setCoverage(kind, Coverage::Partial);
    };
    // A class may be deleted while its pods and volumes stay, so only a file without any shows a gap.
    const auto expectClass = [&](GroupKind kind, Atom name) {
        if (snapshot->table(kind).empty())
            expect(kind, {}, name);
    };
    for (const auto& entry : snapshot->nodes()) {
        for (const PodPtr& pod : entry.second->pods) {
            expectClass(kind::PriorityClass, pod->spec.priorityClass);
            expectClass(kind::RuntimeClass, pod->spec.runtimeClass);
            for (const Volume& volume : pod->spec.volumes)
                expect(kind::PersistentVolumeClaim, pod->ns, volume.claimName(pod->name));
        }
    }
    for (const PersistentVolumeClaim* claim : snapshot->all<PersistentVolumeClaim>()) {
        if (claim->phase != PersistentVolumeClaim::Phase::Bound)
            continue;
        expect(kind::PersistentVolume, {}, claim->volumeName);
        expectClass(kind::StorageClass, claim->spec.className.value_or(Atom()));
    }
}

void markAsDump(SnapshotBuilder& builder)
{
    markGaps(builder);
    const SnapshotPtr snapshot = builder.build();
    FileSource source{.isDump = true,
                      .hasClaims = !snapshot->table(kind::ResourceClaim).empty(),
                      .namespacesLackingPods = namespacesLackingPods(*snapshot)};
    for (const auto& entry : snapshot->nodes()) {
        for (const auto& pod : entry.second->pods) {
            for (const std::string& name : pod->claimNames()) {
                if (snapshot->find<ResourceClaim>(pod->ns, name))
                    continue;
                source.missingClaims[entry.first].push_back({{kind::ResourceClaim, pod->ns, name}, pod->ref()});
                if (provesClaimExists(*pod, name))
                    source.namespacesLackingClaims.insert(pod->ns);
            }
        }
    }
    if (!source.namespacesLackingClaims.empty())
        builder.setCoverage(kind::ResourceClaim, Coverage::Partial);
    builder.setFileSource(std::move(source));
}

bool hasAnyIn(const Snapshot& snapshot, GroupKind kind, Atom ns)
{
    const Snapshot::Table& objects = snapshot.table(kind);
    const auto first = objects.lowerBound({ns, {}});
    return first != objects.end() && first->first.ns == ns;
}

bool isDumpWithout(const Snapshot& snapshot, GroupKind kind)
{
    return snapshot.fileSource() && snapshot.fileSource()->isDump && snapshot.table(kind).empty();
}

bool isDumpWithoutPods(const Snapshot& snapshot, Atom ns)
{
    if (ns.isEmpty())
        return isDumpWithout(snapshot, kind::Pod);
    return snapshot.fileSource() && snapshot.fileSource()->isDump && !hasAnyIn(snapshot, kind::Pod, ns);
}

} // namespace claimboard::api
