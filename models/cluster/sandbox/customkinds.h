#pragma once

#include "api/snapshot.h"
#include "manifest/schema/schema.h"

// Schemas and defaults from a sandbox's CustomResourceDefinitions.

namespace claimboard::cluster {

/// The entry of a definition's `versions` that describes a kind, or null. It borrows from the snapshot.
const Value* findDefinedVersion(const api::Snapshot& snapshot, std::string_view apiVersion, std::string_view kind);

/// The OpenAPI v3 document of the kinds that are defined in an API version, or null if none is.
std::shared_ptr<const Value> customOpenApi(const api::Snapshot& snapshot, std::string_view apiVersion);

/// Fills in the defaults of a definition's openAPIV3Schema.
void applySchemaDefaults(Value& value, const Value& schema);

} // namespace claimboard::cluster
