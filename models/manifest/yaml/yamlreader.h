#pragma once

// Private to manifest/.

#include "manifest/sourcetext.h"
#include "manifest/syntax.h"

namespace claimboard {

/// A piece of a file refuses anchors and aliases: they may pair up across pieces, and their limit is for the file.
enum class Aliases { Expand, Refuse };

/// Every document of a YAML text.
Result<std::vector<RawDocument>> readYaml(const SourceText& source, Aliases aliases = Aliases::Expand,
                                          const ReadObserver& observer = {});

} // namespace claimboard
