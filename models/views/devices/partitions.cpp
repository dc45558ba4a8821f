#include "views/devices/partitions.h"

#include "base/text.h"
#include "inventory/hardware.h"
#include "views/devices/localpools.h"
#include "views/kinds/objectcells.h"

#include <algorithm>
#include <map>

namespace claimboard::views {

namespace {

using engine::DeviceState;
using engine::Hardware;

/// A counter that a piece of hardware draws on.
struct HardwareCounter {
    Atom set;
    Atom name;
    Quantity declared;
    Quantity left;

    /// Drivers mark the places of partitions with counters of one unit, such as memory-slice-3.
    bool isSlot() const { return declared == Quantity(1); }
};

Quantity counterIn(const std::vector<api::CounterSet>& sets, Atom set, Atom name)
{
    const auto found = std::ranges::find(sets, set, &api::CounterSet::name);
    return found != sets.end() ? found->counters[name] : Quantity();
}

/// Shorter names first, which puts slice-10 after slice-9.
std::vector<HardwareCounter> countersOfHardware(const LocalPool& local, const Hardware& hardware)
{
    std::vector<HardwareCounter> counters;
    for (const api::CounterSet& set : hardware.parts.front().state->device->extras->consumedCounters) {
        for (const api::ResourceList::Entry& entry : set.counters) {
            HardwareCounter counter{set.name, entry.name};
            for (const api::ResourceSlice* slice : local.pool->currentSlices())
                counter.declared = std::max(counter.declared, counterIn(slice->counterSets, set.name, entry.name));
            counter.left = counterIn(local.state.countersLeft, set.name, entry.name);
            counters.push_back(counter);
        }
    }
    std::ranges::stable_sort(counters, {}, [](const HardwareCounter& counter) { return counter.name.view().size(); });
    return counters;
}

bool isWholeOf(const Hardware& hardware, const Hardware::Part& part)
{
    return hardware.hasWhole && &part == &hardware.parts.front();
}

bool isPartInUse(const Hardware::Part& part)
{
    return part.state->use == DeviceState::Use::Held || part.state->use == DeviceState::Use::PartlyHeld;
}

QString partLabel(const Hardware& hardware, const Hardware::Part& part)
{
    if (isWholeOf(hardware, part))
        return CardContent::tr("Whole");
    const cel::Attribute* profile = engine::attributeNamed(*part.state->device, "profile");
    return toQString(profile ? api::attributeText(*profile) : part.state->device->name.string());
}

/// The place of a part among the slots, if it takes a run of them.
std::optional<PartitionSpan> slotSpan(const Hardware::Part& part, const std::vector<HardwareCounter>& places)
{
    std::vector<double> taken;
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (!counterIn(part.state->device->extras->consumedCounters, places[index].set, places[index].name).isZero())
            taken.push_back(static_cast<double>(index));
    }
    const auto length = static_cast<double>(taken.size());
    if (taken.empty() || taken.back() - taken.front() + 1 != length)
        return std::nullopt;
    const auto count = static_cast<double>(places.size());
    return PartitionSpan{taken.front() / count, length / count};
}

PartitionTable::Drawing drawingOf(const Hardware& hardware, std::vector<HardwareCounter> places)
{
    std::erase_if(places, [](const HardwareCounter& counter) { return !counter.isSlot(); });
    const bool hasPlaces = std::ranges::all_of(
        hardware.parts, [&](const Hardware::Part& part) { return slotSpan(part, places).has_value(); });

    PartitionTable::Drawing drawing{.slotCount = hasPlaces ? static_cast<int>(places.size()) : 0};
    double filled = 0;
    for (const Hardware::Part& part : hardware.parts) {
        if (hardware.hasWhole && !isPartInUse(part))
            continue;
        const std::optional<PartitionSpan> place = hasPlaces ? slotSpan(part, places) : std::nullopt;
        PartitionSpan span = place.value_or(PartitionSpan{filled, std::min<double>(part.share, 1 - filled)});
        span.label = partLabel(hardware, part);
        span.isHeld = isPartInUse(part);
        filled += span.width;
        drawing.spans.push_back(std::move(span));
    }
    std::ranges::stable_sort(drawing.spans, {}, &PartitionSpan::start);
    return drawing;
}

Cell partsInUseCell(const Hardware& hardware)
{
    QStringList labels;
    QStringList holders;
    for (const Hardware::Part& part : hardware.parts) {
        if (!isPartInUse(part))
            continue;
        labels.append(partLabel(hardware, part));
        for (const api::Hold& hold : part.state->holds) {
            if (!hold.result->hasAdminAccess)
                holders.append(toQString(concat(part.state->device->name, ": ", hold.claim->key().toString())));
        }
    }
    return {.text = labels.isEmpty() ? CardContent::tr("Nothing is held") : labels.join(QStringLiteral(", ")),
            .hint = holders.join(u'\n')};
}

Cell partsOfferedCell(const engine::PoolState& pool, const Hardware& hardware)
{
    QStringList labels;
    std::map<QString, int> places;
    for (const Hardware::Part& part : hardware.parts) {
        const QString label = partLabel(hardware, part);
        if (pool.offers(*part.state) && ++places[label] == 1)
            labels.append(label);
    }
    for (QString& label : labels) {
        if (const int count = places[label]; count > 1)
            label = QStringLiteral("%1\u00a0×%2").arg(label, QString::number(count));
    }
    return labels.isEmpty() ? Cell::muted(CardContent::tr("None")) : Cell::plain(labels.join(QStringLiteral(", ")));
}

Cell countersLeftCell(const std::vector<HardwareCounter>& counters)
{
    QStringList amounts;
    QStringList exact;
    for (const HardwareCounter& counter : counters) {
        const QString name = toQString(counter.name);
        if (!counter.isSlot())
            amounts.append(name + u'\u00a0' + cells::amount(counter.name, counter.left).text.replace(u' ', u'\u00a0'));
        exact.append(CardContent::tr("%1: %2 of %3")
                         .arg(name, toQString(counter.left.toString()), toQString(counter.declared.toString())));
    }
    if (const auto all = std::ranges::count_if(counters, &HardwareCounter::isSlot); all > 0) {
        const auto isOpen = [](const HardwareCounter& counter) { return counter.isSlot() && counter.left.sign() > 0; };
        amounts.prepend(CardContent::tr("%1 of %n slot(s)", nullptr, static_cast<int>(all))
                            .arg(std::ranges::count_if(counters, isOpen)));
    }
    return {.text = amounts.join(QStringLiteral(", ")), .look = Cell::Look::Muted, .hint = exact.join(u'\n')};
}

Cell parentCell(const Hardware& hardware)
{
    const DeviceState& first = *hardware.parts.front().state;
    const cel::Attribute* parent = engine::attributeNamed(*first.device, "parentUUID");
    return Cell::link(first.slice->ref(), toQString(hardware.hasWhole || !parent ? first.device->name.string()
                                                                                 : api::attributeText(*parent)));
}

} // namespace

