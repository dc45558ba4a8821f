#pragma once

#include "api/snapshot.h"
#include "cluster/usage/readings.h"

#include <unordered_map>

namespace claimboard::cluster {

/// Finds the published device that a reading is about. It borrows the snapshot.
class DeviceIndex
{
public:
    explicit DeviceIndex(const api::Snapshot& snapshot);

    /// Empty where the labels do not single one out, as with any device of a device plugin.
    api::DeviceId deviceOf(const Reading& reading, Atom node) const;
    Atom nodeOf(const Reading& reading) const;

private:
    using Ids = std::vector<api::DeviceId>;

    void add(const api::DeviceId& id, const api::Device& device, Atom node);
    Ids heldByPodsOf(const Reading& reading) const;
    api::DeviceId instanceOf(const Reading& reading) const;

    const api::Snapshot& m_snapshot;
    std::unordered_map<std::string, api::DeviceId> m_byUuid;
    std::unordered_map<std::string, api::DeviceId> m_byAddress; ///< NODE/PCI
    std::unordered_map<std::string, Ids> m_heldInstances;       ///< By PARENT/PROFILE
};

/// The text of an attribute in any domain. Empty if the device lacks it.
std::string textOfAttribute(const api::Device& device, std::string_view name);

} // namespace claimboard::cluster
