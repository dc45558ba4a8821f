#include "views/clusters/inventorycache.h"

#include "cluster/cluster.h"

#include <QVariant>

namespace claimboard::views {

std::shared_ptr<InventoryCache> InventoryCache::of(cluster::Cluster& cluster)
{
    constexpr const char* property = "inventoryCache";
    if (!cluster.property(property).isValid())
        cluster.setProperty(property, QVariant::fromValue(std::make_shared<InventoryCache>()));
    return cluster.property(property).value<std::shared_ptr<InventoryCache>>();
}

engine::InventoryPtr InventoryCache::inventoryOf(const api::SnapshotPtr& snapshot)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_latest || m_latest->snapshot != snapshot)
        m_latest = std::make_shared<const engine::Inventory>(m_builder.take(snapshot));
    return m_latest;
}

engine::InventoryPtr InventoryCache::suppose(const api::SnapshotPtr& snapshot)
{
    // The copy shares its compiled selectors, so it needs the lock too.
    const std::scoped_lock lock(m_mutex);
    engine::InventoryBuilder copy = m_builder;
    return std::make_shared<const engine::Inventory>(copy.take(snapshot));
}

} // namespace claimboard::views
