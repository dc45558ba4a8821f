#pragma once

#include "base/atom.h"

#include <vector>

namespace claimboard::cel {

/// The parts of a device that decide a selector's outcome, besides its driver and allowMultipleAllocations.
struct Reads {
    std::vector<Atom> attributes;       ///< DOMAIN/NAME
    std::vector<Atom> capacities;       ///< DOMAIN/NAME
    bool everything = false;            ///< It iterates, or computes a key, so the lists above are incomplete.
    bool failsOnListAttributes = false; ///< The list gate is off: a list under any name makes the outcome an error.
};

} // namespace claimboard::cel
