#include "views/devicemap/maprow.h"

#include "base/text.h"

#include <QCoreApplication>

#include <array>
#include <cmath>

namespace claimboard::views {

namespace {

struct MapText {
    Q_DECLARE_TR_FUNCTIONS(DeviceMap)
};

} // namespace

MapCell MapCell::of(const engine::NodeStock& node, const engine::Unit& unit)
{
    // In the order of UnitState. A partly held device is drawn as such even on a node that takes no pods.
    constexpr std::array looks{Look::Free,    Look::PartlyHeld,  Look::Held,
                               Look::Tainted, Look::Unavailable, Look::Unpublished};
    const engine::UnitState state = unit.uses.empty() ? node.stateOf(unit) : unit.state;
    return {.id = unit.id,
            .look = node.isUnhealthy(unit) ? Look::Unhealthy : looks[static_cast<std::size_t>(state)],
            .isTainted = unit.isTainted,
            .heldShare = unit.heldShare(),
            .ns = unit.uses.empty() ? Atom() : unit.uses.front().ns,
            .isCount = unit.accelerator != nullptr};
}

QString MapCell::description() const
{
    QStringList facts{lookName(look)};
    if (isTainted && look != Look::Tainted)
        facts.append(lookName(Look::Tainted));
    if (look == Look::PartlyHeld)
        facts.append(MapText::tr("%1% in use").arg(std::lround(heldShare * 100)));
    if (use)
        facts.append(MapText::tr("use %1%").arg(std::lround(*use * 100)));
    if (!ns.isEmpty())
        facts.append(MapText::tr("namespace %1").arg(toQString(ns)));
    if (isMarked)
        facts.append(MapText::tr("marked"));
    const QString state = facts.join(QStringLiteral(", "));
    return id.name.isEmpty() ? state : MapText::tr("%1: %2").arg(toQString(isCount ? id.driver : id.name), state);
}

QString lookName(MapCell::Look look)
{
    constexpr std::array names{QT_TRANSLATE_NOOP("DeviceMap", "Free"),
                               QT_TRANSLATE_NOOP("DeviceMap", "Held"),
                               QT_TRANSLATE_NOOP("DeviceMap", "Partly held"),
                               QT_TRANSLATE_NOOP("DeviceMap", "Tainted"),
                               QT_TRANSLATE_NOOP("DeviceMap", "Unhealthy"),
                               QT_TRANSLATE_NOOP("DeviceMap", "Unavailable"),
                               QT_TRANSLATE_NOOP("DeviceMap", "Allocated, no longer published"),
                               QT_TRANSLATE_NOOP("DeviceMap", "Busy"),
                               QT_TRANSLATE_NOOP("DeviceMap", "Lightly used"),
                               QT_TRANSLATE_NOOP("DeviceMap", "Held and idle"),
                               QT_TRANSLATE_NOOP("DeviceMap", "Held, no data"),
                               QT_TRANSLATE_NOOP("DeviceMap", "Would be taken"),
                               QT_TRANSLATE_NOOP("DeviceMap", "Would be freed")};
    return MapText::tr(names[static_cast<std::size_t>(look)]);
}

MapRow MapRow::ofNode(Atom node)
{
    return {.node = node, .label = node.isEmpty() ? MapText::tr("Several nodes") : toQString(node)};
}

MapRow MapRow::ofGroup(QString key, std::size_t count, std::function<MapRow(std::size_t)> member)
{
    return {.label = MapText::tr("%n node(s)", nullptr, static_cast<int>(count)),
            .groupKey = std::move(key),
            .memberCount = count,
            .member = std::move(member)};
}

QString MapRow::description() const
{
    QStringList parts{label, note, status.text, text};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(", "));
}

} // namespace claimboard::views
