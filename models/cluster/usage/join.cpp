#include "cluster/usage/join.h"

#include "api/ownership.h"
#include "base/text.h"
#include "cluster/usage/deviceindex.h"
#include "cluster/usage/dialects.h"
#include "inventory/claimaudit.h"
#include "inventory/heldsince.h"

#include <algorithm>

namespace claimboard::cluster {

namespace {

/// Fills a Usage, which it borrows.
class UsageJoin
{
public:
    explicit UsageJoin(Usage& usage)
        : m_usage(usage)
        , m_snapshot(*usage.inventory->snapshot)
    {
    }

    void run(const std::vector<Reading>& readings, const std::stop_token& stop)
    {
        sort(readings);
        for (const engine::NodeStockPtr& node : m_usage.inventory->nodes) {
            if (stop.stop_requested())
                return;
            addUnnamedOn(node->name);
            for (const engine::Unit* unit : node->units) {
                if (!unit->accelerator && engine::isAcceleratorDriver(unit->id.driver))
                    addPublished(*node, *unit);
            }
            for (const engine::PluginStockPtr& stock : node->plugins)
                addCounted(node->name, *stock);
        }
    }

private:
    void sort(const std::vector<Reading>& readings)
    {
        const DeviceIndex index(m_snapshot);
        std::map<api::DeviceId, std::vector<const Reading*>> candidates;
        for (const Reading& reading : readings) {
            const Atom node = index.nodeOf(reading);
            const api::DeviceId id = index.deviceOf(reading, node);
            if (!reading.onlyNode.isEmpty() && reachesBeyondItsNode(reading, id))
                continue;
            if (!id.name.isEmpty())
                candidates[id].push_back(&reading);
            else if (!node.isEmpty() && reading.use)
                m_unnamed[node].push_back(&reading);
        }
        for (auto& [id, rivals] : candidates) {
            if (std::ranges::any_of(rivals, [](const Reading* one) { return one->use.has_value(); }))
                std::erase_if(rivals, [](const Reading* one) { return !one->use; });
            // Of like instances only one may be held. Unless a pod's name tells which, it has no data.
            if (std::ranges::any_of(rivals, [](const Reading* one) { return !one->pods.empty(); }))
                std::erase_if(rivals, [](const Reading* one) { return one->pods.empty(); });
            if (rivals.size() == 1)
                m_named[id] = rivals.front();
        }
    }

    bool reachesBeyondItsNode(const Reading& reading, const api::DeviceId& device) const
    {
        const engine::NodeStock* home = m_usage.inventory->findNodeOf(device);
        const auto isElsewhere = [&](const api::ObjectKey& key) {
            const auto* pod = m_snapshot.find<api::Pod>(key.ns, key.name);
            return pod && pod->spec.nodeName != reading.onlyNode;
        };
        return (home && !home->name.isEmpty() && home->name != reading.onlyNode) ||
               std::ranges::any_of(reading.pods, isElsewhere);
    }

    Holder holderFor(const api::Pod& pod, const api::ResourceClaim* claim) const
    {
        const std::vector<api::ObjectRef> controllers = api::controllersOf(pod, m_snapshot);
        return {pod.key(), claim ? std::optional(claim->ref()) : std::nullopt,
                controllers.empty() ? pod.ref() : controllers.back(),
                claim ? engine::heldSince(*claim, m_snapshot) : engine::heldSince(pod)};
    }

    std::size_t add(DeviceUsage device, const Reading* reading)
    {
        if (reading) {
            device.reading = *reading;
            device.share = reading->share;
            device.use = m_usage.time - reading->seenAt <= freshFor ? reading->use : std::nullopt;
        }
        if (device.use && *device.use <= idleUse && !device.holders.empty())
            device.idleSince =
                std::max(reading->quietSince, std::ranges::max(device.holders, {}, &Holder::since).since);
        m_usage.devices.push_back(std::move(device));
        return m_usage.devices.size() - 1;
    }

