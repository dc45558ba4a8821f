#include "views/overview/supply.h"

#include "base/text.h"
#include "views/devicemap/clustermap.h"
#include "views/kinds/kindtable.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace claimboard::views {

namespace {

struct SupplyText {
    Q_DECLARE_TR_FUNCTIONS(Supply)
};

QString figureText(std::int64_t count)
{
    return QLocale().toString(static_cast<qlonglong>(count));
}

double takenShareOf(const engine::Tally& tally)
{
    return tally.total > 0 ? 1 - static_cast<double>(tally.free) / static_cast<double>(tally.total) : 0;
}

QString freeText(std::int64_t count, bool isUpperBound)
{
    return isUpperBound ? SupplyText::tr("At most %1").arg(figureText(count)) : figureText(count);
}

QString largestText(const engine::Supply& supply)
{
    // Asking for several shares does not give a pod as many devices.
    if (supply.accelerator() && supply.accelerator()->sharing != engine::Accelerator::Sharing::None)
        return supply.accelerator()->replicas > 1
                   ? SupplyText::tr("%n share one device", nullptr, supply.accelerator()->replicas)
                   : QString();
    if (!supply.largestRequest)
        return {};
    if (supply.accelerator())
        return SupplyText::tr("Up to %n in one pod", nullptr, static_cast<int>(*supply.largestRequest));
    if (*supply.largestRequest == 0)
        return SupplyText::tr("No request for a whole one fits");
    return SupplyText::tr("Up to %n in one request", nullptr, static_cast<int>(*supply.largestRequest));
}

/// "3 partly held, 1 tainted"
QString exceptionsText(const engine::Tally& tally)
{
    QStringList parts;
    const auto add = [&](std::int64_t count, const QString& text) {
        if (count > 0)
            parts.append(text.arg(figureText(count)));
    };
    add(tally.partlyHeld, SupplyText::tr("%1 partly held"));
    add(tally.tainted, SupplyText::tr("%1 tainted"));
    add(tally.unavailable, SupplyText::tr("%1 unavailable"));
    add(tally.unhealthy, SupplyText::tr("%1 unhealthy"));
    return parts.join(QStringLiteral(", "));
}

CardContent supplyTable(const QString& title, const QString& nameColumn)
{
    return {title,
            {},
            {nameColumn, SupplyText::tr("Free"), SupplyText::tr("Total"), SupplyText::tr("Largest Request"),
             SupplyText::tr("Note")}};
}

CellRow supplyRow(Cell name, const engine::Supply& supply, bool isUpperBound)
{
    return {std::move(name), Cell::strong(freeText(supply.tally.free, isUpperBound)),
            Cell::plain(figureText(supply.tally.total)),
            supply.largestRequest ? Cell::plain(figureText(*supply.largestRequest))
                                  : Cell::muted(SupplyText::tr("Unknown")),
            Cell::muted(exceptionsText(supply.tally))};
}

} // namespace

std::vector<SupplyTile> supplyTiles(const engine::Inventory& inventory, std::size_t most)
{
    std::vector<SupplyTile> tiles;
    const auto add = [&](Atom driver, Atom name, const engine::Tally& tally, bool isUpperBound,
                         const QString& caption) {
        const QString figure = isUpperBound ? SupplyText::tr("At most %1 free") : SupplyText::tr("%1 free");
        if (tiles.size() < most) {
            tiles.push_back({driver, toQString(name), figure.arg(figureText(tally.free)),
                             SupplyText::tr("of %1").arg(figureText(tally.total)), caption, takenShareOf(tally)});
        }
    };
    for (const engine::Supply& model : inventory.models)
        add(model.driver, model.name, model.tally, inventory.isUpperBound(model), largestText(model));
    for (const engine::ExtendedSupply& resource : inventory.extended) {
        if (!resource.isAmongModels)
            add({}, resource.name, resource.tally, inventory.isUpperBound(resource.name),
                SupplyText::tr("Extended resource"));
    }
    return tiles;
}

CardContent modelSupply(const engine::Inventory& inventory)
{
    if (inventory.models.empty() && inventory.extended.empty())
        return {};
    CardContent card = supplyTable(SupplyText::tr("Free by model"), SupplyText::tr("Model"));
    for (const engine::Supply& model : inventory.models) {
        card.rows.push_back(supplyRow(Cell::plain(model.name), model, inventory.isUpperBound(model)));
        card.rows.back().front().hint = toQString(model.driver);
        if (QString& note = card.rows.back().back().text; model.accelerator() && model.name != model.driver)
            note.prepend(toQString(concat(model.driver, note.isEmpty() ? "" : ", ")));
    }
    for (const engine::ExtendedSupply& resource : inventory.extended) {
        if (resource.isAmongModels)
            continue;
        card.rows.push_back({Cell::plain(resource.name),
                             Cell::strong(freeText(resource.tally.free, inventory.isUpperBound(resource.name))),
                             Cell::plain(figureText(resource.tally.total)),
                             {},
                             Cell::muted(SupplyText::tr("Extended resource"))});
    }
    return card;
}

