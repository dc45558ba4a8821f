#pragma once

#include "cluster/sandbox/objectstore.h"

// What Kubernetes' resource claim controller does, for a sandbox.

namespace claimboard::cluster {

/// Makes the claims that a pod's templates call for, and names them in its status. Where its group has the same
/// entry, the pod uses the group's claim.
void generateClaims(ObjectStore& store, const api::ObjectRef& pod);

/// Records the claim's allocation, unless it has one, and reserves it for the pod or for the group that shares it.
void reserveClaim(ObjectStore& store, const api::ObjectRef& claim, const api::Allocation& allocation,
                  const api::Pod& pod);

/// Drops the reservations of consumers that are gone or done. Dropping the last one deallocates the claim.
void releaseClaim(ObjectStore& store, const api::ObjectRef& claim);

} // namespace claimboard::cluster
