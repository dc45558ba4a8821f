#pragma once

#include "api/core/storage.h"
#include "api/resource/claim.h"

#include <string>
#include <vector>

namespace claimboard::engine {

struct ClaimAllocation {
    std::string name; ///< The pod's name for the claim, or its own when it is alone.
    api::Allocation allocation;
    bool isNew = true; ///< False for a claim that had its devices already.
};

/// The name under which a pod's extended resources appear among its claims.
inline constexpr std::string_view extendedClaimName = "extended-resources";

/// The volume that a claim of the pod is bound to as the pod is placed: one that was free, or one made for it.
struct VolumeBinding {
    std::size_t position = 0; ///< In PodInfo::volumes.
    std::shared_ptr<const api::PersistentVolume> volume;
};

/// Where one pod goes, and what it gets there.
struct Placement {
    Atom node;
    std::vector<ClaimAllocation> claims;
    api::ResourceList claimCharges; ///< CPU and memory that the pod gets through DRA.
    std::vector<VolumeBinding> volumes;
};

} // namespace claimboard::engine
