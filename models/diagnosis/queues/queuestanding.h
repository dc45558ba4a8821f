#pragma once

#include "scheduler/reason.h"
#include "simulation/kueue/obstacles.h"

#include <cstdint>
#include <string>

namespace claimboard::engine {

/// What has the next word on something that waits.
enum class Keeper : std::uint8_t { Scheduler, Volcano, Kai, Kueue, Gate, Controller };

/// Where something stands in the queue of Kueue, Volcano or KAI.
struct QueueStanding {
    enum class State : std::uint8_t { Held, Passed, FindsNoNode };

    Keeper keeper = Keeper::Kueue;
    std::string queue;
    Atom clusterQueue;
    std::int64_t position = 0; ///< In the cluster queue, from 1. It is 0 where there is none.
    Prospect prospect = Prospect::Unknown;
    Reason reason;
    State state = State::Held;
};

} // namespace claimboard::engine
