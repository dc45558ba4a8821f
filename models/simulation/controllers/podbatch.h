#pragma once

#include "api/core/pod.h"

#include <optional>

namespace claimboard::engine {

/// Like pods that a controller creates.
struct PodBatch {
    api::PodPtr pod;                        ///< The first, as it is sent to the API server.
    std::int64_t count = 0;                 ///< Negative for as many as fit.
    std::optional<api::ObjectKey> replaces; ///< A pod that has to go first.
    bool isOfOldTemplate = false;
};

} // namespace claimboard::engine
