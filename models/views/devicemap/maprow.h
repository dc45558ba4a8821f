#pragma once

#include "inventory/nodestock.h"
#include "views/cells/cell.h"

#include <functional>
#include <vector>

namespace claimboard::views {

/// A unit as a device map shows it.
struct MapCell {
    enum class Look : std::uint8_t {
        Free,
        Held,
        PartlyHeld,
        Tainted,
        Unhealthy,
        Unavailable,
        Unpublished,
        // In place of Held and PartlyHeld, on a map that shows use.
        Busy,
        LightlyUsed,
        Idle,
        Unmeasured,
        Picked, ///< The previewed workload would be allocated all or part of it.
        Freed,  ///< The what-if's changes would release all or part of it.
    };

    api::DeviceId id; ///< Empty in the row of a group, whose cells stand for those of all its nodes.
    Look look = Look::Free;
    bool isTainted = false;
    float heldShare = 0;
    Atom ns;               ///< The namespace of its largest holder.
    bool isMarked = false; ///< It is what the user is looking for.
    bool isCount = false;  ///< One of a device plugin's count, which stands for no particular device.

    std::optional<float> use;

    static MapCell of(const engine::NodeStock& node, const engine::Unit& unit);
    /// "gpu-3: held by research"
    QString description() const;
};

QString lookName(MapCell::Look look);

/// A node in a device map, or a group of nodes that opens into their rows.
struct MapRow {
    Atom node;
    QString label;
    QString note; ///< Muted, after the label.
    std::vector<MapCell> cells;
    QString text; ///< Under the cells, or in their place.
    Cell status;  ///< A chip or muted words, at the right.

    QString groupKey; ///< Identifies a group, so that it stays open when the rows are replaced.
    std::size_t memberCount = 0;
    /// Called on the GUI thread, and only for the members that are shown. It owns what it reads.
    std::function<MapRow(std::size_t)> member;

    static MapRow ofNode(Atom node);
    static MapRow ofGroup(QString key, std::size_t count, std::function<MapRow(std::size_t)> member);

    bool isGroup() const { return memberCount > 0; }
    /// The whole row in words.
    QString description() const;
};

} // namespace claimboard::views
