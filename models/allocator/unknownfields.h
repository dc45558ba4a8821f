#pragma once

#include "allocator/taintrules.h"

#include <optional>

namespace claimboard::engine {

/// A field that no known release has, and the slice, claim or taint rule that has it.
struct UnknownField {
    Atom name;
    api::GroupKind kind;
    const api::DeviceTaintRule* rule = nullptr;
};

/// The first that bears on a pool. With one, none of its devices is surely free.
std::optional<UnknownField> unknownFieldIn(const api::Pool& pool, const TaintRules& taints);

} // namespace claimboard::engine
