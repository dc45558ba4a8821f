#pragma once

#include "allocator/poolcondition.h"
#include "allocator/releaserules.h"
#include "allocator/taintrules.h"

#include <vector>

namespace claimboard::engine {

/// A device as the engine sees it. It borrows from the snapshot.
struct DeviceState {
    enum class Use : std::uint8_t {
        Free,
        Held,
        PartlyHeld, ///< Shared, with capacity left.
        Overlapped, ///< Unallocated, but other partitions have taken its counters.
    };

    const api::ResourceSlice* slice = nullptr;
    const api::Device* device = nullptr;
    Use use = Use::Free;
    std::vector<api::Hold> holds;   ///< With those of admin access, which use nothing up.
    std::vector<api::Taint> taints; ///< Its own, and those of rules.
    api::ResourceList capacityLeft; ///< Of a shareable device, by the slice's spelling.

    api::DeviceId id() const { return slice->idOf(*device); }
    /// The one node that can use it, if that is so.
    Atom node() const { return slice->reachOf(*device).node; }
    bool isTainted() const;
};

struct PoolState {
    PoolCondition condition = PoolCondition::Usable;
    /// Whether the release's scheduler takes devices from it, which before 1.35 it does from an incomplete pool.
    bool suppliesDevices = true;
    std::vector<DeviceState> devices; ///< Of the newest generation, in the scheduler's order.
    std::vector<api::CounterSet> countersLeft;
    std::vector<api::Hold> unpublishedHolds; ///< On devices that no slice lists any more.
    /// A field that no known release has, in a slice, an allocation or a taint rule. With one, nothing is surely free.
    Atom unknownField;

    /// Whether a request without tolerations could be given this device now, on a node that admits the pod.
    bool offers(const DeviceState& device) const;
};

/// The one definition of "free", for everything that shows or counts devices.
///
/// It borrows the snapshot's taint rules, and serves any snapshot with the same release, rules and classes. For one
/// thread at a time.
class PoolReader
{
public:
    explicit PoolReader(const api::Snapshot& snapshot);

    PoolState stateOf(const api::Pool& pool) const;

private:
    ReleaseRules m_rules;
    SelectorCache m_selectors;
    TaintRules m_taints;
};

/// The same for a single pool.
PoolState poolState(const api::Snapshot& snapshot, const api::Pool& pool);

/// The devices that a class selects, or where `className` is empty all, that also pass `selectors`.
/// A device on which a selector fails, or every device if one does not compile, is left out.
std::vector<api::DeviceId> selectDevices(const api::Snapshot& snapshot, Atom className,
                                         const std::vector<std::string>& selectors = {});

} // namespace claimboard::engine
