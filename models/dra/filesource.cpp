#include "dra/filesource.h"

#include <algorithm>

namespace claimboard::dra {

namespace {

/// A pod that was created on its node may name a claim that never existed, but it then cannot start.
bool provesClaimExists(const Pod& pod, const std::string& claimName)
{
    return pod.phase == Pod::Phase::Running ||
           std::ranges::find(pod.spec.claims, claimName, &ClaimEntry::claimName) == pod.spec.claims.end();
}

} // namespace

void markAsDump(SnapshotBuilder& builder)
{
    const SnapshotPtr snapshot = builder.build();
    FileSource source{.isDump = true, .hasClaims = !snapshot->table(kind::ResourceClaim).empty()};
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

bool isDumpWithout(const Snapshot& snapshot, Atom kind)
{
    return snapshot.fileSource() && snapshot.fileSource()->isDump && snapshot.table(kind).empty();
}

} // namespace claimboard::dra
