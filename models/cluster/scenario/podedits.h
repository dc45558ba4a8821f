#pragma once

#include "api/meta/object.h"
#include "manifest/value.h"

namespace claimboard::cluster {

/// The manifest of a pod or a workload, with the changes that a fix has made to the pods of `edited`, its decoded copy.
/// Null for an object of another kind, and where the result would not read back as `edited`.
Value withPodEdits(Value manifest, const api::Object& edited);

} // namespace claimboard::cluster
