#pragma once

#include "api/resource/slice.h"
#include "cel/reads.h"

namespace claimboard::engine {

/// Equal for devices that selectors with these reads cannot tell apart.
std::uint64_t digestOfReads(const cel::Reads& reads, Atom driver, const api::Device& device);

} // namespace claimboard::engine
