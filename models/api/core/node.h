#pragma once

#include "api/core/placementrules.h"
#include "api/core/resourcelist.h"

namespace claimboard::api {

/// The taint that goes with a cordon.
inline const Atom cordonTaintKey("node.kubernetes.io/unschedulable");

struct Node : Object {
    static GroupKind staticKind() { return kind::Node; }

    struct Image {
        Atom name;
        std::int64_t bytes = 0;
        bool operator==(const Image&) const = default;
    };

    bool isCordoned = false;
    bool isReady = false;
    /// Made up for a file without Node objects: it has room for any pod.
    bool isImplied = false;
    /// Its kubelet can leave out the calls to a driver that a slice says to skip.
    bool hasOptionalNodeOperations = false;
    SharedList<Taint> taints;
    ResourceList capacity;
    ResourceList allocatable;
    Atom kubeletVersion;
    SharedList<Image> images; ///< Under each of their names.
};

} // namespace claimboard::api
