#pragma once

#include "manifest/value.h"

namespace claimboard::cluster {

/// Reduces a manifest to the fields that resources/snapshot/fields.yaml allows, and lists those that it left out in
/// the annotation api::omittedFieldsAnnotation. Thread-safe.
void redact(Value& manifest);

} // namespace claimboard::cluster
