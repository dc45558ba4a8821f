#pragma once

#include "inventory/poolstock.h"
#include "views/details/cardcontent.h"

#include <array>
#include <stop_token>
#include <vector>

namespace claimboard::views {

/// Pieces of hardware, by state.
class UnitCounts
{
public:
    void add(engine::UnitState state) { ++m_counts[static_cast<std::size_t>(state)]; }
    int operator[](engine::UnitState state) const { return m_counts[static_cast<std::size_t>(state)]; }
    /// Those that are published.
    int total() const;

private:
    std::array<int, static_cast<std::size_t>(engine::UnitState::Unpublished) + 1> m_counts{};
};

/// Every pool of a cluster, as the engine counts it.
struct PoolSurvey {
    struct Pool {
        Cell name;
        Cell reach;
        Cell condition;
        UnitCounts counts;
    };

    struct Driver {
        std::map<Atom, Pool> pools;
        UnitCounts counts;
        int faultyPools = 0;
    };

    std::map<Atom, Driver> drivers;
    bool seesAllClaims = true;
    bool seesAllSlices = true;
    bool isLoading = false;
    Atom unknownField; ///< As PoolState::unknownField, of any pool.

    CardContent driversCard() const;
    /// A driver's pools whose names contain `filter`. `serverStatus` is that of a ResourcePoolStatusRequest, or null.
    CardContent poolsCard(Atom driver, const QString& filter, const Value& serverStatus) const;
};

/// Any thread may call it.
PoolSurvey surveyPools(const api::Snapshot& snapshot, const std::stop_token& stop = {});

} // namespace claimboard::views
