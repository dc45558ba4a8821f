#pragma once

#include "api/meta/kinds.h"

namespace claimboard::engine {

/// Whether a live cluster follows the kind, and a snapshot saves it: a page shows it, or the engine reads it.
bool isWatched(const api::ApiKind& kind);

} // namespace claimboard::engine