    /// The meters that only a pod's name ties to anything.
    void addUnnamedOn(Atom node)
    {
        for (const Reading* reading : m_unnamed[node]) {
            DeviceUsage device{
                .node = node,
                .name = concat("GPU ", reading->index, reading->profile.empty() ? "" : " ", reading->profile),
                .model = reading->model};
            for (const api::ObjectKey& key : reading->pods) {
                if (const auto* pod = m_snapshot.find<api::Pod>(key.ns, key.name); pod && !pod->isFinished()) {
                    device.holders.push_back(holderFor(*pod, nullptr));
                    m_ofPods[key].push_back(m_usage.devices.size());
                }
            }
            add(std::move(device), reading);
        }
    }

    void addPublished(const engine::NodeStock& node, const engine::Unit& unit)
    {
        std::map<Atom, std::vector<Holder>> holders;
        for (const api::Hold& hold : node.holdsOn(unit)) {
            if (hold.result->hasAdminAccess)
                continue;
            const std::vector<const api::Pod*> pods = engine::podsUsing(m_snapshot, *hold.claim);
            for (const api::Pod* pod : pods)
                holders[hold.device].push_back(holderFor(*pod, hold.claim.get()));
            if (pods.empty())
                holders[hold.device].push_back({{hold.claim->ns, {}},
                                                hold.claim->ref(),
                                                hold.claim->ref(),
                                                engine::heldSince(*hold.claim, m_snapshot)});
        }
        if (m_named.contains(unit.id))
            holders.try_emplace(unit.id.name);
        for (auto& [name, ofDevice] : holders)
            addPart(unit, {unit.id.driver, unit.id.pool, name}, std::move(ofDevice));
    }

    void addPart(const engine::Unit& unit, const api::DeviceId& id, std::vector<Holder> holders)
    {
        std::vector<std::size_t>& positions = m_usage.ofUnits[unit.id];
        const auto named = m_named.find(id);
        const auto throughPod = named == m_named.end() ? m_ofPods.find(holders.front().pod) : m_ofPods.end();
        if (throughPod != m_ofPods.end()) {
            positions.insert(positions.end(), throughPod->second.begin(), throughPod->second.end());
            for (const std::size_t position : throughPod->second)
                m_usage.devices[position].holders.front().claim = holders.front().claim;
            return;
        }
        const api::Device* device = m_snapshot.findPool({id.driver, id.pool})->findDevice(id.name);
        const double share = device ? shareOfProfile(textOfAttribute(*device, "profile"), unit.model) : 1;
        positions.push_back(add({id, unit.node, id.name.string(), unit.model.string(), share, std::move(holders)},
                                named != m_named.end() ? named->second : nullptr));
    }

    void addCounted(Atom node, const engine::PluginStock& stock)
    {
        for (const engine::Unit& unit : stock.units) {
            if (!unit.holder)
                continue;
            if (const auto measured = m_ofPods.find(unit.holder->key()); measured != m_ofPods.end())
                m_usage.ofUnits[unit.id] = measured->second;
            else
                m_usage.ofUnits[unit.id] = {add({{},
                                                 node,
                                                 stock.accelerator.resource.string(),
                                                 unit.model.string(),
                                                 stock.accelerator.shareOfDevice(),
                                                 {holderFor(*unit.holder, nullptr)}},
                                                nullptr)};
        }
    }

    Usage& m_usage;
    const api::Snapshot& m_snapshot;
    std::map<api::DeviceId, const Reading*> m_named;
    std::map<Atom, std::vector<const Reading*>> m_unnamed;       ///< By node.
    std::map<api::ObjectKey, std::vector<std::size_t>> m_ofPods; ///< The positions of those.
};

} // namespace

Usage joinUsage(engine::InventoryPtr inventory, const std::vector<Reading>& readings, api::Time now,
                const std::stop_token& stop)
{
    Usage usage{std::move(inventory), now};
    UsageJoin(usage).run(readings, stop);
    return usage;
}

} // namespace claimboard::cluster
