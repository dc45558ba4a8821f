#pragma once

#include "api/snapshot.h"

#include <vector>

namespace claimboard::engine {

struct TaintVictim {
    const api::Pod* pod = nullptr;
    std::int64_t afterSeconds = 0;
    /// It has the device through an extended resource, and the eviction controller overlooks such pods before 1.37.2.
    bool mayBeOverlooked = false;
    /// Only a toleration without an effect could hold it, which it is announced to do after the newest known release.
    bool mayBeTolerated = false;
};

/// The pods that a rule's NoExecute taint would evict, in order of namespace and name.
std::vector<TaintVictim> victimsOf(const api::DeviceTaintRule& rule, const api::Snapshot& snapshot);

} // namespace claimboard::engine
