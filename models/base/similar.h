#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace claimboard {

/// The candidate that `wanted` most likely stands for, or nothing when none is close. Letter case is ignored, two
/// swapped letters count as one slip, and a text that contains the other is close. Ties go to the earlier candidate.
std::optional<std::string> closestMatch(std::string_view wanted, const std::vector<std::string>& candidates);

} // namespace claimboard
