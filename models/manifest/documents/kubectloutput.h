#pragma once

// Private to this folder.

#include "manifest/sourcetext.h"

#include <optional>

namespace claimboard {

/// For a text that kubectl prints for people, says what it is and what to pass in its place.
std::optional<Error> recogniseKubectlOutput(const SourceText& source);

} // namespace claimboard
