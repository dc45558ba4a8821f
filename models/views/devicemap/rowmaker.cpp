#include "views/devicemap/rowmaker.h"

#include "api/ownership.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::views {

namespace {

std::set<const api::Pod*> podsMeantBy(const api::Snapshot& snapshot, const api::ObjectRef& holder)
{
    if (holder.kind == api::kind::ResourceClaim)
        return {};
    if (const auto* pod = api::objectAs<api::Pod>(snapshot.find(holder).get()))
        return {pod};
    const std::vector<const api::Pod*> pods = api::podsOf(holder, snapshot);
    return {pods.begin(), pods.end()};
}

std::set<api::DeviceId> devicesHeldBy(const api::Snapshot& snapshot, const api::ObjectRef& holder,
                                      const std::set<const api::Pod*>& pods)
{
    std::vector<std::string> claimNames;
    if (holder.kind == api::kind::ResourceClaim)
        claimNames = {holder.name};
    for (const api::Pod* pod : pods)
        std::ranges::copy(pod->claimNames(), std::back_inserter(claimNames));

    std::set<api::DeviceId> devices;
    for (const std::string& name : claimNames) {
        const auto* claim = snapshot.find<api::ResourceClaim>(holder.ns, name);
        if (!claim || !claim->allocation)
            continue;
        for (const api::DeviceResult& result : claim->allocation->results)
            devices.insert(result.device);
    }
    return devices;
}

std::set<const api::ResourceClaim*> claimsOnUnit(const engine::NodeStock* node, const api::DeviceId& id)
{
    std::set<const api::ResourceClaim*> claims;
    if (const engine::Unit* unit = node ? node->findUnit(id) : nullptr) {
        for (const api::Hold& hold : node->holdsOn(*unit))
            claims.insert(hold.claim.get());
    }
    return claims;
}

/// A device that is released but still unavailable is drawn with the reason, not as freed.
void markDifference(MapCell& cell, const engine::NodeStock& node, const engine::NodeStock* earlier)
{
    const auto now = claimsOnUnit(&node, cell.id);
    const auto then = claimsOnUnit(earlier, cell.id);
    const auto lacksAnyOf = [](const auto& claims, const auto& others) {
        return std::ranges::any_of(others, [&](const api::ResourceClaim* other) {
            return std::ranges::count(claims, other->key(), &api::ResourceClaim::key) == 0;
        });
    };
    if (lacksAnyOf(then, now))
        cell.look = MapCell::Look::Picked;
    else if (lacksAnyOf(now, then) && (cell.look == MapCell::Look::Free || cell.look == MapCell::Look::PartlyHeld))
        cell.look = MapCell::Look::Freed;
}

/// The same for a device plugin's counts, which have no identity: those of new pods are taken, and as many free ones
/// are freed as fewer are held.
class CountDifference
{
public:
    CountDifference(const engine::NodeStock& node, const engine::NodeStock* earlier)
    {
        for (const engine::Unit* unit : node.units)
            m_released[unit->id.driver] -= unit->holder ? 1 : 0;
        for (std::size_t index = 0; earlier && index < earlier->units.size(); ++index) {
            if (const engine::Unit& unit = *earlier->units[index]; unit.holder) {
                ++m_released[unit.id.driver];
                m_earlierHolders.insert(unit.holder->key());
            }
        }
    }

    void mark(MapCell& cell, const engine::Unit& unit)
    {
        if (unit.holder && !m_earlierHolders.contains(unit.holder->key()))
            cell.look = MapCell::Look::Picked;
        else if (cell.look == MapCell::Look::Free && m_released[unit.id.driver]-- > 0)
            cell.look = MapCell::Look::Freed;
    }

private:
    std::map<Atom, int> m_released;
    std::set<api::ObjectKey> m_earlierHolders;
};

void markUsage(MapCell& cell, const MapQuery& query)
{
    using enum MapCell::Look;
    constexpr double busyUse = 0.3;
    const cluster::UnitUsage usage = query.usage ? query.usage->of(cell.id) : cluster::UnitUsage();
    if (usage.newXid != 0)
        cell.look = Unhealthy;
    if (!query.showsUse || (cell.look != Held && cell.look != PartlyHeld))
        return;
    cell.look = Unmeasured;
    if (!usage.use)
        return;
    cell.use = static_cast<float>(*usage.use);
    cell.look = *usage.use >= busyUse ? Busy : LightlyUsed;
    if (usage.idleSince != 0)
        cell.look = Idle;
}

} // namespace

