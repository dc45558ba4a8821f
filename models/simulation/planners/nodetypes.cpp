#include "simulation/planners/nodetypes.h"

#include "api/ownership.h"
#include "base/text.h"
#include "simulation/nodecopies.h"

#include <algorithm>
#include <map>
#include <set>

namespace claimboard::engine {

namespace {

bool variesWithin(const api::ResourceSlice& slice, Atom attribute)
{
    std::set<std::string> values;
    for (const api::Device& device : slice.devices) {
        if (const cel::Attribute* value = device.attribute(attribute))
            values.insert(api::attributeText(*value));
    }
    return values.size() > 1;
}

/// The attributes that tell one device from another and say nothing of its sort, such as a UUID. No two nodes agree
/// in them. Among few nodes that may hold of a model too, but a model is the same throughout a node.
std::set<Atom> identifyingAttributes(const api::Snapshot& snapshot)
{
    constexpr std::size_t fewNodes = 8;
    struct Seen {
        std::set<std::uint64_t> digests;
        std::size_t nodes = 0;
        const api::NodeEntry* sample = nullptr;
    };
    std::map<Atom, Seen> columns;
    for (const auto& entry : snapshot.nodes()) {
        for (const api::SliceDigest::Column& column : entry.second->digest.columns) {
            if (column.isCapacity)
                continue;
            Seen& seen = columns[column.name];
            seen.digests.insert(column.digest);
            ++seen.nodes;
            seen.sample = entry.second.get();
        }
    }
    std::set<Atom> identifying;
    for (const auto& [name, seen] : columns) {
        if (seen.digests.size() < seen.nodes)
            continue;
        for (const api::PoolPtr& pool : seen.sample->pools) {
            for (const api::ResourceSlice* slice : pool->currentSlices()) {
                if (seen.nodes > fewNodes || variesWithin(*slice, name))
                    identifying.insert(name);
            }
        }
    }
    return identifying;
}

void addKeysOf(const api::NodeSelector& selector, std::set<Atom>& keys)
{
    for (const api::NodeSelectorTerm& term : selector.terms) {
        for (const api::Requirement& requirement : term.labels)
            keys.insert(requirement.key);
    }
}

std::set<Atom> tellingLabels(const std::vector<api::PodPtr>& pods)
{
    std::set<Atom> keys{api::zoneLabel, Atom("node.kubernetes.io/instance-type"), Atom("kubernetes.io/arch"),
                        Atom("kubernetes.io/os"), Atom("nvidia.com/gpu.product")};
    for (const api::PodPtr& pod : pods) {
        for (const api::Label& label : pod->spec.nodeSelector)
            keys.insert(label.key);
        if (pod->spec.nodeAffinity)
            addKeysOf(*pod->spec.nodeAffinity, keys);
        for (const api::PodAffinityTerm& term : pod->spec.podAffinity)
            keys.insert(term.isRequired() ? term.topologyKey : Atom());
        for (const api::SpreadConstraint& rule : pod->spec.spread)
            keys.insert(rule.isRequired ? rule.topologyKey : Atom());
    }
    return keys;
}

std::set<std::string> traitsOfNode(const api::NodeEntry& entry, const std::set<Atom>& labels,
                                   const std::set<Atom>& identifying)
{
    constexpr int gibibyteBits = 30;
    const api::Node& node = *entry.node;
    // Machines of one sort differ by a few pages.
    std::set<std::string> traits{"memory " + std::to_string(api::Load::of(node.allocatable).memory >> gibibyteBits)};
    for (const auto& [name, amount] : node.allocatable) {
        if (name != api::resource::memory && name != "ephemeral-storage" && amount != Quantity())
            traits.insert(concat("resource ", name, "=", amount.toString()));
    }
    for (const api::Label& label : node.labels) {
        if (labels.contains(label.key) && !identifiesNode(label, node))
            traits.insert(concat("label ", label.key, "=", label.value));
    }
    for (const api::Taint& taint : node.taints) {
        if (!taint.key.view().starts_with("node.kubernetes.io/"))
            traits.insert("taint " + taint.toString());
    }
    for (const api::PodPtr& pod : entry.pods) {
        if (api::staysWithNode(*pod) && pod->controller() && pod->controller()->kind != api::kind::Node)
            traits.insert(concat("daemon ", pod->ns, "/", pod->controller()->name));
    }
    std::map<Atom, std::size_t> usable;
    for (const api::PoolPtr& pool : entry.pools) {
        for (const api::ResourceSlice* slice : pool->currentSlices())
            usable[slice->driver] += std::ranges::count_if(
                slice->devices, [](const api::Device& device) { return device.extras->taints.empty(); });
    }
    for (const auto& [driver, count] : usable)
        traits.insert(concat("devices ", driver, "=", std::to_string(count)));
    for (const api::SliceDigest::Column& column : entry.digest.columns) {
        if (column.isCapacity || !identifying.contains(column.name))
            traits.insert(concat("column ", column.name, "=", std::to_string(column.digest)));
    }
    return traits;
}

} // namespace

std::vector<Atom> nodeTypesOf(const api::Snapshot& snapshot, const std::vector<api::PodPtr>& pods)
{
    const std::set<Atom> labels = tellingLabels(pods);
    const std::set<Atom> identifying = identifyingAttributes(snapshot);
    std::set<std::set<std::string>> seen;
    std::vector<Atom> types;
    for (const auto& [name, entry] : snapshot.nodes()) {
        if (entry->node && seen.insert(traitsOfNode(*entry, labels, identifying)).second)
            types.push_back(name);
    }
    return types;
}

} // namespace claimboard::engine
