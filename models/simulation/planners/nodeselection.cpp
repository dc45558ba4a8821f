#include "simulation/planners/nodeselection.h"

#include "api/meta/selectortext.h"
#include "api/similarnames.h"
#include "base/text.h"
#include "simulation/clustermodel.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

struct NodeSelectionText {
    Q_DECLARE_TR_FUNCTIONS(NodeSelection)
};

std::set<std::pair<Atom, std::string>> driverVersionsOf(const api::NodeEntry& node)
{
    std::set<std::pair<Atom, std::string>> versions;
    for (const api::PoolPtr& pool : node.pools) {
        for (const api::ResourceSlice* slice : pool->currentSlices()) {
            const Atom name(concat(slice->driver, "/driverVersion"));
            for (const api::Device& device : slice->devices) {
                if (const cel::Attribute* version = device.attribute(name))
                    versions.emplace(slice->driver, api::attributeText(*version));
            }
        }
    }
    // With a device plugin there are no slices, and feature discovery labels the node.
    if (const std::string* version = api::findLabel(node.node->labels, Atom("nvidia.com/cuda.driver-version.full")))
        versions.emplace(Atom("gpu.nvidia.com"), *version);
    return versions;
}

} // namespace

Result<std::vector<Atom>> selectNodes(const api::SnapshotPtr& snapshot, const NodeSelection& selection)
{
    const api::SnapshotPtr cluster = withNodesImplied(snapshot);
    if (const Result<> known = checkNodesExist(*cluster, selection.names); !known)
        return known.error();
    const Result<api::LabelSelector> labels = api::parseLabelSelector(selection.labels);
    if (!labels)
        return labels.error();

    const std::set<Atom> names(selection.names.begin(), selection.names.end());
    const std::string wanted = selection.driverVersion.toStdString();
    const auto isWanted = [&](const std::pair<Atom, std::string>& version) {
        return wanted == version.second || wanted == concat(version.first, "=", version.second);
    };
    std::vector<Atom> nodes;
    for (const auto& [name, entry] : cluster->nodes()) {
        if (entry->node && (names.empty() || names.contains(name)) && labels->matches(entry->node->labels) &&
            (wanted.empty() || std::ranges::any_of(driverVersionsOf(*entry), isWanted)))
            nodes.push_back(name);
    }
    if (!nodes.empty())
        return nodes;
    Error error{Error::Category::NotFound, NodeSelectionText::tr("No node matches.")};
    if (const QStringList versions = wanted.empty() ? QStringList() : driverVersionsIn(*cluster); !versions.isEmpty())
        error.nextStep = NodeSelectionText::tr("The driver versions are %1.").arg(versions.join(QStringLiteral(", ")));
    return error;
}

QStringList driverVersionsIn(const api::Snapshot& snapshot)
{
    std::set<std::pair<Atom, std::string>> versions;
    for (const auto& entry : snapshot.nodes()) {
        if (entry.second->node)
            versions.merge(driverVersionsOf(*entry.second));
    }
    QStringList texts;
    for (const auto& [driver, version] : versions)
        texts.append(toQString(concat(driver, "=", version)));
    return texts;
}

api::SnapshotPtr withNodesImplied(const api::SnapshotPtr& snapshot)
{
    ClusterModel cluster(snapshot);
    cluster.implyNodes();
    return cluster.current();
}

Result<> checkNodesExist(const api::Snapshot& snapshot, const std::vector<Atom>& names)
{
    for (const Atom name : names) {
        if (!snapshot.find<api::Node>({}, name))
            return api::notFound(snapshot, {api::kind::Node, {}, name.string()});
    }
    return {};
}

} // namespace claimboard::engine
