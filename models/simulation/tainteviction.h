#pragma once

#include "api/snapshot.h"

#include <vector>

namespace claimboard::allocation {

struct TaintVictim {
    const dra::Pod* pod = nullptr;
    std::int64_t afterSeconds = 0;
    /// It has the device through an extended resource, and the eviction controller overlooks such pods.
    bool mayBeOverlooked = false;
};

/// The pods that a rule's NoExecute taint would evict, in order of namespace and name.
std::vector<TaintVictim> victimsOf(const dra::DeviceTaintRule& rule, const dra::Snapshot& snapshot);

} // namespace claimboard::allocation