PartitionTable partitionTable(const api::Snapshot& snapshot, const api::Object& object)
{
    PartitionTable table;
    CardContent& card = table.content;
    for (const LocalPool& local : localPools(snapshot, object)) {
        for (const Hardware& hardware : engine::hardwareOf(*local.pool, local.state)) {
            const auto isHere = [&](const Hardware::Part& part) { return local.includes(*part.state); };
            if ((hardware.hasWhole && hardware.parts.size() == 1) || std::ranges::none_of(hardware.parts, isHere))
                continue;
            const std::vector<HardwareCounter> counters = countersOfHardware(local, hardware);
            card.rows.push_back({parentCell(hardware), partsInUseCell(hardware),
                                 partsOfferedCell(local.state, hardware), countersLeftCell(counters)});
            table.drawings.push_back(drawingOf(hardware, counters));
        }
    }
    if (card.rows.empty())
        return {};

    card.title = CardContent::tr("Partitions");
    card.subtitle = CardContent::tr("%n device(s)", nullptr, static_cast<int>(card.rows.size()));
    card.columns = {CardContent::tr("Device"), CardContent::tr("Parts Held"), CardContent::tr("Can Still Be Had"),
                    CardContent::tr("Counters Left")};
    card.note = snapshot.mayLack(api::kind::ResourceClaim)
                    ? CardContent::tr("You cannot see all claims, so more parts may be held.")
                    : CardContent::tr("Each of these can be had now. They overlap, so taking one rules out others.");
    return table;
}

} // namespace claimboard::views
