#include "inventory/largestrequest.h"
#include "inventory/stocktaker.h"
#include "manifest/json/json.h"
#include "plugin/commands.h"
#include "plugin/devicelisting.h"

#include <QDateTime>

#include <algorithm>

namespace claimboard::app {

namespace {

/// Those that a namespace holds, or without one all.
std::vector<ListedDevice> devicesToList(const allocation::Inventory& inventory, Atom ns)
{
    std::vector<ListedDevice> devices;
    for (const allocation::NodeStockPtr& node : inventory.nodes) {
        for (const allocation::Unit* unit : node->units) {
            std::vector<dra::Hold> holds = node->holdsOn(*unit);
            std::ranges::stable_sort(holds, {}, [](const dra::Hold& hold) { return hold.claim->key(); });
            if (ns.isEmpty() || std::ranges::any_of(holds, [&](const dra::Hold& hold) { return hold.claim->ns == ns; }))
                devices.push_back({node.get(), unit, std::move(holds)});
        }
    }
    return devices;
}

} // namespace

Result<ExitStatus> runDevices(Invocation& invocation)
{
    const Result<dra::SnapshotPtr> snapshot = invocation.readCluster();
    if (!snapshot)
        return snapshot.error();
    const CommandLine& line = invocation.line();
    const bool printsCsv = line.value(Flag::Output) == u"csv";
    allocation::Inventory inventory = allocation::Stocktaker().take(*snapshot);
    if (!printsCsv)
        allocation::measureLargestRequests(inventory, {.now = QDateTime::currentSecsSinceEpoch()});

    // Devices belong to no namespace, so that of the context does not narrow the list.
    const Atom ns(line.has(Flag::AllNamespaces) ? std::string() : line.value(Flag::Namespace).toStdString());
    const DeviceListing listing{inventory, devicesToList(inventory, ns)};
    Result<> written;
    if (printsCsv)
        written = Terminal::write(listingAsCsv(listing).toStdString());
    else if (invocation.printsJson())
        written = Terminal::write(toJson(listingAsJson(listing), JsonLayout::Indented) + '\n');
    else
        printListing(listing, invocation.terminal());
    if (!written)
        return written.error();

    if (inventory.isUpperBound())
        Terminal::warn((*snapshot)->fileSource()
                           ? QCoreApplication::translate(
                                 "Devices", "The file lacks objects, so fewer devices may be free than are shown.")
                           : QCoreApplication::translate(
                                 "Devices", "Not all can be read, so fewer devices may be free than are shown."));
    return inventory.isUpperBound() || (*snapshot)->mayLack(dra::kind::ResourceSlice) ? ExitStatus::CannotTell
                                                                                      : ExitStatus::Fine;
}

} // namespace claimboard::app
