// An inventory as tables for people.

#include "plugin/devicelisting.h"
#include "scheduler/wording.h"

#include <algorithm>
#include <array>

namespace claimboard::app {

namespace {

class DevicesText
{
    Q_DECLARE_TR_FUNCTIONS(Devices)
};

using SpanRow = std::vector<Span>;

Span stateSpan(const ListedDevice& device)
{
    // In the order of UnitState.
    constexpr std::array names{
        QT_TRANSLATE_NOOP("Devices", "free"),        QT_TRANSLATE_NOOP("Devices", "partly held"),
        QT_TRANSLATE_NOOP("Devices", "held"),        QT_TRANSLATE_NOOP("Devices", "tainted"),
        QT_TRANSLATE_NOOP("Devices", "unavailable"), QT_TRANSLATE_NOOP("Devices", "unpublished")};
    constexpr std::array inks{Ink::Good, Ink::Plain, Ink::Plain, Ink::Warning, Ink::Faint, Ink::Warning};
    const engine::UnitState state = device.node->stateOf(*device.unit);
    QStringList words{DevicesText::tr(names[static_cast<std::size_t>(state)])};
    if (device.unit->isTainted && state != engine::UnitState::Tainted)
        words.append(DevicesText::tr("tainted"));
    if (device.isUnhealthy())
        words.append(DevicesText::tr("unhealthy"));
    return {words.join(QStringLiteral(", ")), device.isUnhealthy() ? Ink::Bad : inks[static_cast<std::size_t>(state)]};
}

std::vector<SpanRow> deviceTable(const std::vector<ListedDevice>& devices)
{
    std::vector<SpanRow> rows{headingsOf({DevicesText::tr("NODE"), DevicesText::tr("DEVICE"), DevicesText::tr("MODEL"),
                                          DevicesText::tr("STATE"), DevicesText::tr("HELD BY")})};
    for (auto device = devices.begin(); device != devices.end();) {
        const engine::Unit& unit = *device->unit;
        // A device plugin's units have no names, so those that are alike share a line.
        const auto next = std::find_if_not(device + 1, devices.end(), [&](const ListedDevice& other) {
            return unit.accelerator && other.unit->accelerator == unit.accelerator &&
                   other.unit->holder == unit.holder && other.unit->state == unit.state &&
                   other.unit->isUnhealthy == unit.isUnhealthy;
        });
        std::vector<std::string> holders;
        holders.reserve(device->holds.size());
        for (const api::Hold& hold : device->holds)
            holders.push_back(hold.claim->key().toString());
        if (unit.holder)
            holders.push_back(DevicesText::tr("pod %1").arg(toQString(unit.holder->key().toString())).toStdString());
        rows.push_back({unit.node.isEmpty() ? DevicesText::tr("several") : toQString(unit.node),
                        toQString(unit.accelerator ? concat(std::to_string(next - device), " × ", unit.id.driver)
                                                   : unit.id.name.string()),
                        toQString(unit.model.isEmpty() ? unit.id.driver : unit.model), stateSpan(*device),
                        toQString(engine::listOf(holders))});
        device = next;
    }
    return rows;
}

std::vector<SpanRow> modelTable(const engine::Inventory& inventory)
{
    std::vector<SpanRow> rows{headingsOf({DevicesText::tr("MODEL"), DevicesText::tr("DRIVER"), DevicesText::tr("FREE"),
                                          DevicesText::tr("TOTAL"), DevicesText::tr("LARGEST REQUEST")})};
    for (const engine::Supply& model : inventory.models) {
        rows.push_back({toQString(model.name), toQString(model.driver), QString::number(model.tally.free),
                        QString::number(model.tally.total),
                        model.largestRequest ? QString::number(*model.largestRequest) : DevicesText::tr("unknown")});
    }
    for (const engine::ExtendedSupply& resource : inventory.extended) {
        if (resource.isAmongModels)
            continue;
        rows.push_back({toQString(resource.name),
                        {DevicesText::tr("extended resource"), Ink::Faint},
                        QString::number(resource.tally.free),
                        QString::number(resource.tally.total),
                        QString()});
    }
    return rows;
}

} // namespace

void printListing(const DeviceListing& listing, const Terminal& terminal)
{
    const engine::Inventory& inventory = listing.inventory;
    if (!listing.devices.empty())
        terminal.printTable(0, deviceTable(listing.devices));
    else if (inventory.snapshot->mayLack(api::kind::ResourceSlice))
        terminal.printLine(0,
                           {inventory.snapshot->fileSource()
                                ? DevicesText::tr("The file lacks the resource slices, so the devices are not known.")
                                : DevicesText::tr("Resource slices cannot be read, so the devices are not known.")});
    else
        terminal.printLine(0, {inventory.models.empty() ? DevicesText::tr("No driver or device plugin offers a device.")
                                                        : DevicesText::tr("The namespace holds no device.")});

    if (!inventory.models.empty() || !inventory.extended.empty()) {
        terminal.printLine();
        terminal.printTable(0, modelTable(inventory));
    }
    if (!inventory.findings.empty()) {
        terminal.printLine();
        terminal.printLine(0, {{DevicesText::tr("Needs attention:"), Ink::Strong}});
    }
    for (const engine::Finding& finding : inventory.findings) {
        terminal.printLine(
            1, {{toQString(concat(finding.subject.kind, " ", finding.subject.key().toString(), ":")), Ink::Warning},
                finding.message.toString()});
    }
}

} // namespace claimboard::app
