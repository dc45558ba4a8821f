#pragma once

#include "allocator/assignment.h"

#include <stop_token>
#include <vector>

namespace claimboard::engine {

struct SearchBudget {
    std::int64_t steps = 0;
    std::stop_token stop;
};

/// Why the scheduler would stop with an error.
struct SearchError {
    enum class Kind {
        SelectorFails,
        DerivationFails,
        PoolIsInvalid,
        AllMeetsFaultyPool,
        AllBreaksConstraint,
        TooManyDevices
    };

    Kind kind = Kind::SelectorFails;
    int choice = 0;
    int offer = -1;
    int pool = -1;          ///< In NodeDevices::pools.
    std::int64_t count = 0; ///< For TooManyDevices.
};

struct SearchResult {
    enum class Kind { Solved, Impossible, Failed, OutOfBudget };

    Kind kind = Kind::Impossible;
    std::vector<Pick> picks;
    std::vector<int> chosen; ///< The choice taken for each request.
    SearchError error;
    bool hasTurnedBack = false;
};

/// The devices that a choice for all devices stands for.
std::vector<int> membersOfAll(const Candidates& candidates, int choice, const Strictness& strictness = {});

/// Finds the first solution, or the first error, of the scheduler's depth-first search, without visiting the
/// branches that cannot hold either.
SearchResult searchDevices(const Candidates& candidates, const SearchBudget& budget, const Strictness& strictness = {});

} // namespace claimboard::engine
