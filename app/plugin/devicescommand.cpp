#include "base/text.h"
#include "inventory/inventorybuilder.h"
#include "inventory/largestrequest.h"
#include "plugin/commands.h"
#include "plugin/devicelisting.h"

#include <QDateTime>

#include <algorithm>

namespace claimboard::app {

namespace {

/// The devices that a namespace holds, or all devices if none is given.
std::vector<ListedDevice> devicesToList(const engine::Inventory& inventory, Atom ns)
{
    std::vector<ListedDevice> devices;
    for (const engine::NodeStockPtr& node : inventory.nodes) {
        for (const engine::Unit* unit : node->units) {
            std::vector<api::Hold> holds = node->holdsOn(*unit);
            std::ranges::stable_sort(holds, {}, [](const api::Hold& hold) { return hold.claim->key(); });
            if (ns.isEmpty() || (unit->holder && unit->holder->ns == ns) ||
                std::ranges::any_of(holds, [&](const api::Hold& hold) { return hold.claim->ns == ns; }))
                devices.push_back({node.get(), unit, std::move(holds)});
        }
    }
    return devices;
}

} // namespace

Result<ExitStatus> runDevices(Invocation& invocation)
{
    const Result<api::SnapshotPtr> snapshot = invocation.readCluster();
    if (!snapshot)
        return snapshot.error();
    const CommandLine& line = invocation.line();
    const bool printsCsv = line.value(Flag::Output) == u"csv";
    engine::Inventory inventory = engine::InventoryBuilder().take(*snapshot);
    if (!printsCsv)
        engine::measureLargestRequests(inventory, {.now = QDateTime::currentSecsSinceEpoch()});

    // Devices belong to no namespace, so that of the context does not narrow the list.
    const Atom ns(line.has(Flag::AllNamespaces) ? std::string() : line.value(Flag::Namespace).toStdString());
    const DeviceListing listing{inventory, devicesToList(inventory, ns)};
    Result<> written;
    if (printsCsv)
        written = Terminal::write(listingAsCsv(listing).toStdString());
    else if (invocation.printsJson())
        written = printListingAsJson(listing);
    else
        printListing(listing, invocation.terminal());
    if (!written)
        return written.error();

    if (!inventory.unknownField.isEmpty())
        Terminal::warn(
            QCoreApplication::translate(
                "Devices",
                "This cluster uses the field %1, which Claimboard does not know, so fewer devices may be free.")
                .arg(toQString(inventory.unknownField)));
    if (inventory.mayOverlookHolds())
        Terminal::warn((*snapshot)->fileSource()
                           ? QCoreApplication::translate(
                                 "Devices", "The file lacks objects, so fewer devices may be free than are shown.")
                           : QCoreApplication::translate(
                                 "Devices", "Not all can be read, so fewer devices may be free than are shown."));
    return inventory.isUpperBound() || (*snapshot)->mayLack(api::kind::ResourceSlice) ? ExitStatus::CannotTell
                                                                                      : ExitStatus::Fine;
}

} // namespace claimboard::app
