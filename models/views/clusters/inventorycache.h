#pragma once

#include "inventory/inventorybuilder.h"

#include <condition_variable>
#include <memory>
#include <mutex>
#include <stop_token>

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::views {

/// The latest inventory of one cluster, which all its pages share so that it is counted once.
///
/// Any thread but the GUI's may ask. One counts at a time, without holding the lock. Another that needs a count waits
/// its turn. One that is stopped, while it waits or while it counts, gets null.
class InventoryCache
{
public:
    /// The cluster's own, which is made on first use. For the GUI thread.
    static std::shared_ptr<InventoryCache> of(cluster::Cluster& cluster);

    engine::InventoryPtr inventoryOf(const api::SnapshotPtr& snapshot, const std::stop_token& stop);
    /// The same for the outcome of a what-if, which leaves the cache as it is.
    engine::InventoryPtr inventoryOfSimulated(const api::SnapshotPtr& snapshot, const std::stop_token& stop);

private:
    enum class Keep { No, Yes };

    engine::InventoryPtr count(const api::SnapshotPtr& snapshot, Keep keep, const std::stop_token& stop);

    std::mutex m_mutex; ///< Guards m_isCounting and m_latest.
    std::condition_variable_any m_counted;
    bool m_isCounting = false; ///< The thread that has set it may use m_builder.
    engine::InventoryBuilder m_builder;
    engine::InventoryPtr m_latest;
};

} // namespace claimboard::views
