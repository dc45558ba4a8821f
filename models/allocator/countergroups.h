#pragma once

#include "allocator/assignment.h"

#include <vector>

namespace claimboard::engine {

/// Devices of which at most `limit` can be picked together, since they draw on one counter.
struct CounterGroup {
    std::vector<int> offers;
    int limit = 0;
};

/// How many of the amounts fit into `room` together, at most.
int mostThatFit(std::vector<Quantity> amounts, Quantity room);

enum class Grouping {
    ByOverlap, ///< Many small groups, one for each place that partitions compete for.
    ByTotal,   ///< Few large ones, by the counters that most devices consume.
};

/// Splits devices that consume counters into groups. Any split gives a sound bound; these give tight ones.
std::vector<CounterGroup> groupByCounters(std::vector<int> offers, const Candidates& candidates,
                                          const Assignment& assignment, Grouping grouping);

} // namespace claimboard::engine
