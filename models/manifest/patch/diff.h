#pragma once

#include "manifest/fieldpath.h"
#include "manifest/value.h"

#include <string>
#include <string_view>
#include <vector>

namespace claimboard {

struct DiffLine {
    enum class Kind { Same, Removed, Added };

    Kind kind = Kind::Same;
    std::string text;   ///< Without its line end.
    int lineBefore = 0; ///< From 1; 0 for an added line.
    int lineAfter = 0;  ///< From 1; 0 for a removed line.

    bool operator==(const DiffLine&) const = default;
};

/// Every line of both texts, with removals before the additions that replace them. The diff is the shortest one
/// unless thousands of lines differ.
std::vector<DiffLine> diffLines(std::string_view before, std::string_view after);

/// The changed lines as the hunks of `diff -u`, without file names. Empty when no line differs.
std::string unifiedDiff(std::string_view before, std::string_view after, std::size_t contextLines = 3);

/// The fields of a request that a server's answer lacks. Null, zero, false and empty values do not count, since a
/// server leaves those out anyway. Items that have a name are paired by it, since admission may insert others.
std::vector<FieldPath> droppedFields(const Value& request, const Value& answer);

} // namespace claimboard
