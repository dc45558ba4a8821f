#include "views/devicemap/devicefacts.h"

#include "api/ownership.h"
#include "base/text.h"
#include "inventory/claimaudit.h"
#include "inventory/hardware.h"
#include "inventory/heldsince.h"
#include "views/devicemap/maprow.h"
#include "views/kinds/kindtable.h"
#include "views/kinds/objectcells.h"

#include <algorithm>
#include <set>

namespace claimboard::views {

namespace {

struct DeviceFactText {
    Q_DECLARE_TR_FUNCTIONS(DeviceFacts)
};

Cell lookChip(MapCell::Look look, bool isUpperBound)
{
    switch (look) {
    case MapCell::Look::Free:
        return isUpperBound ? Cell::chip(DeviceFactText::tr("Perhaps free"), Tone::Neutral)
                            : Cell::chip(lookName(look), Tone::Good);
    case MapCell::Look::Held:
    case MapCell::Look::PartlyHeld:
        return Cell::chip(lookName(look), Tone::Accent);
    case MapCell::Look::Unhealthy:
        return Cell::chip(lookName(look), Tone::Danger);
    default:
        return Cell::chip(lookName(look), Tone::Warning);
    }
}

void addHolderFacts(CardContent& card, const api::Snapshot& snapshot, const api::Hold& hold, const engine::Unit& unit)
{
    card.addFact(hold.result->hasAdminAccess ? DeviceFactText::tr("Admin claim") : DeviceFactText::tr("Claim"),
                 Cell::link(hold.claim->ref(), toQString(hold.claim->key().toString())));
    if (hold.result->device != unit.id || !unit.device || engine::attributeNamed(*unit.device, "parentUUID"))
        card.addFact(DeviceFactText::tr("Holds"), Cell::plain(hold.device));
    std::vector<Cell> pods;
    std::set<api::ObjectRef> workloads;
    for (const api::Pod* pod : engine::podsUsing(snapshot, *hold.claim)) {
        pods.push_back(Cell::link(pod->ref()));
        if (const std::optional<api::ObjectRef> workload = api::workloadOf(*pod, snapshot))
            workloads.insert(*workload);
    }
    card.addFacts(kindName(api::kind::Pod), pods);
    if (const api::Time since = engine::heldSince(*hold.claim, snapshot); since != 0 && !hold.result->hasAdminAccess)
        card.addFact(DeviceFactText::tr("Held since"), Cell::age(since));
    for (const api::ObjectRef& workload : workloads)
        card.addFact(kindName(workload.kind),
                     findKind(workload.kind) ? Cell::link(workload) : Cell::plain(workload.name));
}

void addPublishedFacts(CardContent& card, const api::Snapshot& snapshot, const engine::Unit& unit)
{
    card.addFact(DeviceFactText::tr("Model"), Cell::plain(unit.model));
    if (const cel::Attribute* uuid = engine::attributeNamed(*unit.device, "uuid"))
        card.addFact(DeviceFactText::tr("UUID"), Cell::plain(api::attributeText(*uuid)));
    const engine::PoolState pool = engine::poolState(snapshot, *snapshot.findPool({unit.id.driver, unit.id.pool}));
    std::set<std::string> taints;
    for (const engine::DeviceState& state : pool.devices) {
        if (state.id() == unit.id)
            card.addFact(DeviceFactText::tr("Slice"), Cell::link(state.slice->ref()));
        for (std::size_t index = 0; index < state.taints.size() && unit.includes(state.id()); ++index)
            taints.insert(state.taints[index].toString());
    }
    card.addFact(DeviceFactText::tr("Taints"), Cell::plain(join(taints, "\n")));
}

CardContent countFacts(const engine::Inventory& inventory, const engine::NodeStock& node, const engine::Unit& unit)
{
    CardContent card{toQString(unit.id.driver), DeviceFactText::tr("Device plugin")};
    card.addFact(DeviceFactText::tr("State"),
                 lookChip(MapCell::of(node, unit).look, inventory.isUpperBound(unit.id.driver)));
    card.addFact(kindName(api::kind::Node), cells::nodeLink(unit.node));
    card.addFact(DeviceFactText::tr("Model"), Cell::plain(unit.model));
    card.addFact(DeviceFactText::tr("Driver Version"), Cell::plain(unit.accelerator->driverVersion));
    if (unit.holder) {
        if (const api::Time since = engine::heldSince(*unit.holder); since != 0)
            card.addFact(DeviceFactText::tr("Held since"), Cell::age(since));
        card.addFact(kindName(api::kind::Pod),
                     Cell::link(unit.holder->ref(), toQString(unit.holder->key().toString())));
        if (const std::optional<api::ObjectRef> workload = api::workloadOf(*unit.holder, *inventory.snapshot))
            card.addFact(kindName(workload->kind),
                         findKind(workload->kind) ? Cell::link(*workload) : Cell::plain(workload->name));
    }
    card.note = DeviceFactText::tr("This cell is one of a count. Kubernetes does not say which device it is.");
    if (unit.accelerator->replicas > 1)
        card.note += u' ' + DeviceFactText::tr("%1 of them share a device.").arg(unit.accelerator->replicas);
    return card;
}

} // namespace

CardContent deviceFacts(const engine::Inventory& inventory, const api::DeviceId& device)
{
    const engine::NodeStock* node = inventory.findNodeOf(device);
    if (!node && api::isExtendedResource(device.driver))
        return {.title = toQString(device.driver),
                .note = DeviceFactText::tr("The node no longer counts this device.")};
    if (!node)
        return {.title = toQString(device.name), .note = DeviceFactText::tr("No slice lists this device any more.")};
    const engine::Unit& unit = *node->findUnit(device);
    if (unit.accelerator)
        return countFacts(inventory, *node, unit);
    CardContent card{toQString(unit.id.name), toQString(unit.id.driver)};
    card.addFact(DeviceFactText::tr("State"),
                 lookChip(MapCell::of(*node, unit).look, inventory.isUpperBound(unit.id.driver)));
    const auto ailment = std::ranges::find_if(node->ailments, [&](const engine::HealthReport& report) {
        return report.device && unit.includes(*report.device);
    });
    if (ailment != node->ailments.end())
        card.addFact(DeviceFactText::tr("Health"), Cell::plain(ailment->health->message));
    card.addFact(kindName(api::kind::Node), cells::nodeLink(unit.node));
    if (unit.id.pool != unit.node)
        card.addFact(DeviceFactText::tr("Pool"), Cell::plain(unit.id.pool));
    if (unit.device)
        addPublishedFacts(card, *inventory.snapshot, unit);
    for (const api::Hold& hold : node->holdsOn(unit))
        addHolderFacts(card, *inventory.snapshot, hold, unit);
    return card;
}

} // namespace claimboard::views
