#pragma once

#include "allocator/devicesearch.h"
#include "scheduler/reason.h"

#include <QFlags>

#include <memory>
#include <vector>

namespace claimboard::engine {

/// What a node's devices have that some scheduler is known to stumble over.
enum class Trait {
    Counters = 1 << 0,
    PassedOverCounters = 1 << 1,
    SharedDevices = 1 << 2,
    ListValuesInConstraints = 1 << 3,
    SeveralSlices = 1 << 4,
    PoolsOfOneName = 1 << 5,
    CostlyRefusal = 1 << 6,
    Traps = 1 << 7,
};
using Traits = QFlags<Trait>;

struct PickedDevice {
    int choice = 0;
    DevicePosition position;
    bool isShare = false;
    api::ResourceList consumedCapacity;
};

/// The verdict on a node's devices alone. It names no node or pool unless it is for one node only.
struct DeviceOutcome {
    Verdict verdict = Verdict::Fits;
    std::vector<Reason> reasons;
    std::shared_ptr<const Plan> plan; ///< Null where there was nothing to search for.
    std::vector<PickedDevice> picks;
    std::vector<int> chosen;
    int score = 0;
    api::ResourceList charges; ///< The node's CPU and memory that the picks cost.
    bool hasDeviceOfClass = true;
    bool isForOneNodeOnly = false;
    int choiceAtFault = -1;
    int freeMatches = 0; ///< For that choice.
    Traits traits;
};

} // namespace claimboard::engine