RowMaker::RowMaker(engine::InventoryPtr inventory, MapQuery query, engine::InventoryPtr before)
    : m_inventory(std::move(inventory))
    , m_before(std::move(before))
    , m_query(std::move(query))
{
    if (m_query.holder) {
        m_markedPods = podsMeantBy(*m_inventory->snapshot, *m_query.holder);
        m_marked = devicesHeldBy(*m_inventory->snapshot, *m_query.holder, m_markedPods);
    } else if (m_query.marked) {
        m_marked = {*m_query.marked};
    }
    m_isUpperBound = std::ranges::any_of(m_inventory->models, [this](const engine::Supply& model) {
        return isOfDriver(model.driver) && m_inventory->isUpperBound(model.driver);
    });
}

std::vector<const engine::NodeStock*> RowMaker::nodes() const
{
    std::vector<const NodeStock*> shown;
    for (const engine::NodeStockPtr& node : m_inventory->nodes) {
        if (isShown(*node))
            shown.push_back(node.get());
    }
    for (std::size_t index = 0; m_before && index < m_before->nodes.size(); ++index) {
        if (const NodeStock& node = *m_before->nodes[index]; isRemoved(node) && isShown(node))
            shown.push_back(&node);
    }
    return shown;
}

std::vector<MapCell> RowMaker::cellsOf(const NodeStock& node) const
{
    std::vector<MapCell> cells;
    const NodeStock* earlier = earlierSelf(node);
    std::optional<CountDifference> counts;
    if (earlier != &node && !node.plugins.empty())
        counts.emplace(node, earlier);
    for (const Unit* unit : node.units) {
        if (!isOfDriver(unit->id.driver))
            continue;
        MapCell cell = MapCell::of(node, *unit);
        cell.isMarked = isMarked(*unit);
        markUsage(cell, m_query);
        if (isRemoved(node))
            cell = {.id = cell.id, .look = MapCell::Look::Unavailable, .isCount = cell.isCount};
        else if (counts && cell.isCount)
            counts->mark(cell, *unit);
        else if (earlier != &node)
            markDifference(cell, node, earlier);
        cells.push_back(cell);
    }
    return cells;
}

NodeLook RowMaker::lookOf(const NodeStock& node) const
{
    const NodeStock* earlier = earlierSelf(node);
    NodeLook look{.trouble = troubleOf(node),
                  .free = isRemoved(node) ? 0 : freeOn(node),
                  .freeBefore = earlier ? freeOn(*earlier) : 0};
    for (const Unit* unit : node.units) {
        if (!unit->model.isEmpty() && isOfDriver(unit->id.driver) && std::ranges::count(look.models, unit->model) == 0)
            look.models.push_back(unit->model);
    }
    for (const MapCell& cell : cellsOf(node))
        ++look.counts[static_cast<std::size_t>(cell.look)];
    return look;
}

bool RowMaker::hasChanged(const NodeStock& node) const
{
    const NodeStock* earlier = earlierSelf(node);
    if (!earlier || earlier == &node)
        return !earlier || isRemoved(node);
    std::vector<MapCell::Look> looks;
    for (const Unit* unit : earlier->units) {
        if (isOfDriver(unit->id.driver))
            looks.push_back(MapCell::of(*earlier, *unit).look);
    }
    return earlier->isClosed != node.isClosed || !std::ranges::equal(cellsOf(node), looks, {}, &MapCell::look);
}

