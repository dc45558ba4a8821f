#pragma once

#include "authoring/apiversions.h"
#include "manifest/fieldpath.h"
#include "manifest/schema/schema.h"

#include <memory>
#include <optional>
#include <vector>

// Our own description of the kinds, from resources/schema/. Thread-safe.

namespace claimboard::api {

/// The OpenAPI v3 document of an API version, with the fields that the release has. Null for one that we cannot
/// describe.
std::shared_ptr<const Value> builtInOpenApi(std::string_view apiVersion, const Release& release);

/// The schema of the manifest's kind and version, if it is one of Kubernetes' own or our PodSchedulingReadiness.
std::optional<Schema> builtInSchemaOf(const Value& manifest, const Release& release);

/// A field that only some releases have, or that a feature gate guards.
struct ConditionalField {
    FieldPath path;
    MinorRange releases;
    std::optional<Feature> feature;
};

/// Those that a manifest sets, in whichever version's layout it has them.
std::vector<ConditionalField> conditionalFieldsOf(const Value& manifest);

} // namespace claimboard::api
