#pragma once

#include "cluster/cluster.h"
#include "cluster/sandbox/objectstore.h"

namespace claimboard::cluster {

/// Checks a write as an API server would and, unless it is a dry run, carries it out. No controller reacts here.
///
/// A fault that the stored object has already does not stop an update, since what was loaded was never checked.
Result<Written> admitWrite(ObjectStore& store, const Write& write);

Error missingObjectError(const api::ObjectRef& ref);

} // namespace claimboard::cluster
