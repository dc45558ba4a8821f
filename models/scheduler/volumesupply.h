#pragma once

#include "scheduler/podvolumes.h"

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace claimboard::engine {

using VolumePtr = std::shared_ptr<const api::PersistentVolume>;

/// Where an unbound claim can get a volume: of those that are free, or from its class's provisioner.
/// It borrows the claim and the snapshot.
class VolumeSupply
{
public:
    using IsTaken = std::function<bool(const api::PersistentVolume&)>;

    VolumeSupply(const PodVolume& wanted, const api::Snapshot& snapshot);

    /// The volume that is kept for the claim, else the smallest that does. Without a node, wherever it is.
    VolumePtr findFree(const api::Node* node, const IsTaken& isTaken) const;
    /// Why no volume can be made for the node, or nothing if one can.
    Phrase obstacleToProvisioning(const api::Node& node) const;
    /// The volume that the provisioner would make for the node. It has no name yet.
    VolumePtr provision(const api::Node& node) const;

private:
    const PodVolume& m_wanted;
    const api::Snapshot& m_snapshot;
    VolumePtr m_kept;
    /// By size. A cluster can have local volumes on every node, so those are listed under their host.
    std::map<std::string, std::vector<VolumePtr>, std::less<>> m_freeByHost;
    std::optional<std::vector<const api::CsiStorageCapacity*>> m_capacities; ///< Where the driver publishes them.
};

} // namespace claimboard::engine
