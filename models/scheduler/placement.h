#pragma once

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

/// Where one pod goes, and what it gets there.
struct Placement {
    Atom node;
    std::vector<ClaimAllocation> claims;
    api::ResourceList claimCharges; ///< CPU and memory that the pod gets through DRA.
};

} // namespace claimboard::engine
