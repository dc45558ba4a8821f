#pragma once

#include "ui/widgets/card.h"
#include "views/background/latestjob.h"
#include "views/devicemap/clustermap.h"

class QComboBox;
class QLineEdit;

namespace claimboard::ui {

class Banner;
class DeviceMap;
class Label;
class MapLegend;

/// A cluster's device map with its legend, and the controls that narrow and colour it.
class MapCard : public Card
{
    Q_OBJECT

public:
    explicit MapCard(QWidget* parent = nullptr);

    /// With `before`, it shows what differs from that.
    void setInventory(engine::InventoryPtr inventory, engine::InventoryPtr before = {});
    /// From then on it offers to colour by use.
    void setUsage(cluster::UsagePtr usage);
    /// As views::isChosenDriver() takes it.
    Atom driver() const { return m_query.driver; }
    void showDriver(Atom driver);
    /// Marks one device, or none, and brings it into view.
    void markDevice(const std::optional<api::DeviceId>& device);
    /// Narrows the map to the devices of a claim, pod or workload, or with nothing widens it again.
    void showHolder(const std::optional<api::ObjectRef>& holder);
    void setFilter(const QString& text);

    DeviceMap* map() const { return m_map; }

signals:
    void driverChanged();

private:
    struct Drawing;

    void redraw();
    void present(Drawing drawing);
    void listDrivers(const std::vector<Atom>& drivers);
    void applyColours();
    void revealMark();

    QLineEdit* m_filter;
    QComboBox* m_drivers;
    QComboBox* m_colours;
    Banner* m_holder;
    DeviceMap* m_map;
    Label* m_absence;
    MapLegend* m_legend;

    engine::InventoryPtr m_inventory;
    engine::InventoryPtr m_before;
    views::MapQuery m_query;
    std::vector<Atom> m_listedDrivers;
    std::vector<views::MapCell::Look> m_looks;
    bool m_isDriverChosen = false;
    bool m_revealsMark = false;
    views::LatestJob m_job;
};

} // namespace claimboard::ui
