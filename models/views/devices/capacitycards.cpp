#include "views/devices/capacitycards.h"
#include "base/text.h"
#include "inventory/hardware.h"
#include "views/devices/localpools.h"
#include "views/kinds/objectcells.h"

#include <algorithm>
#include <map>
#include <set>

namespace claimboard::views::cards {

namespace {

using engine::DeviceState;

/// A bar, then used, free and total.
void addUseCells(CellRow& row, Atom resource, const Quantity& used, const Quantity& total)
{
    row.push_back(Cell::bar(total.sign() > 0 ? used.toDouble() / total.toDouble() : 0));
    for (const Quantity& amount : {used, std::max(total - used, Quantity()), total})
        row.push_back(cells::amount(resource, amount));
}

void addShareRows(CardContent& card, const DeviceState& device)
{
    const auto isShare = [](const api::Hold& hold) { return !hold.result->hasAdminAccess; };
    CellRow head{Cell::link(device.slice->ref(), toQString(device.device->name)),
                 Cell::count(std::ranges::count_if(device.holds, isShare))};
    if (device.device->capacities.empty()) {
        head.push_back(Cell::muted(CardContent::tr("No limit")));
        card.rows.push_back(head);
    }
    // An allocation without a share takes the device whole.
    const bool isTakenWhole = std::ranges::any_of(
        device.holds, [&](const api::Hold& hold) { return isShare(hold) && hold.result->shareId.empty(); });
    for (const cel::Capacity& capacity : device.device->capacities) {
        const Atom name(api::bareName(capacity.spelling));
        CellRow row = std::exchange(head, CellRow(head.size()));
        row.push_back(Cell::plain(name));
        addUseCells(row, name, isTakenWhole ? capacity.value : capacity.value - device.capacityLeft[capacity.spelling],
                    capacity.value);
        card.rows.push_back(std::move(row));
    }
}

/// Nothing where the driver does not say.
std::string numaNodeOf(const api::Device& device)
{
    for (const std::string_view name : {"numaNode", "numaNodeID", "numa"}) {
        if (const cel::Attribute* attribute = engine::attributeNamed(device, name))
            return api::attributeText(*attribute);
    }
    return {};
}

struct NumaTally {
    Quantity total;
    Quantity held;
    std::set<api::ObjectRef> claims;

    void add(const DeviceState& state, const api::NodeResourceMapping& mapping, bool countsTowardsTotal)
    {
        const bool isByCapacity = !mapping.capacityKey.isEmpty();
        const auto& capacities = state.device->capacities;
        const auto capacity = std::ranges::find(capacities, mapping.capacityKey, &cel::Capacity::spelling);
        if (countsTowardsTotal && !isByCapacity)
            total += mapping.multiplier;
        else if (countsTowardsTotal && capacity != capacities.end())
            total += capacity->value * mapping.multiplier;

        for (const api::Hold& hold : state.holds) {
            if (hold.result->hasAdminAccess)
                continue;
            held += isByCapacity ? hold.result->consumedCapacity[mapping.capacityKey] * mapping.multiplier
                                 : mapping.multiplier;
            claims.insert(hold.claim->ref());
        }
    }
};

} // namespace

CardContent sharedDevices(const api::Snapshot& snapshot, const api::Object& object)
{
    CardContent card{CardContent::tr("Shared Devices"),
                     {},
                     {CardContent::tr("Device"), CardContent::tr("Shares"), CardContent::tr("Capacity"),
                      CardContent::tr("Use"), CardContent::tr("Used"), CardContent::tr("Free"),
                      CardContent::tr("Total")}};
    for (const LocalPool& local : localPools(snapshot, object)) {
        for (const DeviceState& device : local.state.devices) {
            if (device.device->isShareable && local.includes(device))
                addShareRows(card, device);
        }
    }
    if (card.rows.empty())
        return {};
    card.explainGaps(snapshot, api::kind::ResourceClaim, {});
    return card;
}

CardContent nodeResourcesThroughDra(const api::Snapshot& snapshot, const api::Object& object)
{
    // Sorting by the name's length first puts NUMA node 10 after 9.
    std::map<std::tuple<Atom, std::size_t, std::string>, NumaTally> tallies;
    for (const LocalPool& local : localPools(snapshot, object)) {
        for (const engine::Hardware& hardware : engine::hardwareOf(*local.pool, local.state)) {
            for (const engine::Hardware::Part& part : hardware.parts) {
                if (!local.includes(*part.state))
                    continue;
                const bool isPartOfWhole = hardware.hasWhole && &part != &hardware.parts.front();
                for (const api::NodeResourceMapping& mapping : part.state->device->extras->nodeResources) {
                    const std::string numa = numaNodeOf(*part.state->device);
                    tallies[{mapping.resource, numa.size(), numa}].add(*part.state, mapping, !isPartOfWhole);
                }
            }
        }
    }
    if (tallies.empty())
        return {};

    CardContent card{CardContent::tr("CPU and Memory Through DRA"),
                     {},
                     {CardContent::tr("Resource"), CardContent::tr("NUMA Node"), CardContent::tr("Claims"),
                      CardContent::tr("Use"), CardContent::tr("Claimed"), CardContent::tr("Unclaimed"),
                      CardContent::tr("Total")}};
    for (const auto& [key, tally] : tallies) {
        CellRow row{Cell::plain(std::get<Atom>(key)), Cell::plain(std::get<std::string>(key)),
                    Cell::count(std::ssize(tally.claims))};
        addUseCells(row, std::get<Atom>(key), tally.held, tally.total);
        card.rows.push_back(std::move(row));
    }
    card.explainGaps(snapshot, api::kind::ResourceClaim, {});
    if (card.note.isEmpty())
        card.note = CardContent::tr("Claims and ordinary requests draw on the same allocatable, so both count under "
                                    "Resources, and less may be free than is unclaimed.");
    return card;
}

} // namespace claimboard::views::cards
