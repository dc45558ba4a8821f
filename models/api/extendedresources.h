#pragma once

#include "api/snapshot.h"

namespace claimboard::api {

/// The class that backs an extended resource: of several, the newest, then the first by name. Null if none does.
const DeviceClass* classBacking(const Snapshot& snapshot, Atom resource);

} // namespace claimboard::api
