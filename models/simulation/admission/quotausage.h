#pragma once

#include "api/snapshot.h"

namespace claimboard::engine {

/// What an object takes of a quota, by the names that `spec.hard` has. Nothing where the quota's scopes leave it out.
api::ResourceList usageOf(const api::Object& object, const api::ResourceQuota& quota, const api::Snapshot& snapshot);

/// The same for a new pod together with the device and volume claims that are made for it.
api::ResourceList usageOfNewPod(const api::Pod& pod, const api::ResourceQuota& quota, const api::Snapshot& snapshot);

bool isInScope(const api::Pod& pod, const api::ResourceQuota& quota);

} // namespace claimboard::engine
