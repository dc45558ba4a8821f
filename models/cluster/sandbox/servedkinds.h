#pragma once

#include "cluster/cluster.h"

namespace claimboard::cluster {

/// The kind that the spec of a CustomResourceDefinition defines.
ServedKind kindDefinedBy(const Value& spec);

/// The kinds that a sandbox serves: those of its release, those that its CustomResourceDefinitions define, and the
/// custom ones of which a file had objects but no definition.
std::vector<ServedKind> kindsServedBy(const api::Snapshot& snapshot);

} // namespace claimboard::cluster
