#pragma once

#include "manifest/value.h"

namespace claimboard::api {

/// A field that no known release has, and that may therefore change what the scheduler does. Empty if there is none.
///
/// It looks below `part`, which is "spec" or "status", in a claim, template, class, slice or taint rule, and also among
/// the fields that a saved snapshot says it left out. The path has no indexes, and * for a map's key. Thread-safe.
Atom findUnknownField(const Value& manifest, std::string_view part);

} // namespace claimboard::api
