#pragma once

#include "api/snapshot.h"
#include "base/result.h"

#include <optional>
#include <string>
#include <vector>

namespace claimboard::api {

/// The names of a kind's objects in one namespace.
std::vector<std::string> namesOf(const Snapshot& snapshot, GroupKind kind, Atom ns);

/// An existing object of the same kind and namespace whose name is close.
std::optional<std::string> similarName(const Snapshot& snapshot, const ObjectRef& missing);

/// Says that the object does not exist, and what may have been meant.
Error notFound(const Snapshot& snapshot, const ObjectRef& missing);

} // namespace claimboard::api