MapRow RowMaker::rowOf(const NodeStock& node) const
{
    MapRow row = MapRow::ofNode(node.name);
    row.cells = cellsOf(node);
    describe(row, lookOf(node));
    return row;
}

void RowMaker::describe(MapRow& row, const NodeLook& look) const
{
    constexpr std::array troubles{QT_TRANSLATE_NOOP("DeviceMap", "No slice"), QT_TRANSLATE_NOOP("DeviceMap", "Removed"),
                                  QT_TRANSLATE_NOOP("DeviceMap", "Unschedulable"),
                                  QT_TRANSLATE_NOOP("DeviceMap", "New")};
    row.note = toQString(join(look.models, ", "));
    if (look.trouble != NodeLook::Trouble::None) {
        row.status = Cell::chip(tr(troubles[static_cast<std::size_t>(look.trouble)]),
                                look.trouble == NodeLook::Trouble::Added ? Tone::Good : Tone::Warning);
    } else if (look.free != look.freeBefore) {
        row.status = Cell::muted(tr("%1 → %n free", nullptr, look.free).arg(look.freeBefore));
    } else {
        row.status =
            Cell::muted(m_isUpperBound ? tr("At most %n free", nullptr, look.free) : tr("%n free", nullptr, look.free));
    }
}

bool RowMaker::isMarked(const NodeStock& node) const
{
    return std::ranges::any_of(node.units, [&](const Unit* unit) { return isMarked(*unit); });
}

bool RowMaker::isOfDriver(Atom driver) const
{
    return isChosenDriver(m_query.driver, driver);
}
bool RowMaker::isRemoved(const NodeStock& node) const
{
    return m_before && !m_inventory->findNode(node.name);
}
const engine::NodeStock* RowMaker::earlierSelf(const NodeStock& node) const
{
    return m_before ? m_before->findNode(node.name) : &node;
}

bool RowMaker::isMarked(const Unit& unit) const
{
    if (unit.holder && m_markedPods.contains(unit.holder))
        return true;
    for (auto id = m_marked.lower_bound({unit.id.driver, unit.id.pool, {}});
         id != m_marked.end() && id->driver == unit.id.driver && id->pool == unit.id.pool; ++id) {
        if (unit.includes(*id))
            return true;
    }
    return false;
}

bool RowMaker::lacksSlice(const NodeStock& node) const
{
    const auto silent = m_inventory->silentDrivers.find(node.name);
    return silent != m_inventory->silentDrivers.end() &&
           std::ranges::any_of(silent->second, [&](Atom driver) { return isOfDriver(driver); });
}

bool RowMaker::isShown(const NodeStock& node) const
{
    if (m_query.holder)
        return isMarked(node);
    const auto mentions = [&](Atom name) {
        return m_query.text.isEmpty() || toQString(name).contains(m_query.text, Qt::CaseInsensitive);
    };
    const bool isNamed = mentions(node.name);
    return (isNamed && lacksSlice(node)) || std::ranges::any_of(node.units, [&](const Unit* unit) {
               return isOfDriver(unit->id.driver) &&
                      (isNamed || mentions(unit->model) || (unit->accelerator && mentions(unit->id.driver)) ||
                       std::ranges::any_of(unit->uses, mentions, &Unit::Use::ns));
           });
}

NodeLook::Trouble RowMaker::troubleOf(const NodeStock& node) const
{
    if (isRemoved(node))
        return NodeLook::Trouble::Removed;
    if (lacksSlice(node))
        return NodeLook::Trouble::NoSlice;
    if (node.isClosed)
        return NodeLook::Trouble::Closed;
    return earlierSelf(node) ? NodeLook::Trouble::None : NodeLook::Trouble::Added;
}

int RowMaker::freeOn(const NodeStock& node) const
{
    return static_cast<int>(std::ranges::count_if(node.units, [&](const Unit* unit) {
        return isOfDriver(unit->id.driver) && node.stateOf(*unit) == engine::UnitState::Free;
    }));
}

} // namespace claimboard::views
