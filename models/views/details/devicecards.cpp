#include "base/text.h"
#include "inventory/accelerators.h"
#include "inventory/hardware.h"
#include "manifest/yaml/yaml.h"
#include "views/details/cards.h"
#include "views/kinds/kindtable.h"
#include "views/kinds/objectcells.h"
#include "views/kinds/relations.h"
#include "views/overview/supply.h"

#include <algorithm>
#include <map>
#include <set>

namespace claimboard::views::cards {

namespace {

using engine::DeviceState;
using engine::PoolCondition;
using engine::PoolState;

PoolState stateOfPool(const api::Snapshot& snapshot, const api::PoolId& id)
{
    const api::Pool* pool = snapshot.findPool(id);
    return pool ? engine::poolState(snapshot, *pool) : PoolState();
}

Cell deviceChip(const api::Snapshot& snapshot, const PoolState& pool, const DeviceState& device)
{
    Cell chip = Cell::chip(CardContent::tr("Unavailable"), Tone::Neutral);
    if (device.use == DeviceState::Use::Held)
        chip = Cell::chip(CardContent::tr("Held"), Tone::Accent);
    else if (device.isTainted())
        chip = Cell::chip(CardContent::tr("Tainted"), Tone::Warning);
    else if (device.use == DeviceState::Use::PartlyHeld)
        chip = Cell::chip(CardContent::tr("Partly held"), Tone::Accent);
    else if (device.use == DeviceState::Use::Overlapped)
        chip = Cell::chip(CardContent::tr("Overlapped"), Tone::Neutral);
    else if (pool.offers(device) && (!pool.unknownField.isEmpty() || snapshot.mayLack(api::kind::ResourceClaim) ||
                                     snapshot.mayLack(api::kind::DeviceTaintRule)))
        chip = Cell::chip(CardContent::tr("Perhaps free"), Tone::Neutral);
    else if (pool.offers(device))
        chip = Cell::chip(CardContent::tr("Free"), Tone::Good);

    QStringList taints;
    for (const api::Taint& taint : device.taints)
        taints.append(toQString(taint.toString()));
    chip.hint = taints.join(u'\n');
    return chip;
}

/// A row for each holder, with its share in the next column. Only the first repeats `device`.
void addHolderRows(CardContent& card, CellRow device, std::size_t holderColumn, std::vector<api::Hold> holds)
{
    // Those who use the device come before those who only watch it.
    std::ranges::stable_sort(holds, {}, [](const api::Hold& hold) { return hold.result->hasAdminAccess; });
    for (const api::Hold& hold : holds) {
        device[holderColumn] = Cell::link(hold.claim->ref(), toQString(hold.claim->key().toString()));
        device[holderColumn + 1] =
            Cell::plain(hold.result->hasAdminAccess ? CardContent::tr("Admin access")
                                                    : cells::amountsText(hold.result->consumedCapacity));
        card.rows.push_back(std::exchange(device, CellRow(device.size())));
    }
    if (holds.empty())
        card.rows.push_back(std::move(device));
}

/// The partitions that could be made and that nobody holds. The card of partitions sums them up.
std::set<const DeviceState*> idlePartitionsOf(const api::Pool& pool, const PoolState& state)
{
    std::set<const DeviceState*> idle;
    for (const engine::Hardware& hardware : engine::hardwareOf(pool, state)) {
        for (const engine::Hardware::Part& part : std::span(hardware.parts).subspan(1)) {
            if (hardware.hasWhole && part.state->holds.empty() && !part.state->isTainted())
                idle.insert(part.state);
        }
    }
    return idle;
}

/// The name without its domain where that is the driver's own.
std::string_view shortName(Atom qualifiedName, Atom driver)
{
    const std::string_view bare = api::bareName(qualifiedName);
    return qualifiedName == concat(driver, "/", bare) ? bare : qualifiedName.view();
}

/// The attributes that all of a slice's devices have alike, where it has several.
std::set<Atom> attributesInCommon(const api::ResourceSlice& slice)
{
    std::set<Atom> names;
    if (slice.devices.size() < 2)
        return names;
    for (const cel::Attribute& first : slice.devices.front().attributes) {
        const auto hasAlike = [&](const api::Device& device) {
            const cel::Attribute* own = device.attribute(first.name);
            return own && std::ranges::equal(own->values(), first.values());
        };
        if (std::ranges::all_of(slice.devices, hasAlike))
            names.insert(first.name);
    }
    return names;
}

Cell poolChip(const api::Snapshot& snapshot, const api::ResourceSlice& slice)
{
    const api::Pool* pool = snapshot.findPool({slice.driver, slice.pool});
    if (!pool)
        return {};
    if (slice.generation < pool->newestGeneration())
        return Cell::chip(CardContent::tr("Superseded"), Tone::Neutral);
    switch (engine::poolState(snapshot, *pool).condition) {
    case PoolCondition::Incomplete:
        return Cell::chip(
            CardContent::tr("Incomplete: %1 of %2 slices").arg(pool->currentSlices().size()).arg(slice.sliceCount),
            Tone::Warning);
    case PoolCondition::Invalid:
        return Cell::chip(CardContent::tr("Invalid"), Tone::Danger);
    case PoolCondition::Usable:
        break;
    }
    return Cell::chip(CardContent::tr("Complete"), Tone::Good);
}

} // namespace

CardContent sliceSpec(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* slice = api::objectAs<api::ResourceSlice>(&object);
    if (!slice)
        return {};
    CardContent card{CardContent::tr("Spec")};
    card.addFact(CardContent::tr("Driver"), Cell::plain(slice->driver));
    card.addFact(CardContent::tr("Pool"), Cell::plain(slice->pool));
    card.addFact(CardContent::tr("Pool State"), poolChip(snapshot, *slice));
    card.addFact(CardContent::tr("Generation"), Cell::count(slice->generation));
    card.addFact(CardContent::tr("Reach"), cells::reach(slice->reach));
    card.addFact(CardContent::tr("Skipped Node Operations"), Cell::plain(join(slice->skippedNodeOperations, ", ")));
    card.addFact(CardContent::tr("Partition Type"), Cell::plain(slice->partitionTypeAttribute));
    if (!slice->unknownField.isEmpty())
        card.note =
            CardContent::tr("Claimboard does not know the field %1, so it cannot tell what fits on these devices.")
                .arg(toQString(slice->unknownField));
    return card;
}

CardContent sliceDevices(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* slice = api::objectAs<api::ResourceSlice>(&object);
    if (!slice)
        return {};
    const PoolState pool = stateOfPool(snapshot, {slice->driver, slice->pool});
    const std::set<Atom> common = attributesInCommon(*slice);
    CardContent card{CardContent::tr("Devices"),
                     QString::number(slice->devices.size()),
                     {CardContent::tr("Device"), CardContent::tr("State"), CardContent::tr("Holder"),
                      CardContent::tr("Share"), CardContent::tr("Capacity"), CardContent::tr("Attributes")}};
    for (const api::Device& device : slice->devices) {
        std::vector<std::string> capacities;
        for (const cel::Capacity& capacity : device.capacities)
            capacities.push_back(concat(shortName(capacity.name, slice->driver), ": ", capacity.value.toString()));
        std::vector<std::string> attributes;
        for (const cel::Attribute& attribute : device.attributes) {
            if (!common.contains(attribute.name))
                attributes.push_back(
                    concat(shortName(attribute.name, slice->driver), ": ", api::attributeText(attribute)));
        }
        for (const api::CounterSet& consumed : device.extras->consumedCounters) {
            if (!consumed.compatibilityGroups.empty())
                attributes.push_back(
                    CardContent::tr("Compatibility groups on %1: %2")
                        .arg(toQString(consumed.name), toQString(join(consumed.compatibilityGroups, ", ")))
                        .toStdString());
        }
        for (const api::NodeOverhead& overhead : device.extras->nodeOverheads)
            attributes.push_back(CardContent::tr("Overhead of %1: %2 for each pod, %3 for each container")
                                     .arg(toQString(overhead.resource), toQString(overhead.perPod.toString()),
                                          toQString(overhead.perContainer.toString()))
                                     .toStdString());
        const auto state = std::ranges::find_if(
            pool.devices, [&](const DeviceState& one) { return one.slice == slice && one.device == &device; });
        const bool isCurrent = state != pool.devices.end();
        addHolderRows(card,
                      {Cell::plain(device.name),
                       isCurrent ? deviceChip(snapshot, pool, *state) : Cell(),
                       {},
                       {},
                       Cell::plain(join(capacities, "\n")),
                       Cell::muted(toQString(join(attributes, "\n")))},
                      2, isCurrent ? state->holds : std::vector<api::Hold>());
    }
    card.explainGaps(snapshot, api::kind::ResourceClaim, CardContent::tr("This slice lists no device."));
    return card;
}

CardContent sharedAttributes(const api::Snapshot& /*snapshot*/, const api::Object& object)
{
    const auto* slice = api::objectAs<api::ResourceSlice>(&object);
    if (!slice)
        return {};
    CardContent card;
    for (const Atom name : attributesInCommon(*slice)) {
        card.title = CardContent::tr("Attributes of Every Device");
        card.addFact(toQString(shortName(name, slice->driver)),
                     Cell::plain(api::attributeText(*slice->devices.front().attribute(name))));
    }
    return card;
}

CardContent classSpec(const api::Snapshot& /*snapshot*/, const api::Object& object)
{
    const auto* deviceClass = api::objectAs<api::DeviceClass>(&object);
    if (!deviceClass)
        return {};
    std::vector<Cell> selectors;
    for (const std::string& selector : deviceClass->selectors)
        selectors.push_back(Cell::code(toQString(selector).trimmed()));
    if (selectors.empty())
        selectors.push_back(Cell::muted(CardContent::tr("None: every device is in the class")));

    CardContent card{CardContent::tr("Spec")};
    card.addFacts(CardContent::tr("Selectors"), selectors);
    for (const api::DriverConfig& config : deviceClass->config) {
        card.addFact(CardContent::tr("Parameters for %1").arg(toQString(config.driver)),
                     Cell::code(toQString(toYaml(config.parameters)).trimmed()));
    }
    return card;
}

CardContent classDevices(const api::Snapshot& snapshot, const api::Object& object)
{
    const std::vector<api::DeviceId> selected = engine::selectDevices(snapshot, Atom(object.name));
    std::map<api::PoolId, std::set<Atom>> byPool;
    for (const api::DeviceId& id : selected)
        byPool[{id.driver, id.pool}].insert(id.name);

    CardContent card{CardContent::tr("Devices"),
                     {},
                     {CardContent::tr("Pool"), CardContent::tr("Node"), CardContent::tr("Driver"),
                      CardContent::tr("In the Class"), CardContent::tr("Free")}};
    const engine::PoolReader reader(snapshot);
    Atom unknownField = object.unknownField;
    card.list(byPool, [&](const auto& entry) -> CellRow {
        const PoolState pool = reader.stateOf(*snapshot.findPool(entry.first));
        unknownField = unknownField.isEmpty() ? pool.unknownField : unknownField;
        const auto isInClass = [&](const DeviceState& device) { return entry.second.contains(device.device->name); };
        const auto first = std::ranges::find_if(pool.devices, isInClass);
        if (first == pool.devices.end())
            return {Cell::plain(entry.first.name)};
        const auto isFree = [&](const DeviceState& device) { return isInClass(device) && pool.offers(device); };
        return {Cell::link(first->slice->ref(), toQString(entry.first.name)), cells::sliceReach(*first->slice),
                Cell::plain(entry.first.driver), Cell::count(std::ssize(entry.second)),
                Cell::count(std::ranges::count_if(pool.devices, isFree))};
    });
    if (card.rows.size() == byPool.size() && !selected.empty())
        card.subtitle = QString::number(selected.size());
    card.explainGaps(snapshot, api::kind::ResourceSlice, CardContent::tr("No published device is in this class."));
    if (card.note.isEmpty() && snapshot.mayLack(api::kind::ResourceClaim))
        card.note = CardContent::tr("You cannot see all claims, so fewer devices may be free.");
    if (card.note.isEmpty() && !unknownField.isEmpty())
        card.note = unknownFieldCaveat(unknownField);
    return card;
}

CardContent classUsers(const api::Snapshot& snapshot, const api::Object& object)
{
    CardContent card{
        CardContent::tr("Used By"),
        {},
        {CardContent::tr("Name"), CardContent::tr("Namespace"), CardContent::tr("Kind"), CardContent::tr("State")}};
    card.list(usersOfClass(snapshot, Atom(object.name)), [](const api::Object* user) -> CellRow {
        return {Cell::link(user->ref()), Cell::plain(user->ns), Cell::plain(kindName(user->kind)),
                cells::claimState(*user)};
    });
    card.explainGaps(snapshot, api::kind::ResourceClaim, CardContent::tr("No claim or template names this class."));
    return card;
}

CardContent nodeDevices(const api::Snapshot& snapshot, const api::Object& object)
{
    std::map<api::PoolId, api::PoolPtr> byId(snapshot.widePools().begin(), snapshot.widePools().end());
    if (const api::NodeEntry* node = snapshot.findNode(Atom(object.name))) {
        for (const api::PoolPtr& pool : node->pools)
            byId.emplace(pool->id, pool);
    }
    std::vector<std::pair<api::PoolId, api::PoolPtr>> pools(byId.begin(), byId.end());
    std::stable_partition(pools.begin(), pools.end(),
                          [](const auto& entry) { return engine::isAcceleratorDriver(entry.first.driver); });

    CardContent card{CardContent::tr("Devices"),
                     {},
                     {CardContent::tr("Device"), CardContent::tr("State"), CardContent::tr("Holder"),
                      CardContent::tr("Share"), CardContent::tr("Driver"), CardContent::tr("Pool")}};
    int count = 0;
    const engine::PoolReader reader(snapshot);
    for (const auto& [id, pool] : pools) {
        const PoolState state = reader.stateOf(*pool);
        const std::set<const DeviceState*> idle = idlePartitionsOf(*pool, state);
        for (const DeviceState& device : state.devices) {
            if (idle.contains(&device) || !device.slice->reachOf(*device.device).includes(object))
                continue;
            card.subtitle = QString::number(++count);
            addHolderRows(card,
                          {Cell::link(device.slice->ref(), toQString(device.device->name)),
                           deviceChip(snapshot, state, device),
                           {},
                           {},
                           Cell::plain(id.driver),
                           Cell::plain(id.name)},
                          2, device.holds);
        }
    }
    if (card.rows.empty() && snapshot.coverage(api::kind::ResourceSlice) == api::Coverage::NotServed)
        return {};
    card.explainGaps(snapshot, api::kind::ResourceSlice, CardContent::tr("No slice publishes a device for this node."));
    return card;
}

} // namespace claimboard::views::cards
