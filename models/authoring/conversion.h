#pragma once

#include "base/result.h"
#include "manifest/value.h"

#include <string>
#include <string_view>
#include <vector>

namespace claimboard::api {

/// Rewrites a manifest for another version of resource.k8s.io: "v1" or "resource.k8s.io/v1", and so on to v1alpha3.
///
/// It goes by the layout, whichever version the manifest names, and keeps fields that it does not know. It fails,
/// naming the field, where the target cannot hold one, and with Category::NotServed where the kind has no such version.
/// A PodGroup moves between the versions of scheduling.k8s.io, and kinds of other groups come back as they are.
/// PodSchedulingReadiness moves to `version` if that names another group,
/// and otherwise out of resource.k8s.io to our own.
Result<Value> convert(const Value& manifest, std::string_view version);

/// The manifest as it is if its version is among `servedVersions`, else converted to the first that can hold it.
Result<Value> convertToServed(const Value& manifest, const std::vector<std::string>& servedVersions);

/// The manifest in v1's layout, with its apiVersion and every field kept: a form in which versions can be compared.
Value inV1Layout(Value manifest);

} // namespace claimboard::api
