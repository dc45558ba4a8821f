#include "scheduler/volumesupply.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// The one host that a volume is tied to, or nothing.
std::string hostOf(const api::PersistentVolume& volume)
{
    if (!volume.nodeAffinity || volume.nodeAffinity->terms.size() != 1)
        return {};
    for (const api::Requirement& requirement : volume.nodeAffinity->terms.front().labels) {
        if (requirement.key == api::hostnameLabel && requirement.op == api::Requirement::Operator::In &&
            requirement.values.size() == 1)
            return requirement.values.front();
    }
    return {};
}

} // namespace

VolumeSupply::VolumeSupply(const PodVolume& wanted, const api::Snapshot& snapshot)
    : m_wanted(wanted)
    , m_snapshot(snapshot)
{
    const Atom className = storageClassOf(wanted.claim->spec, snapshot);
    for (const auto& entry : snapshot.table(api::kind::PersistentVolume)) {
        const VolumePtr volume = api::objectAs<api::PersistentVolume>(entry.second);
        if (!volume || !canBind(*volume, *wanted.claim, className))
            continue;
        if (!volume->claim)
            m_freeByHost[hostOf(*volume)].push_back(volume);
        else if (!wanted.isPerPod)
            m_kept = volume;
    }
    for (auto& entry : m_freeByHost)
        std::ranges::stable_sort(entry.second, {}, &api::PersistentVolume::size);

    const auto* driver = wanted.storageClass ? snapshot.find<api::CsiDriver>({}, wanted.storageClass->driver) : nullptr;
    if (driver && driver->publishesCapacity && wanted.storageClass->waitsForConsumer) {
        m_capacities = snapshot.all<api::CsiStorageCapacity>();
        std::erase_if(*m_capacities, [&](const api::CsiStorageCapacity* capacity) {
            return capacity->className != className || capacity->largestVolume < wanted.claim->spec.size;
        });
    }
}

VolumePtr VolumeSupply::findFree(const api::Node* node, const IsTaken& isTaken) const
{
    const auto isUsable = [&](const VolumePtr& volume) {
        return !isTaken(*volume) && (!node || !volume->nodeAffinity || volume->nodeAffinity->matches(*node));
    };
    if (m_kept)
        return isUsable(m_kept) ? m_kept : nullptr;

    VolumePtr smallest;
    const auto search = [&](const std::vector<VolumePtr>& volumes) {
        const auto found = std::ranges::find_if(volumes, isUsable);
        if (found != volumes.end() && (!smallest || (*found)->size < smallest->size))
            smallest = *found;
    };
    if (!node) {
        for (const auto& entry : m_freeByHost)
            search(entry.second);
        return smallest;
    }
    const std::string* host = api::findLabel(node->labels, api::hostnameLabel);
    for (const std::string_view key : {std::string_view(), host ? std::string_view(*host) : std::string_view()}) {
        if (const auto volumes = m_freeByHost.find(key); volumes != m_freeByHost.end())
            search(volumes->second);
    }
    return smallest;
}

Phrase VolumeSupply::obstacleToProvisioning(const api::Node& node) const
{
    const api::StorageClass* storageClass = m_wanted.storageClass;
    const std::string& claim = m_wanted.isPerPod ? m_wanted.name : m_wanted.claim->name;
    if (!storageClass || storageClass->driver.isEmpty() || m_kept || !m_wanted.claim->spec.selector.isAbsent())
        return Phrase(QT_TRANSLATE_NOOP(
                          "Phrase", "No free volume for claim %1 is within the node's reach, and none is made for it."),
                      claim);
    if (storageClass->allowedTopologies && !node.isImplied && !storageClass->allowedTopologies->matches(node))
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Storage class %1 makes no volume for claim %2 where the node is."),
                      storageClass->name, claim);
    if (m_capacities && std::ranges::none_of(*m_capacities, [&](const api::CsiStorageCapacity* capacity) {
            return capacity->nodeTopology.matches(node.labels);
        }))
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Storage class %1 has no %2 left for claim %3 where the node is."),
                      storageClass->name, m_wanted.claim->spec.size.toString(), claim);
    return {};
}

VolumePtr VolumeSupply::provision(const api::Node& node) const
{
    const api::StorageClass& storageClass = *m_wanted.storageClass;
    auto volume = std::make_shared<api::PersistentVolume>();
    volume->kind = api::kind::PersistentVolume;
    volume->className = Atom(storageClass.name);
    volume->size = m_wanted.claim->spec.size;
    volume->accessModes = m_wanted.claim->spec.accessModes;
    volume->driver = storageClass.driver;

    // It is reached from the nodes that agree with this one in the labels by which its driver goes.
    const auto* csiNode = m_snapshot.find<api::CsiNode>({}, node.name);
    const api::CsiNode::Driver* driver = csiNode ? csiNode->findDriver(storageClass.driver) : nullptr;
    api::NodeSelectorTerm term;
    for (const Atom key : driver ? driver->topologyKeys : std::vector<Atom>()) {
        if (const std::string* value = api::findLabel(node.labels, key))
            term.labels.push_back({key, api::Requirement::Operator::In, {*value}});
    }
    volume->nodeAffinity = term.labels.empty() ? storageClass.allowedTopologies : api::NodeSelector{{term}};
    return volume;
}

} // namespace claimboard::engine
