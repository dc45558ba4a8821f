#pragma once

#include "cluster/usage/readings.h"
#include "inventory/inventory.h"

#include <memory>
#include <set>

namespace claimboard::cluster {

/// Held and idle for this long, a device needs attention.
inline constexpr api::Time longIdle = 3600;

struct Holder {
    api::ObjectKey pod; ///< Its name is empty for a claim that no pod uses.
    std::optional<api::ObjectRef> claim;
    api::ObjectRef owner; ///< The pod's top controller, else the pod, else the claim.
    api::Time since = 0;
};

/// A GPU, or a partition of one, with who has it and what it does.
struct DeviceUsage {
    api::DeviceId id; ///< Empty where Kubernetes does not say which device it is.
    Atom node;
    std::string name;
    std::string model;
    double share = 1; ///< Of a whole GPU.
    std::vector<Holder> holders;
    std::optional<Reading> reading;
    std::optional<double> use; ///< Now. Unset without a fresh reading.
    api::Time idleSince = 0;   ///< Set only while it is held, and known to be idle.

    api::Time heldSince() const;
    /// Whether it is on that node, or held by that claim, pod or workload.
    bool concerns(const api::ObjectRef& object, const api::Snapshot& snapshot) const;
};

/// What the devices of one cell of the map do, taken together.
struct UnitUsage {
    std::optional<double> use;
    api::Time seenAt = 0;
    api::Time idleSince = 0;
    int newXid = 0;
};

/// Readings tied to a cluster's devices. Immutable once it is shared.
struct Usage {
    engine::InventoryPtr inventory;
    api::Time time = 0;
    std::vector<DeviceUsage> devices;                          ///< Those that are measured or held, by node.
    std::map<api::DeviceId, std::vector<std::size_t>> ofUnits; ///< Positions among `devices`.

    std::vector<const DeviceUsage*> devicesOf(const api::DeviceId& unit) const;
    UnitUsage of(const api::DeviceId& unit) const;
    std::vector<const DeviceUsage*> heldDevices() const;
    /// The held and idle ones, the longest idle first.
    std::vector<const DeviceUsage*> idleDevices() const;
    /// The pods of the owners all of whose devices have long been idle.
    std::set<api::ObjectKey> idlePods() const;
};

using UsagePtr = std::shared_ptr<const Usage>;

} // namespace claimboard::cluster
