#include "inventory/silentdrivers.h"

#include "inventory/drivers.h"

#include <QHashFunctions>

#include <algorithm>
#include <unordered_map>

namespace claimboard::engine {

namespace {

bool hasDriver(const std::vector<Atom>& drivers, Atom driver)
{
    return std::ranges::find(drivers, driver) != drivers.end();
}

/// The drivers that have a slice for the node, even an empty one.
std::vector<Atom> publishersOn(const api::NodeEntry& entry, const NodeStock& stock)
{
    std::vector<Atom> drivers;
    for (const api::PoolPtr& pool : entry.pools) {
        if (!hasDriver(drivers, pool->id.driver))
            drivers.push_back(pool->id.driver);
    }
    for (const PoolStockPtr& pool : stock.pools) {
        if (!pool->pool->slices.empty() && !hasDriver(drivers, pool->pool->id.driver))
            drivers.push_back(pool->pool->id.driver);
    }
    return drivers;
}

/// Tells which nodes are alike: those with as many CPUs and the same labels, but for where they stand and what they
/// are called.
class Likeness
{
public:
    explicit Likeness(const std::vector<const api::Node*>& nodes)
    {
        for (const api::Node* node : nodes) {
            for (const api::Label& label : node->labels)
                ++m_labelCounts[hashOf(label)];
        }
    }

    std::size_t signatureOf(const api::Node& node) const
    {
        std::size_t signature = node.capacity[api::resource::cpu].hash();
        for (const api::Label& label : node.labels) {
            const std::string_view key = label.key;
            const bool isOfPlace = key.starts_with("topology.") || key.starts_with("failure-domain.");
            const std::size_t hash = hashOf(label);
            signature += isOfPlace || m_labelCounts.at(hash) == 1 ? qHash(label.key.identity()) : hash;
        }
        return signature;
    }

private:
    static std::size_t hashOf(const api::Label& label)
    {
        return qHashBits(label.value.data(), label.value.size(), label.key.identity());
    }

    std::unordered_map<std::size_t, int> m_labelCounts;
};

struct LikeNodes {
    int count = 0;
    std::map<Atom, int> publishers;
};

struct NodeCase {
    const api::NodeEntry* entry = nullptr;
    const NodeStock* stock = nullptr;
    std::vector<Atom> publishers;
    const LikeNodes* peers = nullptr;
};

/// A driver that is gone with its classes was uninstalled, and is missed by nobody.
bool isStillInstalled(const api::Snapshot& snapshot, Atom driver)
{
    const auto pool = snapshot.pools().lowerBound({driver, {}});
    return (pool != snapshot.pools().end() && pool->first.driver == driver) ||
           std::ranges::any_of(snapshot.all<api::DeviceClass>(), [&](const api::DeviceClass* deviceClass) {
               return driverOfClass(*deviceClass) == driver;
           });
}

/// Why each driver that has no slice for the node should have one.
std::map<Atom, Phrase> expectedDrivers(const NodeCase& one, const api::Snapshot& snapshot,
                                       const std::vector<Atom>& formerDrivers)
{
    std::map<Atom, Phrase> expected;
    const auto isMissing = [&](Atom driver) { return !hasDriver(one.publishers, driver); };
    for (const auto& [driver, count] : one.peers->publishers) {
        if (isMissing(driver) && count >= 2 && 2 * count > one.peers->count)
            expected[driver] =
                Phrase(QT_TRANSLATE_N_NOOP("Phrase", "%n node(s) like it (has|have) one.")).withCount(count);
    }
    for (const PoolStockPtr& pool : one.stock->pools) {
        if (isMissing(pool->pool->id.driver))
            expected.try_emplace(pool->pool->id.driver,
                                 QT_TRANSLATE_NOOP("Phrase", "Claims still hold devices of it there."));
    }
    for (const Atom driver : formerDrivers) {
        if (isMissing(driver) && isStillInstalled(snapshot, driver))
            expected.try_emplace(driver, QT_TRANSLATE_NOOP("Phrase", "It had one earlier."));
    }
    return expected;
}

Finding silenceFinding(const api::NodeEntry& node, Atom driver, const Phrase& evidence)
{
    Finding finding{.code = FindingCode::SliceMissing,
                    .subject = node.node->ref(),
                    .message =
                        Phrase(QT_TRANSLATE_NOOP("Phrase", "Driver %1 publishes no slice for this node."), driver),
                    .details = {evidence}};
    const DriverPresence presence = driverOn(node, driver);
    switch (presence.state) {
    case DriverPresence::State::Unknown:
        finding.details.emplace_back(
            QT_TRANSLATE_NOOP("Phrase", "Check that the driver has a pod there, and read its log."));
        return finding;
    case DriverPresence::State::Running:
        finding.details.emplace_back(
            QT_TRANSLATE_NOOP("Phrase", "The driver's pod %1 is running. Its log may say why."), presence.pod->name);
        break;
    case DriverPresence::State::Down:
        finding.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "The driver's pod %1 is not running: %2."),
                                     presence.pod->name, presence.trouble);
        break;
    }
    finding.related = {presence.pod->ref()};
    return finding;
}

} // namespace

void SilentDrivers::find(Inventory& inventory)
{
    const api::Snapshot& snapshot = *inventory.snapshot;
    if (snapshot.mayLack(api::kind::ResourceSlice))
        return;

    const Likeness likeness(snapshot.all<api::Node>());
    std::unordered_map<std::size_t, LikeNodes> groups;
    const LikeNodes none;
    std::vector<NodeCase> cases;
    for (const NodeStockPtr& stock : inventory.nodes) {
        const api::NodeEntry* entry = snapshot.findNode(stock->name);
        if (!entry || !entry->node)
            continue;
        cases.push_back({entry, stock.get(), publishersOn(*entry, *stock), &none});
        // Nothing is known of a node that a file only implies, so it is like no other.
        if (entry->node->isImplied)
            continue;
        LikeNodes& group = groups[likeness.signatureOf(*entry->node)];
        cases.back().peers = &group;
        ++group.count;
        for (const Atom driver : cases.back().publishers)
            ++group.publishers[driver];
    }

    auto remembered = std::exchange(m_everPublished, {});
    for (const NodeCase& one : cases) {
        std::vector<Atom>& drivers = m_everPublished[one.stock->name] = std::move(remembered[one.stock->name]);
        for (const Atom driver : one.publishers) {
            if (!hasDriver(drivers, driver))
                drivers.push_back(driver);
        }
        for (const auto& [driver, evidence] : expectedDrivers(one, snapshot, drivers)) {
            inventory.silentDrivers[one.stock->name].push_back(driver);
            inventory.findings.push_back(silenceFinding(*one.entry, driver, evidence));
        }
    }
}

} // namespace claimboard::engine
