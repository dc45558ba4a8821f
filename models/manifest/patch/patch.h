#pragma once

#include "base/result.h"
#include "manifest/fieldpath.h"
#include "manifest/value.h"

#include <optional>
#include <string>
#include <vector>

namespace claimboard {

/// JSON merge patch (RFC 7386): null removes a member, and a list replaces a list.
Value applyMergePatch(Value target, const Value& patch);

/// The merge patch that turns `before` into `after`, but for members of `after` that are null.
Value createMergePatch(const Value& before, const Value& after);

/// JSON patch (RFC 6902). A `test` that does not hold is a Conflict; any other failure is BadInput.
Result<Value> applyJsonPatch(Value target, const Value& operations);

/// A field that both sides changed, differently. A side that lacks the field has no value.
struct MergeConflict {
    FieldPath path;
    std::optional<Value> base;
    std::optional<Value> mine;
    std::optional<Value> theirs;
};

struct MergeOutcome {
    Value merged; ///< Has my side of each conflict.
    std::vector<MergeConflict> conflicts;
};

/// Combines two edits of `base`. Objects merge member by member. Lists of named items merge by name, unless both sides
/// added, removed or moved items; any other list is one field.
MergeOutcome mergeThreeWay(const Value& base, const Value& mine, const Value& theirs);

} // namespace claimboard
