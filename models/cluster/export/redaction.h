#pragma once

#include "manifest/value.h"

namespace claimboard::cluster {

/// Removes what may be a credential from a manifest that is to be saved, and nothing that the engine reads.
void redact(Value& manifest);

} // namespace claimboard::cluster
