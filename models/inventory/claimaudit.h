#pragma once

#include "api/snapshot.h"
#include "inventory/finding.h"

#include <set>
#include <vector>

namespace claimboard::allocation {

/// Finds the claims that are leaked, cannot be deleted or are used by no container, in successive snapshots of one
/// cluster. It looks only at claims that changed, whose pods changed, or that it found fault with before.
class ClaimAudit
{
public:
    void audit(const dra::SnapshotPtr& snapshot, std::vector<Finding>& findings);

private:
    std::vector<const dra::ResourceClaim*> claimsToReview(const dra::Snapshot& snapshot) const;

    dra::SnapshotPtr m_last;
    std::set<dra::ObjectKey> m_faulted;
};

/// The pods that use a claim: those that name it, also for extended resources or through their group, and are not done.
std::vector<const dra::Pod*> podsUsing(const dra::Snapshot& snapshot, const dra::ResourceClaim& claim);

} // namespace claimboard::allocation
