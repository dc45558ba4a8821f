#pragma once

#include "allocator/compatibility.h"
#include "allocator/poolcondition.h"
#include "allocator/releaserules.h"
#include "allocator/taintrules.h"
#include "api/snapshot.h"

#include <vector>

namespace claimboard::engine {

/// The pools that matter on a node, in order of driver and name.
std::vector<const api::Pool*> poolsOn(const api::Snapshot& snapshot, const api::NodeEntry& node);

/// Where a device stands among a node's pools. It means the same on every node that looks alike.
struct DevicePosition {
    int pool = 0;
    int slice = 0;
    int device = 0;
};

struct Counter {
    Atom set;
    Atom name;
    Quantity left;
    int scope = 0; ///< One overdrawn counter blocks every consumer of its scope: the pool, or before 1.35 the slice.
};

struct CounterUse {
    int counter = 0;
    Quantity amount;
};

/// A device as one node sees it.
struct Offer {
    DevicePosition position;
    const api::ResourceSlice* slice = nullptr;
    const api::Device* device = nullptr;
    int view = 0; ///< Of its pool, in NodeDevices::pools.
    bool reachesNode = true;
    bool isUnsupported = false; ///< Its slice skips node operations, which the cluster or the node cannot.
    bool isShareable = false;
    bool isHeld = false; ///< Whole.
    bool hasShares = false;
    bool isInOverdrawnScope = false;
    std::vector<Quantity> capacityLeft; ///< Of a shareable device, beside Device::capacities.
    std::vector<CounterUse> counterUses;
    std::vector<GroupUse> groupUses; ///< Empty unless its pool has compatibility groups.
    std::vector<api::Taint> taints;
};

/// A pool as one node sees it.
struct PoolView {
    const api::Pool* pool = nullptr;
    int position = 0;
    PoolCondition condition = PoolCondition::Usable;
    bool suppliesDevices = true;
    bool hasBindingConditions = false;
    Atom repeatedDevice;
    std::vector<int> slices;                           ///< Those that count on this node.
    std::vector<const api::ResourceSlice*> generation; ///< All slices of their generation, on any node.
};

/// The devices that the scheduler would consider on a node, in its order, and what is taken of them.
/// It borrows from the pools.
class NodeDevices
{
public:
    /// Without a node, every slice counts.
    NodeDevices(const std::vector<const api::Pool*>& candidates, const api::Node* node, const ReleaseRules& rules,
                const TaintRules& taints);

    std::vector<PoolView> pools;
    std::vector<Offer> offers; ///< With those of pools that supply none, which explanations need.
    std::vector<Counter> counters;
    CompatibilityTally groupsInUse; ///< Of the devices that are allocated.

    /// Takes what is held from the pools of a node whose slices are like these. Only where there are no counters.
    void adoptHoldsOf(const std::vector<const api::Pool*>& candidates);

    /// Whether the counters and compatibility groups allow it, with nothing else taken.
    bool hasCountersFor(const Offer& offer) const;

private:
    void addOffers(int viewIndex, const api::Node* node, const ReleaseRules& rules, const TaintRules& taints);
};

} // namespace claimboard::engine
