#pragma once

#include "cluster/sandbox/objectstore.h"

namespace claimboard::cluster {

/// Deletes the dependents of objects that were just deleted: what they owned or contained, a node's pods, and their
/// events.
void collectGarbage(ObjectStore& store, const std::vector<api::ObjectPtr>& removed);

/// Removes from a terminating object the finalizers that a controller of a real cluster would remove by now.
void finalize(ObjectStore& store, const api::ObjectRef& ref);

} // namespace claimboard::cluster
