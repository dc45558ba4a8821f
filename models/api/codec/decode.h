#pragma once

#include "api/meta/object.h"
#include "base/result.h"

#include <vector>

namespace claimboard::api {

/// Reads a manifest of any served version, by its layout, into the type for its kind or a GenericObject.
///
/// It never fails: what cannot be read is left out and, if `warnings` is given, reported there by field. A namespaced
/// object without a namespace gets `defaultNamespace`. The kind of another API group becomes KIND.GROUP. Thread-safe.
ObjectPtr decode(const Value& manifest, Atom defaultNamespace = {}, std::vector<Problem>* warnings = nullptr);

} // namespace claimboard::api
