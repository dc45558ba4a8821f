#pragma once

// Private to this folder.

#include "manifest/sourcetext.h"
#include "manifest/syntax.h"

namespace claimboard {

/// An alias may reach outside a text that was cut out of a larger one, and its cost counts for the whole.
enum class Aliases { Expand, Refuse };

/// Every document of a YAML text, by way of yaml-cpp.
Result<std::vector<RawDocument>> readYaml(const SourceText& source, Aliases aliases = Aliases::Expand,
                                          const ReadObserver& observer = {});

} // namespace claimboard
