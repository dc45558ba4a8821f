#pragma once

#include "api/resource/claim.h"
#include "cel/device.h"

#include <memory>
#include <optional>
#include <vector>

namespace claimboard::api {

/// Which nodes can use a slice or a device.
struct Reach {
    enum class Kind : std::uint8_t { Unset, OneNode, Selected, AllNodes, PerDevice };

    Kind kind = Kind::Unset;
    Atom node;
    std::shared_ptr<const NodeSelector> selector;

    /// False for PerDevice, where the devices decide.
    bool includes(const Object& candidate) const;
};

struct CounterSet {
    Atom name;
    ResourceList counters;
    /// Of a device's use of the set. All devices on one set must have a group in common, or all have none.
    std::vector<Atom> compatibilityGroups;
};

/// What allocating a device costs of the node's own CPU or memory.
struct NodeResourceMapping {
    Atom resource;
    Atom capacityKey;
    Quantity multiplier{1};
};

/// What each pod that uses a device pays of the node's own CPU or memory.
struct NodeOverhead {
    Atom resource;
    Quantity perPod;
    Quantity perContainer;
};

/// The fields that most devices lack, kept apart so that the others stay small.
struct DeviceExtras {
    std::vector<CounterSet> consumedCounters;
    std::vector<Taint> taints;
    Reach reach;
    bool bindsToNode = false;
    std::vector<Atom> bindingConditions;
    std::vector<Atom> bindingFailureConditions;
    std::vector<NodeResourceMapping> nodeResources;
    std::vector<NodeOverhead> nodeOverheads;
};

/// Slices may share one, so its address does not tell whose it is.
struct Device {
    Atom name;
    bool isShareable = false; ///< allowMultipleAllocations
    std::vector<cel::Attribute> attributes;
    SharedList<cel::Capacity> capacities;
    Shared<DeviceExtras> extras;

    /// `qualifiedName` is DOMAIN/NAME.
    const cel::Attribute* attribute(Atom qualifiedName) const;
    const cel::Capacity* capacity(Atom qualifiedName) const;
    cel::DeviceView view(Atom driver) const { return {driver, attributes, capacities, isShareable}; }
};

/// A value as people read it, with a list's items separated by commas.
std::string attributeText(const cel::Attribute& attribute);
std::string scalarText(const cel::Scalar& scalar);
/// NAME of DOMAIN/NAME.
std::string_view bareName(std::string_view qualifiedName);

/// Digests of one slice or of several, by which the engine recognises devices that would give the same answer.
struct SliceDigest {
    struct Column {
        Atom name;
        bool isCapacity = false;
        std::uint64_t digest = 0;
    };

    std::uint64_t structure = 0; ///< The driver, the devices' names, and all else but attributes and capacities.
    std::uint64_t holds = 0;     ///< What is held of the devices, where the digest is of pools.
    std::vector<Column> columns; ///< For each attribute and capacity, its values over all the devices.

    /// Folds further values into the column of that name, which is added if absent.
    void extend(Column column);
};

struct ResourceSlice : Object {
    static GroupKind staticKind() { return kind::ResourceSlice; }

    Atom driver;
    Atom pool;
    std::int64_t generation = 0;
    std::int64_t sliceCount = 1;
    Reach reach;
    SharedList<Device> devices;
    SharedList<CounterSet> counterSets;
    SharedList<Atom> skippedNodeOperations;
    Atom partitionTypeAttribute;
    // Call updateDigest() after changing any field above.
    SliceDigest digest;
    bool hasCompatibilityGroups = false;

    void updateDigest();
    /// In 1.35 and 1.36 such a slice belongs to its pool on every node.
    bool holdsOnlyCounters() const { return devices.empty() && !counterSets.empty(); }
    const Reach& reachOf(const Device& device) const
    {
        return reach.kind == Reach::Kind::PerDevice ? device.extras->reach : reach;
    }
    /// Whether any part of it can be used from the node.
    bool reaches(const Object& node) const;
    DeviceId idOf(const Device& device) const { return {driver, pool, device.name}; }
};

struct DeviceTaintRule : Object {
    static GroupKind staticKind() { return kind::DeviceTaintRule; }

    /// Each field that is set must match.
    struct Selector {
        Atom driver;
        Atom pool;
        Atom device;
        Atom className;                       ///< Up to 1.34.
        std::vector<std::string> expressions; ///< Up to 1.34.
    };

    std::optional<Selector> selector; ///< An absent selector matches no device, and an empty one all.
    Taint taint;
    std::vector<StatusCondition> conditions;
};

} // namespace claimboard::api
