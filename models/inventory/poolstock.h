#pragma once

#include "allocator/devicestate.h"
#include "inventory/accelerators.h"
#include "inventory/classmatcher.h"

#include <stop_token>
#include <vector>

namespace claimboard::engine {

/// What can be had of a unit. Programs rely on the names.
enum class UnitState : std::uint8_t {
    Free,
    PartlyHeld, ///< A partition or a share of it can still be had.
    Held,
    Tainted,     ///< Nobody holds it, and only a request with a toleration can.
    Unavailable, ///< Nobody holds it, and nobody can: its pool is unusable, its counters are spent or its node is
                 ///< closed.
    Unpublished, ///< Allocated, and in no slice any more.
};

std::string_view stateName(UnitState state);

/// One piece of hardware, which is what people count: a GPU is one unit however it is partitioned or shared.
///
/// A device plugin does not show the hardware behind its counts, so there each count is a unit, of a model that says
/// what it is. Its resource stands in the driver's place, and its node in the pool's.
struct Unit {
    struct Use {
        Atom ns;
        float share = 0;
        bool operator==(const Use&) const = default;
    };
    /// The unit as a request for one class finds it: a partitioned GPU is held to a class of whole GPUs.
    struct InClass {
        Atom className;
        UnitState state = UnitState::Free;
        bool selectsWhole = false;
        int offered = 0; ///< How many of its devices in the class could each be given now.
        bool operator==(const InClass&) const = default;
    };

    api::DeviceId id;                    ///< Of the whole, or where that is not published of the first partition.
    const api::Device* device = nullptr; ///< Null if no slice has it.
    Atom node;                           ///< Empty where several nodes reach it.
    Atom model;
    UnitState state = UnitState::Free;
    bool isTainted = false;
    bool isWholeOffered = false;
    bool isInDoubt = false;      ///< Its pool has a field that the engine does not know, so it may not be free.
    bool isUnhealthy = false;    ///< Only of a device plugin's.
    SharedList<Use> uses;        ///< By namespace, the largest first. Admin access is no use.
    SharedList<Atom> partitions; ///< The names of its other devices.
    SharedList<InClass> classes;

    // Only of a device plugin's.
    const Accelerator* accelerator = nullptr;
    const api::Pod* holder = nullptr;

    float heldShare() const;
    bool includes(const api::DeviceId& part) const;
};

/// The units of one pool. It keeps the pool alive, and so may outlast the snapshot.
struct PoolStock {
    api::PoolPtr pool;
    PoolCondition condition = PoolCondition::Usable;
    std::vector<Unit> units;
    std::vector<Atom> overbooked;     ///< Devices that claims hold beyond what there is of them.
    std::vector<Atom> failingClasses; ///< Those whose selectors raise an error on one of its devices.
    Atom unknownField;                ///< As PoolState::unknownField.
};

/// Takes the stock of pools. It borrows from the snapshot as a PoolReader does. For one thread at a time.
class PoolStockBuilder
{
public:
    /// The units are given the classes that `classes` knows.
    explicit PoolStockBuilder(const api::Snapshot& snapshot, ClassMatcher classes = {});

    /// It lacks units if it is stopped.
    PoolStock stockOf(const api::PoolPtr& pool, const std::stop_token& stop = {});

private:
    PoolReader m_reader;
    ClassMatcher m_classes;
    bool m_seesAllSlices;
};

/// Whether the node takes no new pods at all: it is cordoned, not ready or gone. Any other taint only reserves it for
/// the pods that tolerate that, as the nodes with accelerators often are.
bool isClosed(const api::Snapshot& snapshot, const api::NodeEntry& node);
bool closesNode(const api::Taint& taint);
/// A state on a node that may be closed.
UnitState stateOnNode(UnitState state, bool isNodeClosed);

} // namespace claimboard::engine
