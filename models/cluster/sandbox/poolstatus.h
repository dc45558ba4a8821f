#pragma once

#include "cluster/sandbox/objectstore.h"

namespace claimboard::cluster {

/// Writes the status of a ResourcePoolStatusRequest, counting as the controller of the sandbox's release does.
void answerPoolStatusRequest(ObjectStore& store, const api::ObjectRef& ref);

} // namespace claimboard::cluster
