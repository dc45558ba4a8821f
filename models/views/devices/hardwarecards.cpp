#include "views/devices/hardwarecards.h"

#include "base/text.h"
#include "inventory/hardware.h"
#include "inventory/nodemodels.h"
#include "views/cells/wording.h"
#include "views/kinds/objectcells.h"

#include <map>

namespace claimboard::views::cards {

namespace {

QString unnamedDevicesNote()
{
    return CardContent::tr("Kubernetes does not say which device a pod gets from a device plugin.");
}

Cell countOfResource(std::int64_t count, Atom resource)
{
    return Cell::plain(concat(std::to_string(count), " × ", resource));
}

/// The names of the devices that a pod's claims hold. The key puts accelerators first.
std::map<std::pair<bool, Atom>, QStringList> claimedByModel(const api::Snapshot& snapshot, const api::Pod& pod)
{
    std::map<std::pair<bool, Atom>, QStringList> names;
    for (const std::string& claimName : pod.claimNames()) {
        const auto* claim = snapshot.find<api::ResourceClaim>(pod.ns, claimName);
        if (!claim || !claim->allocation)
            continue;
        for (const api::DeviceResult& result : claim->allocation->results) {
            const api::DeviceId& id = result.device;
            const api::Pool* pool = snapshot.findPool({id.driver, id.pool});
            const api::Device* device = pool ? pool->findDevice(id.name) : nullptr;
            const Atom model = device ? engine::modelOf(id.driver, *device) : id.driver;
            QStringList& ofModel = names[{!engine::isAcceleratorDriver(id.driver), model}];
            if (!ofModel.contains(toQString(id.name)))
                ofModel.append(toQString(id.name));
        }
    }
    return names;
}

} // namespace

CardContent nodeHardware(const api::Snapshot& snapshot, const api::Object& object)
{
    const api::NodeEntry* entry = snapshot.findNode(Atom(object.name));
    if (!entry)
        return {};
    CardContent card{{},
                     {},
                     {CardContent::tr("Model"), CardContent::tr("Use"), CardContent::tr("Free"),
                      CardContent::tr("Driver"), CardContent::tr("Driver Version")}};
    for (const engine::NodeModel& model : engine::modelsOn(engine::nodeStock(snapshot, *entry))) {
        const engine::Tally& tally = model.tally;
        const bool isUpperBound = api::isExtendedResource(model.driver)
                                      ? snapshot.mayLack(api::kind::Pod)
                                      : model.isInDoubt || snapshot.mayLack(api::kind::ResourceClaim) ||
                                            snapshot.mayLack(api::kind::DeviceTaintRule);
        const QString free = isUpperBound ? CardContent::tr("At most %1 of %2") : CardContent::tr("%1 of %2");
        card.title = CardContent::tr("Hardware");
        card.rows.push_back({Cell::strong(toQString(model.name)),
                             Cell::bar(1 - static_cast<double>(tally.free) / static_cast<double>(tally.total)),
                             Cell::plain(free.arg(tally.free).arg(tally.total)), Cell::plain(model.driver),
                             Cell::plain(model.driverVersion)});
    }
    return card;
}

CardContent nodePluginDevices(const api::Snapshot& snapshot, const api::Object& object)
{
    const api::NodeEntry* entry = snapshot.findNode(Atom(object.name));
    if (!entry)
        return {};
    CardContent card{
        {},
        {},
        {CardContent::tr("Pod"), CardContent::tr("State"), CardContent::tr("Devices"), CardContent::tr("Model")}};

    for (const engine::PluginStockPtr& stock : engine::nodeStock(snapshot, *entry).plugins) {
        const engine::Accelerator& accelerator = stock->accelerator;
        card.title = CardContent::tr("Held Through Device Plugins");
        for (const engine::PluginStock::Holder& holder : stock->holders) {
            card.rows.push_back({Cell::link(holder.pod->ref(), toQString(holder.pod->key().toString())),
                                 cells::podState(*holder.pod), countOfResource(holder.count, accelerator.resource),
                                 Cell::plain(accelerator.model())});
        }
    }
    if (snapshot.mayLack(api::kind::Pod))
        card.note = CardContent::tr("You cannot see all pods, so less may be free.");
    else
        card.note = card.rows.empty() ? CardContent::tr("No pod holds one.") : unnamedDevicesNote();
    return card;
}

CardContent podDevices(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* pod = api::objectAs<api::Pod>(&object);
    if (!pod || pod->isFinished())
        return {};
    CardContent card{{}, {}, {CardContent::tr("Model"), CardContent::tr("Devices")}};
    for (const auto& [model, names] : claimedByModel(snapshot, *pod))
        card.rows.push_back({Cell::strong(toQString(model.second)), Cell::plain(shortList(names, 8))});

    const api::NodeEntry* entry = snapshot.findNode(pod->spec.nodeName);
    for (const auto& [resource, amount] : engine::pluginRequests(*pod)) {
        const Atom model = entry && entry->node ? engine::acceleratorOn(*entry->node, resource).model() : resource;
        card.rows.push_back(
            {pod->isBound() ? Cell::strong(toQString(model)) : Cell::muted(CardContent::tr("Not scheduled")),
             countOfResource(amount.wholeUnits(), resource)});
        if (pod->isBound())
            card.note = unnamedDevicesNote();
    }
    if (!card.rows.empty())
        card.title = CardContent::tr("Devices");
    return card;
}

} // namespace claimboard::views::cards