CardContent classSupply(const engine::Inventory& inventory)
{
    if (inventory.classes.empty())
        return {};
    CardContent card = supplyTable(SupplyText::tr("Free by device class"), SupplyText::tr("Device Class"));
    for (const engine::Supply& supply : inventory.classes) {
        card.rows.push_back(supplyRow(Cell::link({api::kind::DeviceClass, {}, supply.name.string()}), supply,
                                      inventory.isUpperBound(supply)));
    }
    return card;
}

CardContent namespaceUse(const engine::Inventory& inventory, Atom driver)
{
    const std::vector<engine::NamespaceUse> uses = usesOf(inventory, driver);
    if (uses.empty())
        return {};
    CardContent card{SupplyText::tr("Held by namespace"),
                     driver == everyAccelerator ? SupplyText::tr("Accelerators") : toQString(driver)};
    for (const engine::NamespaceUse& use : uses) {
        const double rounded = std::max(std::round(use.units * 10), 1.0) / 10;
        card.rows.push_back({Cell::link({api::kind::Namespace, {}, use.ns.string()}),
                             Cell::bar(uses.front().units > 0 ? use.units / uses.front().units : 0),
                             Cell::strong(QLocale().toString(rounded, 'f', rounded == std::floor(rounded) ? 0 : 1))});
    }
    return card;
}

CardContent supplyDifference(const engine::Inventory& before, const engine::Inventory& after)
{
    std::map<std::pair<Atom, Atom>, std::pair<engine::Tally, engine::Tally>> tallies;
    const auto enter = [&](const engine::Inventory& inventory, auto side) {
        for (const engine::Supply& model : inventory.models)
            tallies[{model.name, model.driver}].*side = model.tally;
        for (const engine::ExtendedSupply& resource : inventory.extended) {
            if (!resource.isAmongModels)
                tallies[{resource.name, resource.name}].*side = resource.tally;
        }
    };
    enter(before, &std::pair<engine::Tally, engine::Tally>::first);
    enter(after, &std::pair<engine::Tally, engine::Tally>::second);

    CardContent card{{}, {}, {SupplyText::tr("Model"), SupplyText::tr("Before"), SupplyText::tr("After")}};
    std::ptrdiff_t accelerators = 0;
    for (const auto& [key, pair] : tallies) {
        if (pair.first.free == pair.second.free && pair.first.total == pair.second.total)
            continue;
        const bool isUpperBound = before.isUpperBound(key.second) || after.isUpperBound(key.second);
        const auto text = [isUpperBound](const engine::Tally& tally) {
            return SupplyText::tr("%1 of %2").arg(freeText(tally.free, isUpperBound), figureText(tally.total));
        };
        card.title = SupplyText::tr("Free devices");
        const auto place =
            engine::isAcceleratorDriver(key.second) ? card.rows.begin() + accelerators++ : card.rows.end();
        card.rows.insert(place,
                         {Cell::plain(key.first), Cell::plain(text(pair.first)), Cell::strong(text(pair.second))});
    }
    return card;
}

QString unknownFieldCaveat(Atom field)
{
    return SupplyText::tr(
               "This cluster uses the field %1, which Claimboard does not know, so fewer devices may be free.")
        .arg(toQString(field));
}

QString countingCaveat(const engine::Inventory& inventory)
{
    QStringList kinds;
    for (const api::GroupKind kind : inventory.unseenKinds) {
        if (inventory.snapshot->coverage(kind) != api::Coverage::Pending)
            kinds.append(findKind(kind)->plural());
    }
    if (kinds.isEmpty() && inventory.unknownField.isEmpty())
        return {};
    if (!inventory.unknownField.isEmpty() && (kinds.isEmpty() || !inventory.mayOverlookHolds()))
        return unknownFieldCaveat(inventory.unknownField);
    const QString list = QLocale().createSeparatedList(kinds);
    return inventory.mayOverlookHolds()
               ? SupplyText::tr("You cannot see all %1, so the free counts are upper bounds.").arg(list)
               : SupplyText::tr("You cannot see all %1, so something may be missing here.").arg(list);
}

} // namespace claimboard::views
