#pragma once

#include <QCoreApplication>

#include "inventory/inventory.h"
#include "views/devicemap/mapquery.h"
#include "views/devicemap/maprow.h"
#include <array>
#include <set>

namespace claimboard::views {

/// All that a node's row shows but its name, and so what the nodes of a group have in common.
struct NodeLook {
    enum class Trouble : std::uint8_t { NoSlice, Removed, Closed, Added, None };

    Trouble trouble = Trouble::None;
    std::vector<Atom> models;
    std::array<int, static_cast<std::size_t>(MapCell::Look::Freed) + 1> counts{};
    int free = 0;
    int freeBefore = 0;

    auto operator<=>(const NodeLook&) const = default;
};

/// Makes the rows of single nodes for one map. Groups keep it, to make their members' rows when they are opened.
class RowMaker
{
    Q_DECLARE_TR_FUNCTIONS(DeviceMap)

public:
    using NodeStock = engine::NodeStock;

    RowMaker(engine::InventoryPtr inventory, MapQuery query, engine::InventoryPtr before);

    /// Those that the query asks for. One that the changes remove is there as it was before them.
    std::vector<const NodeStock*> nodes() const;
    bool hasChanged(const NodeStock& node) const;
    bool isMarked(const NodeStock& node) const;
    NodeLook lookOf(const NodeStock& node) const;
    MapRow rowOf(const NodeStock& node) const;
    /// Fills in the note and the status.
    void describe(MapRow& row, const NodeLook& look) const;

private:
    using Unit = engine::Unit;

    std::vector<MapCell> cellsOf(const NodeStock& node) const;
    bool isOfDriver(Atom driver) const;
    bool isRemoved(const NodeStock& node) const;
    /// The node itself where nothing is compared, and null for a new one.
    const NodeStock* earlierSelf(const NodeStock& node) const;
    bool isMarked(const Unit& unit) const;
    bool lacksSlice(const NodeStock& node) const;
    bool isShown(const NodeStock& node) const;
    NodeLook::Trouble troubleOf(const NodeStock& node) const;
    int freeOn(const NodeStock& node) const;

    engine::InventoryPtr m_inventory;
    engine::InventoryPtr m_before;
    MapQuery m_query;
    std::set<api::DeviceId> m_marked;
    std::set<const api::Pod*> m_markedPods;
    bool m_isUpperBound = false;
};

} // namespace claimboard::views
