#pragma once

#include "cluster/sandbox/objectstore.h"

namespace claimboard::cluster {

/// Brings the status of quotas up to date with what has changed since `before`. One that has a status keeps it, but for
/// those changes, since a file may lack some of what it counts.
void updateQuotas(ObjectStore& store, const api::Snapshot& before);

} // namespace claimboard::cluster
