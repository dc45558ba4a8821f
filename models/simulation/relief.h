#pragma once

#include "api/snapshot.h"

#include <set>
#include <vector>

namespace claimboard::engine {

/// What has happened between two snapshots that may help a waiting pod.
struct Relief {
    bool isEverywhere = false;
    bool hasNewPods = false;
    std::set<Atom> nodes;             ///< That have more room, or have changed.
    std::set<api::ObjectRef> objects; ///< Claims and templates that have come or changed.

    static Relief between(const api::Snapshot& before, const api::Snapshot& after);

    /// Whether it may help the pod on other nodes than `nodes`.
    bool helpsEverywhere(const api::Pod& pod) const;
};

} // namespace claimboard::engine
