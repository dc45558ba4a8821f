#pragma once

#include "inventory/inventory.h"
#include "scheduler/clusterstate.h"

#include <set>
#include <unordered_map>
#include <vector>

namespace claimboard::engine {

/// Tells which nodes have a say in whether a request for a class or a model fits, so that no others need be judged.
///
/// Those are the nodes that have such devices, and those on which the search may end otherwise than by finding none.
/// It borrows the state.
class SupplyNodes
{
public:
    /// In the order of ClusterState::nodes().
    using Nodes = std::vector<const NodeInfo*>;

    SupplyNodes(const Inventory& inventory, const ClusterState& state);

    /// A `model` narrows the class to its devices.
    Nodes nodesFor(Atom className, const Supply* model) const;
    /// The classes through which some whole device of the model can be asked for.
    std::set<Atom> classesOf(const Supply& model) const;

private:
    /// The nodes that some pools reach.
    struct Reach {
        Nodes nodes;
        bool isEverywhere = false;

        void add(const Reach& other);
        void sort();
    };
    struct ClassReach {
        Reach devices;
        Reach errors;
    };
    struct ModelReach {
        Reach devices;
        std::set<Atom> classes;
    };

    Reach reachOf(const api::Pool& pool) const;
    void add(const PoolStock& stock, const Reach& reach);

    const ClusterState& m_state;
    std::unordered_map<Atom, ClassReach> m_classes;
    std::unordered_map<Atom, std::unordered_map<Atom, ModelReach>> m_models; ///< By driver and name.
    Reach m_irregular;
};

} // namespace claimboard::engine
