#include "views/devicemap/clustermap.h"

#include "base/text.h"
#include "views/devicemap/rowmaker.h"

#include <algorithm>

namespace claimboard::views {

namespace {

/// Past this many, nodes that look alike share a row.
constexpr std::size_t mostSingleRows = 48;

using RowMakerPtr = std::shared_ptr<const RowMaker>;

MapRow groupOfNodes(const RowMakerPtr& maker, const QString& key, const std::vector<const engine::NodeStock*>& nodes)
{
    const auto members = std::make_shared<const std::vector<const engine::NodeStock*>>(nodes);
    return MapRow::ofGroup(key, nodes.size(),
                           [maker, members](std::size_t index) { return maker->rowOf(*(*members)[index]); });
}

MapRow rowOfLikeNodes(const RowMakerPtr& maker, const NodeLook& look,
                      const std::vector<const engine::NodeStock*>& nodes)
{
    if (nodes.size() == 1)
        return maker->rowOf(*nodes.front());
    QString key = toQString(join(look.models, ",")) + QString::number(static_cast<int>(look.trouble)) +
                  QString::number(look.freeBefore);
    for (const int count : look.counts)
        key += u',' + QString::number(count);
    MapRow row = groupOfNodes(maker, key, nodes);
    maker->describe(row, look);
    for (std::size_t index = look.counts.size(); index-- > 0;)
        row.cells.insert(row.cells.end(), look.counts[index],
                         {.look = static_cast<MapCell::Look>(index), .heldShare = 0.5F});
    return row;
}

std::vector<MapRow> rowsOfNodes(const RowMakerPtr& maker, const std::vector<const engine::NodeStock*>& nodes)
{
    std::vector<MapRow> rows;
    std::map<NodeLook, std::vector<const engine::NodeStock*>> groups;
    const auto marked =
        std::ranges::count_if(nodes, [&](const engine::NodeStock* node) { return maker->isMarked(*node); });
    for (const engine::NodeStock* node : nodes) {
        // The one marked cell has to be seen, so its node also stands before the groups.
        if (nodes.size() <= mostSingleRows || (marked == 1 && maker->isMarked(*node)))
            rows.push_back(maker->rowOf(*node));
        if (nodes.size() > mostSingleRows)
            groups[maker->lookOf(*node)].push_back(node);
    }
    for (const auto& [look, members] : groups)
        rows.push_back(rowOfLikeNodes(maker, look, members));
    return rows;
}

std::vector<MapCell::Look> legendOf(const std::vector<MapRow>& rows, bool showsUse)
{
    using enum MapCell::Look;
    std::set looks = showsUse ? std::set{Free, Busy, LightlyUsed, Idle, Unmeasured}
                              : std::set{Free, Held, PartlyHeld, Tainted, Unhealthy};
    for (const MapRow& row : rows) {
        for (const MapCell& cell : row.cells)
            looks.insert(cell.look);
    }
    return {looks.begin(), looks.end()};
}

} // namespace

ClusterMap mapOf(const engine::InventoryPtr& inventory, const MapQuery& query, const engine::InventoryPtr& before)
{
    const auto maker = std::make_shared<const RowMaker>(inventory, query, before);
    std::vector<const engine::NodeStock*> nodes = maker->nodes();
    ClusterMap map{.nodeCount = nodes.size()};

    const auto rest = std::stable_partition(nodes.begin(), nodes.end(),
                                            [&](const engine::NodeStock* node) { return maker->hasChanged(*node); });
    std::vector<const engine::NodeStock*> unchanged;
    if (rest != nodes.begin()) {
        unchanged.assign(rest, nodes.end());
        nodes.erase(rest, nodes.end());
    }
    map.rows = rowsOfNodes(maker, nodes);
    if (!unchanged.empty()) {
        map.rows.push_back(groupOfNodes(maker, QStringLiteral("unchanged"), unchanged));
        map.rows.back().status = Cell::muted(RowMaker::tr("Unchanged"));
    }
    map.looks = legendOf(map.rows, query.showsUse);
    return map;
}

bool mayBeOnMap(const api::Object& object)
{
    if (const auto* claim = api::objectAs<api::ResourceClaim>(&object))
        return claim->allocation.has_value();
    if (const auto* pod = api::objectAs<api::Pod>(&object))
        return pod->occupiesNode() && (!pod->claimNames().empty() || !engine::pluginRequests(*pod).empty());
    if (const auto* workload = api::objectAs<api::Workload>(&object))
        return std::ranges::any_of(workload->podSets, [](const api::PodSet& set) {
            return !set.spec.claims.empty() ||
                   std::ranges::any_of(set.spec.containerDemand(), engine::isAcceleratorResource,
                                       &api::ResourceList::Entry::name);
        });
    return object.kind == api::kind::Node;
}

std::vector<Atom> driversOf(const engine::Inventory& inventory)
{
    std::map<Atom, std::int64_t> totals;
    for (const auto& entry : inventory.snapshot->pools())
        totals.try_emplace(totals.end(), entry.first.driver);
    for (const auto& entry : inventory.silentDrivers) {
        for (const Atom driver : entry.second)
            totals.try_emplace(driver);
    }
    for (const engine::Supply& model : inventory.models)
        totals[model.driver] += model.tally.total;
    std::vector<Atom> drivers;
    drivers.reserve(totals.size());
    for (const auto& entry : totals)
        drivers.push_back(entry.first);
    std::ranges::stable_sort(drivers, std::greater(), [&](Atom driver) {
        return std::pair(engine::isAcceleratorDriver(driver), totals[driver]);
    });
    if (drivers.size() > 1 && engine::isAcceleratorDriver(drivers[1]))
        drivers.insert(drivers.begin(), everyAccelerator);
    return drivers;
}

Atom likeliestDriver(const engine::Inventory& inventory, const engine::Inventory* before)
{
    const std::vector<Atom> drivers = driversOf(inventory);
    const Atom first = drivers.empty() ? Atom() : drivers.front();
    if (!before)
        return first;
    // Each side is searched, since a model may have come or gone.
    Atom changed;
    for (const auto& [one, other] : {std::pair(&inventory, before), std::pair(before, &inventory)}) {
        std::map<std::pair<Atom, Atom>, engine::Tally> twins;
        for (const engine::Supply& twin : other->models)
            twins[{twin.driver, twin.name}] = twin.tally;
        for (const engine::Supply& model : one->models) {
            if (twins[{model.driver, model.name}] == model.tally)
                continue;
            if (engine::isAcceleratorDriver(model.driver))
                return isChosenDriver(first, model.driver) ? first : model.driver;
            changed = changed.isEmpty() ? model.driver : changed;
        }
    }
    return changed.isEmpty() ? first : changed;
}

std::vector<engine::NamespaceUse> usesOf(const engine::Inventory& inventory, Atom driver)
{
    std::map<Atom, double> units;
    for (const engine::NamespaceUse& use : inventory.uses) {
        if (isChosenDriver(driver, use.driver))
            units[use.ns] += use.units;
    }
    std::vector<engine::NamespaceUse> uses;
    uses.reserve(units.size());
    for (const auto& [ns, count] : units)
        uses.push_back({driver, ns, count});
    std::ranges::stable_sort(uses, std::greater(), &engine::NamespaceUse::units);
    return uses;
}

} // namespace claimboard::views
