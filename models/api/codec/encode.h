#pragma once

#include "api/core/affinity.h"
#include "api/resource/claim.h"
#include "manifest/value.h"

namespace claimboard::api {

/// `status.allocation`, which has one shape in every version.
Value encodeAllocation(const Allocation& allocation);
/// A claim's `spec` in v1.
Value encodeClaimSpec(const ClaimSpec& spec);
/// Its key and its two selectors.
Value encodeAffinityTerm(const PodAffinityTerm& term);
Value encodeAmounts(const ResourceList& amounts);

} // namespace claimboard::api
