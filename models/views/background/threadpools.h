#pragma once

#include <cstdint>

class QThreadPool;

namespace claimboard::views {

/// Each kind of background work has threads of its own, so that a backlog of one delays no other. A Cluster syncs, and
/// frees old snapshots, on others again.
enum class PoolFor : std::uint8_t {
    Questions, ///< The engine, and whatever else a page works out.
    Lists,     ///< Searching and sorting long lists.
};

/// The application object waits for the pools before it goes.
QThreadPool* threadPool(PoolFor pool);

/// Blocks until all the pools are idle.
void waitForThreadPools();

} // namespace claimboard::views
