#include "inventory/poolstock.h"

#include "inventory/hardware.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace claimboard::engine {

namespace {

void addUse(std::vector<Unit::Use>& uses, Atom ns, float share)
{
    const auto found = std::ranges::find(uses, ns, &Unit::Use::ns);
    if (found != uses.end())
        found->share = std::min(found->share + share, 1.0F);
    else
        uses.push_back({ns, share});
}

std::vector<Unit::Use> usesOf(const Hardware& hardware)
{
    std::vector<Unit::Use> uses;
    for (const Hardware::Part& part : hardware.parts) {
        for (const api::Hold& hold : part.state->holds) {
            if (!hold.result->hasAdminAccess)
                addUse(uses, hold.claim->ns, part.share * shareTaken(*hold.result, *part.state->device));
        }
    }
    std::ranges::stable_sort(uses, std::greater(), &Unit::Use::share);
    return uses;
}

/// The state of a unit to whoever may take only `wanted` of its devices.
UnitState stateAmong(const std::vector<const DeviceState*>& wanted, const Unit& unit, const PoolState& pool)
{
    const auto isOffered = [&](const DeviceState* device) { return pool.offers(*device); };
    if (!unit.uses.empty())
        return std::ranges::any_of(wanted, isOffered) ? UnitState::PartlyHeld : UnitState::Held;
    if (isOffered(wanted.front()))
        return UnitState::Free;
    return wanted.front()->isTainted() ? UnitState::Tainted : UnitState::Unavailable;
}

Unit unitOf(const Hardware& hardware, const PoolState& pool, ClassMatcher& classes, std::set<int>& failing)
{
    const DeviceState& first = *hardware.parts.front().state;
    Unit unit{.id = first.id(),
              .device = first.device,
              .node = first.node(),
              .model = modelOf(first.slice->driver, *first.device),
              .isWholeOffered = hardware.hasWhole && pool.offers(first),
              .isInDoubt = !pool.unknownField.isEmpty(),
              .uses = interned(usesOf(hardware))};
    std::vector<const DeviceState*> all;
    for (const Hardware::Part& part : hardware.parts) {
        all.push_back(part.state);
        unit.isTainted = unit.isTainted || part.state->isTainted();
        if (part.state != &first)
            unit.partitions.push_back(part.state->device->name);
    }
    unit.state = stateAmong(all, unit, pool);

    std::map<int, std::vector<const DeviceState*>> byClass;
    for (const DeviceState* device : all) {
        const ClassMatcher::Selection& selection = classes.select(unit.id.driver, *device->device);
        for (const int position : selection.matching)
            byClass[position].push_back(device);
        failing.insert(selection.failing.begin(), selection.failing.end());
    }
    std::vector<Unit::InClass> inClasses;
    inClasses.reserve(byClass.size());
    for (const auto& [position, selected] : byClass) {
        const auto offered = std::ranges::count_if(selected, [&](const DeviceState* one) { return pool.offers(*one); });
        inClasses.push_back({classes.nameOf(position), stateAmong(selected, unit, pool),
                             hardware.hasWhole && selected.front() == &first, static_cast<int>(offered)});
    }
    unit.classes = interned(std::move(inClasses));
    return unit;
}

void addUnpublished(std::vector<Unit>& units, const api::Hold& hold)
{
    if (hold.result->hasAdminAccess)
        return;
    const api::DeviceId& id = hold.result->device;
    auto found = std::ranges::find(units, id, &Unit::id);
    if (found == units.end()) {
        found = units.insert(found, {.id = id, .node = hold.claim->allocation->node, .state = UnitState::Unpublished});
    }
    addUse(found->uses.edit(), hold.claim->ns, 1);
}

bool isOverbooked(const DeviceState& device)
{
    int users = 0;
    bool isTakenWhole = false;
    for (const api::Hold& hold : device.holds) {
        users += hold.result->hasAdminAccess ? 0 : 1;
        isTakenWhole = isTakenWhole || hold.isExclusive;
    }
    const auto isOverdrawn = [](const api::ResourceList::Entry& left) { return left.amount.sign() < 0; };
    return users > 1 && (isTakenWhole || std::ranges::any_of(device.capacityLeft, isOverdrawn));
}

} // namespace

std::string_view stateName(UnitState state)
{
    constexpr std::array<std::string_view, 6> names{"free",    "partlyHeld",  "held",
                                                    "tainted", "unavailable", "unpublished"};
    return names[static_cast<std::size_t>(state)];
}

float Unit::heldShare() const
{
    float share = 0;
    for (const Use& use : uses)
        share += use.share;
    return std::min(share, 1.0F);
}

bool Unit::includes(const api::DeviceId& part) const
{
    return part.driver == id.driver && part.pool == id.pool &&
           (part.name == id.name || std::ranges::find(partitions, part.name) != partitions.end());
}

PoolStockBuilder::PoolStockBuilder(const api::Snapshot& snapshot, ClassMatcher classes)
    : m_reader(snapshot)
    , m_classes(std::move(classes))
    , m_seesAllSlices(!snapshot.mayLack(api::kind::ResourceSlice))
{
}

PoolStock PoolStockBuilder::stockOf(const api::PoolPtr& pool, const std::stop_token& stop)
{
    const PoolState state = m_reader.stateOf(*pool);
    const std::vector<Hardware> hardware = hardwareOf(*pool, state);
    PoolStock stock{.pool = pool, .condition = state.condition, .unknownField = state.unknownField};
    std::set<int> failing;
    stock.units.reserve(hardware.size());
    for (const Hardware& one : hardware) {
        if (stop.stop_requested())
            return stock;
        stock.units.push_back(unitOf(one, state, m_classes, failing));
    }
    for (const int position : failing)
        stock.failingClasses.push_back(m_classes.nameOf(position));
    // Where slices cannot be seen, that a device is in none of them means nothing.
    if (m_seesAllSlices) {
        for (const api::Hold& hold : state.unpublishedHolds)
            addUnpublished(stock.units, hold);
    }
    for (const DeviceState& device : state.devices) {
        if (isOverbooked(device))
            stock.overbooked.push_back(device.device->name);
    }
    return stock;
}

bool closesNode(const api::Taint& taint)
{
    return taint.blocksScheduling() &&
           (taint.key == "node.kubernetes.io/unschedulable" || taint.key == "node.kubernetes.io/not-ready" ||
            taint.key == "node.kubernetes.io/unreachable");
}

bool isClosed(const api::Snapshot& snapshot, const api::NodeEntry& node)
{
    if (!node.node)
        return !snapshot.mayLack(api::kind::Node);
    return node.node->isCordoned || std::ranges::any_of(node.node->taints, closesNode);
}

UnitState stateOnNode(UnitState state, bool isNodeClosed)
{
    if (isNodeClosed && state == UnitState::Free)
        return UnitState::Unavailable;
    return isNodeClosed && state == UnitState::PartlyHeld ? UnitState::Held : state;
}

} // namespace claimboard::engine
