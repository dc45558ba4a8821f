#pragma once

#include "inventory/inventorybuilder.h"

#include <memory>
#include <mutex>

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::views {

/// The inventory of one cluster, shared by all its pages so that none counts what another has counted.
///
/// Any thread may call it, and waits while another does, so the GUI thread should not.
class InventoryCache
{
public:
    /// The cluster's own, which is made on first use. For the GUI thread.
    static std::shared_ptr<InventoryCache> of(cluster::Cluster& cluster);

    engine::InventoryPtr inventoryOf(const api::SnapshotPtr& snapshot);
    /// Of a cluster that is only imagined, and that the next inventory must not remember.
    engine::InventoryPtr suppose(const api::SnapshotPtr& snapshot);

private:
    std::mutex m_mutex;
    engine::InventoryBuilder m_builder;
    engine::InventoryPtr m_latest;
};

} // namespace claimboard::views
