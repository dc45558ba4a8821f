#include "api/impliednodes.h"

#include <set>

namespace claimboard::api {

namespace {

ObjectPtr impliedNode(Atom name)
{
    auto node = std::make_shared<Node>();
    node->kind = kind::Node;
    node->apiVersion = Atom("v1");
    node->name = name.view();
    node->labels = {{Atom("kubernetes.io/hostname"), node->name}};
    node->isImplied = true;
    node->isReady = true;
    return node;
}

} // namespace

std::vector<ObjectPtr> nodesToImply(const Snapshot& snapshot)
{
    std::set<Atom> names;
    for (const auto& entry : snapshot.nodes()) {
        const NodeEntry& node = *entry.second;
        if (node.node && !node.node->isImplied)
            return {};
        if (!node.node && !node.pools.empty())
            names.insert(node.name);
    }
    // No node lists a wide pool, although some of its slices or devices may name one.
    for (const auto& entry : snapshot.widePools()) {
        for (const auto& slice : entry.second->slices) {
            names.insert(slice->reach.node);
            for (const Device& device : slice->devices)
                names.insert(slice->reachOf(device).node);
        }
    }

    std::vector<ObjectPtr> nodes;
    for (const Atom name : names) {
        if (!name.isEmpty() && !snapshot.find<Node>({}, name))
            nodes.push_back(impliedNode(name));
    }
    return nodes;
}

} // namespace claimboard::api
