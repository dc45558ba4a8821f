#pragma once

#include "api/snapshot.h"
#include "inventory/finding.h"

#include <set>
#include <stop_token>
#include <vector>

namespace claimboard::engine {

/// Finds the claims that are leaked, cannot be deleted or are used by no container, in successive snapshots of one
/// cluster. It looks only at claims that changed, whose pods changed, or that it found fault with before.
class ClaimAudit
{
public:
    /// An audit that is stopped lacks findings, and counts as not made.
    void audit(const api::SnapshotPtr& snapshot, std::vector<Finding>& findings, const std::stop_token& stop = {});

private:
    std::vector<const api::ResourceClaim*> claimsToReview(const api::Snapshot& snapshot) const;

    api::SnapshotPtr m_last;
    std::set<api::ObjectKey> m_faulted;
};

/// The pods that use a claim: those that name it, also for extended resources or through their group, and are not done.
std::vector<const api::Pod*> podsUsing(const api::Snapshot& snapshot, const api::ResourceClaim& claim);

} // namespace claimboard::engine
