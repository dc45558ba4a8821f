#pragma once

#include "inventory/inventory.h"
#include "ui/shell/page.h"
#include "views/background/livejob.h"

#include <optional>

namespace claimboard::ui {

class AttentionCard;
class Banner;
class ContentCard;
class MapCard;
class SupplyTiles;
class TrendCard;

/// One cluster at a glance: what is free, who holds what, and what needs attention.
class OverviewPage : public Page
{
    Q_OBJECT

public:
    OverviewPage(Context& context, cluster::Cluster& cluster);

    /// Goes to the cluster's overview, and calls `arrived` as Context::go() does.
    static void open(Context& context, const QString& clusterId, std::function<void(OverviewPage&)> arrived);

    /// Marks the device on the map, and says who holds it.
    void showDevice(const api::DeviceId& device);
    /// Narrows the map to a node, or to the devices of a claim, pod or workload.
    void showOnMap(const api::ObjectRef& object);

private:
    void addHeaderControls();
    void setUpMap();
    void setUpDeviceCard();
    void followUsage();
    void present(engine::InventoryPtr inventory);
    void select(const std::optional<api::DeviceId>& device);
    void showMenu(Atom node, const api::DeviceId& device, const QPoint& position);
    void updateDeviceCard();
    void updateUse();
    void updateOffer();
    void revealMap();

    cluster::Cluster& m_cluster;
    Banner* m_offer;
    Banner* m_caveat;
    SupplyTiles* m_tiles;
    MapCard* m_map;
    ContentCard* m_models;
    ContentCard* m_classes;
    ContentCard* m_device;
    TrendCard* m_trend;
    AttentionCard* m_attention;
    ContentCard* m_use;

    engine::InventoryPtr m_inventory;
    std::optional<api::DeviceId> m_selected;
    views::LiveJob m_job;
};

} // namespace claimboard::ui
