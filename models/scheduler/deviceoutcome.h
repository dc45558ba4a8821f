#pragma once

#include "allocator/devicesearch.h"
#include "scheduler/reason.h"

#include <memory>
#include <optional>
#include <vector>

namespace claimboard::engine {

/// What the search of a node's devices has met that a report warns of.
struct Traits {
    Defects defects; ///< Those that change what the real scheduler does here, if only which devices it picks.
    bool hasSeveralSlices = false;
    bool hasTraps = false;

    Traits& operator|=(const Traits& other)
    {
        defects |= other.defects;
        hasSeveralSlices |= other.hasSeveralSlices;
        hasTraps |= other.hasTraps;
        return *this;
    }
    friend Traits operator|(Traits first, const Traits& second) { return first |= second; }
};

/// How the real scheduler may come to another verdict than the rules, by a defect or by the order of slices.
struct Deviation {
    Reason reason;
    bool mayFit = false;
    bool mayFail = false; ///< With an error, which keeps the pod from every node.
};

struct PickedDevice {
    int choice = 0;
    DevicePosition position;
    bool isShare = false;
    api::ResourceList consumedCapacity;
};

/// The verdict on a node's devices alone. It names no node or pool unless it is for one node only.
struct DeviceOutcome {
    Verdict verdict = Verdict::Fits; ///< By the rules.
    std::vector<Reason> reasons;
    std::shared_ptr<const Plan> plan; ///< Null where there was nothing to search for.
    std::vector<PickedDevice> picks;
    std::vector<int> chosen;
    int score = 0;
    api::ResourceList charges; ///< The node's CPU and memory that the picks cost.
    bool hasDeviceOfClass = true;
    bool isForOneNodeOnly = false;
    bool dependsOnHolds = true;
    int choiceAtFault = -1;
    int freeMatches = 0; ///< For that choice.
    Traits traits;
    std::optional<Deviation> deviation;
};

} // namespace claimboard::engine
