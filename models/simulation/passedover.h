#pragma once

#include "scheduler/reason.h"

#include <optional>
#include <vector>

namespace claimboard::engine {

/// Names the submitted objects that have no part in the answer, so that none is dropped without a word.
std::optional<Warning> passedOverAmong(const std::vector<api::ObjectPtr>& objects);

} // namespace claimboard::engine
