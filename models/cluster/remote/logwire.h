#pragma once

#include "cluster/logbuffer.h"

namespace claimboard::cluster {

/// In bytes. A longer line comes in pieces.
inline constexpr std::size_t longestLogLine = std::size_t{16} << 10U;

/// Moves the whole lines of `text` into `lines`, and leaves the unfinished one.
void takeLogLines(std::string& text, LogBuffer& lines);

} // namespace claimboard::cluster
