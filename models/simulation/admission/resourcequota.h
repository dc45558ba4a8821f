#pragma once

#include "api/snapshot.h"
#include "scheduler/reason.h"

#include <limits>
#include <optional>
#include <vector>

namespace claimboard::engine {

/// How many more of something the quotas allow.
struct Headroom {
    std::int64_t count = std::numeric_limits<std::int64_t>::max();
    Reason obstacle; ///< What refuses the one after those.
};

/// Pods that were created and wait for a node, and that no snapshot has.
struct UnlistedPods {
    api::PodPtr pod;
    std::int64_t count = 0;
};

/// Applies a namespace's quotas in a simulation. What is used is what their status said at the start, changed by what
/// has come and gone since; a quota without a status is counted afresh.
class QuotaEvaluator
{
public:
    explicit QuotaEvaluator(api::SnapshotPtr start);

    Headroom roomFor(const api::Pod& pod, const api::Snapshot& now, const std::vector<UnlistedPods>& unlisted) const;
    Headroom roomForObject(const api::Object& object, const api::Snapshot& now) const;
    /// For the claims that are still to be made for a pod that exists.
    Headroom roomForClaimsOf(const api::Pod& pod, const api::Snapshot& now) const;

private:
    api::ResourceList usedOf(const api::ResourceQuota& quota, api::GroupKind furtherKind,
                             const api::Snapshot& now) const;

    api::SnapshotPtr m_start;
};

} // namespace claimboard::engine
