// An inventory as JSON and as CSV.

#include "api/ownership.h"
#include "base/terminaltext.h"
#include "base/text.h"
#include "inventory/claimaudit.h"
#include "inventory/hardware.h"
#include "plugin/devicelisting.h"
#include "plugin/jsonparts.h"
#include "plugin/jsonstream.h"

#include <algorithm>
#include <cmath>

namespace claimboard::app {

namespace {

double inThousandths(double share)
{
    return std::round(share * 1000) / 1000;
}

std::string uuidOfUnit(const engine::Unit& unit)
{
    const cel::Attribute* uuid = unit.device ? engine::attributeNamed(*unit.device, "uuid") : nullptr;
    return uuid ? api::attributeText(*uuid) : std::string();
}

Value holdingPodJson(const api::Snapshot& snapshot, const api::Pod& pod)
{
    const std::optional<api::ObjectRef> workload = api::workloadOf(pod, snapshot);
    return Value::object(
        {{"name", pod.name}, {"workload", workload ? Value(concat(workload->kind, "/", workload->name)) : Value()}});
}

Value holderJson(const api::Snapshot& snapshot, const api::Hold& hold)
{
    const auto podJson = [&](const api::Pod* pod) { return holdingPodJson(snapshot, *pod); };
    return Value::object({{"namespace", hold.claim->ns},
                          {"claim", hold.claim->name},
                          {"device", hold.result->device.name},
                          {"adminAccess", hold.result->hasAdminAccess},
                          {"pods", arrayOf(engine::podsUsing(snapshot, *hold.claim), podJson)}});
}

Value holdersJson(const api::Snapshot& snapshot, const ListedDevice& device)
{
    const api::Pod* pod = device.unit->holder;
    if (!pod)
        return arrayOf(device.holds, [&](const api::Hold& hold) { return holderJson(snapshot, hold); });
    return Value::array({Value::object({{"namespace", pod->ns},
                                        {"claim", Value()},
                                        {"device", Value()},
                                        {"adminAccess", false},
                                        {"pods", Value::array({holdingPodJson(snapshot, *pod)})}})});
}

Value devicePluginJson(const engine::Accelerator* accelerator)
{
    if (!accelerator)
        return {};
    return Value::object({{"resource", accelerator->resource},
                          {"product", textOrNull(accelerator->product)},
                          {"partition", textOrNull(accelerator->partition)},
                          {"sharing", textOrNull(engine::sharingName(accelerator->sharing))},
                          {"replicas", accelerator->replicas > 0 ? Value(accelerator->replicas) : Value()},
                          {"driverVersion", textOrNull(accelerator->driverVersion)}});
}

Value listedDeviceJson(const api::Snapshot& snapshot, const ListedDevice& device)
{
    const engine::Unit& unit = *device.unit;
    return Value::object(
        {{"node", textOrNull(unit.node)},
         {"driver", unit.id.driver},
         {"pool", textOrNull(device.pool())},
         {"name", textOrNull(device.name())},
         {"model", textOrNull(unit.model)},
         {"uuid", textOrNull(uuidOfUnit(unit))},
         {"state", device.state()},
         {"heldShare", inThousandths(unit.heldShare())},
         {"tainted", unit.isTainted},
         {"unhealthy", device.isUnhealthy()},
         {"classes", arrayOf(unit.classes, [](const engine::Unit::InClass& one) { return one.className; })},
         {"devicePlugin", devicePluginJson(unit.accelerator)},
         {"holders", holdersJson(snapshot, device)}});
}

Value tallyJson(Atom name, const engine::Tally& tally)
{
    return Value::object({{"name", name},
                          {"total", tally.total},
                          {"free", tally.free},
                          {"partlyHeld", tally.partlyHeld},
                          {"held", tally.held},
                          {"tainted", tally.tainted},
                          {"unavailable", tally.unavailable},
                          {"unhealthy", tally.unhealthy}});
}

Value supplyJson(const engine::Supply& supply)
{
    Value json = tallyJson(supply.name, supply.tally);
    if (!supply.driver.isEmpty())
        json.set("driver", supply.driver);
    json.set("largestRequest", supply.largestRequest ? Value(*supply.largestRequest) : Value());
    return json;
}

Value findingJson(const engine::Finding& finding)
{
    return Value::object({{"code", engine::codeName(finding.code)},
                          {"kind", finding.subject.kind.view()},
                          {"namespace", textOrNull(finding.subject.ns)},
                          {"name", finding.subject.name},
                          {"message", english(finding.message)},
                          {"details", arrayOf(finding.details, english)}});
}

} // namespace

Result<> printListingAsJson(const DeviceListing& listing)
{
    const engine::Inventory& inventory = listing.inventory;
    const auto useJson = [](const engine::NamespaceUse& use) {
        return Value::object({{"namespace", use.ns}, {"driver", use.driver}, {"devices", inThousandths(use.units)}});
    };
    Value json = Value::object({{"freeIsUpperBound", inventory.isUpperBound()}});
    json.set("unseenKinds", arrayOf(inventory.unseenKinds, std::identity()));
    json.set("models", arrayOf(inventory.models, supplyJson));
    json.set("classes", arrayOf(inventory.classes, supplyJson));
    json.set("extendedResources", arrayOf(inventory.extended, [](const engine::ExtendedSupply& one) {
                 return tallyJson(one.name, one.tally);
             }));
    json.set("namespaces", arrayOf(inventory.uses, useJson));
    JsonStream stream;
    stream.beginObject();
    stream.addMembersOf(json);
    stream.addValues("findings", inventory.findings, findingJson);
    stream.addValues("devices", listing.devices,
                     [&](const ListedDevice& device) { return listedDeviceJson(*inventory.snapshot, device); });
    stream.end();
    return stream.state();
}

QString listingAsCsv(const DeviceListing& listing)
{
    QString csv = csvRow(
        QStringLiteral("node driver pool name model uuid state heldShare tainted unhealthy claims pods").split(u' '));
    for (const ListedDevice& device : listing.devices) {
        QStringList claims;
        QStringList pods;
        for (const api::Hold& hold : device.holds) {
            claims.append(toQString(hold.claim->key().toString()));
            for (const api::Pod* pod : engine::podsUsing(*listing.inventory.snapshot, *hold.claim))
                pods.append(toQString(pod->key().toString()));
        }
        claims.removeDuplicates();
        pods.removeDuplicates();
        const engine::Unit& unit = *device.unit;
        if (unit.holder)
            pods.append(toQString(unit.holder->key().toString()));
        const auto flag = [](bool isSet) { return toQString(isSet ? "true" : "false"); };
        csv += csvRow({toQString(unit.node), toQString(unit.id.driver), toQString(device.pool()),
                       toQString(device.name()), toQString(unit.model), toQString(uuidOfUnit(unit)),
                       toQString(device.state()), QString::number(inThousandths(unit.heldShare())),
                       flag(unit.isTainted), flag(device.isUnhealthy()), claims.join(u' '), pods.join(u' ')});
    }
    return csv;
}

} // namespace claimboard::app
