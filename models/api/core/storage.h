#pragma once

#include "api/core/placementrules.h"
#include "manifest/quantity.h"

#include <QFlags>

#include <optional>
#include <string>
#include <vector>

namespace claimboard::api {

enum class AccessMode { ReadWriteOnce = 1, ReadOnlyMany = 2, ReadWriteMany = 4, ReadWriteOncePod = 8 };
using AccessModes = QFlags<AccessMode>;

struct VolumeClaimSpec {
    std::optional<Atom> className; ///< Absent for the default class, and empty for none.
    Quantity size;
    AccessModes accessModes;
    bool isBlock = false;
    LabelSelector selector;

    bool operator==(const VolumeClaimSpec&) const = default;
};

struct PersistentVolumeClaim : Object {
    static GroupKind staticKind() { return kind::PersistentVolumeClaim; }
    enum class Phase : std::uint8_t { NotCreated, Pending, Bound, Lost };

    VolumeClaimSpec spec;
    Phase phase = Phase::NotCreated;
    std::string volumeName;
    Atom selectedNode; ///< Set by the scheduler while a volume is being made for it.
};

struct PersistentVolume : Object {
    static GroupKind staticKind() { return kind::PersistentVolume; }

    Atom className;
    Quantity size;
    AccessModes accessModes;
    bool isBlock = false;
    bool isAvailable = true;
    std::optional<Owner> claim; ///< The one that it is bound to or kept for.
    Atom claimNamespace;
    std::optional<NodeSelector> nodeAffinity;
    Atom driver; ///< The CSI driver that attaches it, if any.
    std::string handle;
};

struct StorageClass : Object {
    static GroupKind staticKind() { return kind::StorageClass; }

    Atom driver; ///< Its provisioner, by the name of its CSI driver. Empty if it makes no volumes.
    bool waitsForConsumer = false;
    bool isDefault = false;
    std::optional<NodeSelector> allowedTopologies;
};

struct CsiNode : Object {
    static GroupKind staticKind() { return kind::CsiNode; }

    struct Driver {
        Atom name;
        std::vector<Atom> topologyKeys;
        std::optional<std::int64_t> volumeLimit;
    };

    std::vector<Driver> drivers;

    const Driver* findDriver(Atom driver) const;
};

struct CsiDriver : Object {
    static GroupKind staticKind() { return kind::CsiDriver; }

    bool publishesCapacity = false;
};

struct CsiStorageCapacity : Object {
    static GroupKind staticKind() { return kind::CsiStorageCapacity; }

    Atom className;
    LabelSelector nodeTopology;
    Quantity largestVolume;
};

struct VolumeAttachment : Object {
    static GroupKind staticKind() { return kind::VolumeAttachment; }

    Atom node;
    std::string volumeName;
};

} // namespace claimboard::api
