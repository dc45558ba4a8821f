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

engine::InventoryPtr InventoryCache::inventoryOf(const api::SnapshotPtr& snapshot, const std::stop_token& stop)
{
    return count(snapshot, Keep::Yes, stop);
}

engine::InventoryPtr InventoryCache::inventoryOfSimulated(const api::SnapshotPtr& snapshot, const std::stop_token& stop)
{
    return count(snapshot, Keep::No, stop);
}

engine::InventoryPtr InventoryCache::count(const api::SnapshotPtr& snapshot, Keep keep, const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    const auto isCached = [&] { return m_latest && m_latest->snapshot == snapshot; };
    m_counted.wait(lock, stop, [&] { return isCached() || !m_isCounting; });
    if (isCached())
        return m_latest;
    if (stop.stop_requested())
        return nullptr;
    m_isCounting = true;
    lock.unlock();

    // A copy of the builder shares its compiled selectors, so it too has to wait its turn.
    std::optional<engine::Inventory> taken =
        keep == Keep::Yes ? m_builder.take(snapshot, stop) : engine::InventoryBuilder(m_builder).take(snapshot, stop);
    engine::InventoryPtr inventory = taken ? std::make_shared<const engine::Inventory>(std::move(*taken)) : nullptr;

    lock.lock();
    // The one before is freed outside the lock.
    const engine::InventoryPtr before = inventory && keep == Keep::Yes ? std::exchange(m_latest, inventory) : nullptr;
    m_isCounting = false;
    lock.unlock();
    m_counted.notify_all();
    return inventory;
}

} // namespace claimboard::views
