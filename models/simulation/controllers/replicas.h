#pragma once

#include "api/snapshot.h"

#include <tuple>
#include <unordered_map>
#include <vector>

namespace claimboard::engine {

/// Of a workload's pods a scale-down removes those of the highest rank first, and of equals the youngest.
/// A ReplicaSet also weighs what its pods cost to delete, and thins out the nodes that have most of them.
class ScaleDownRank
{
public:
    ScaleDownRank(const std::vector<const api::Pod*>& pods, bool isReplicaSet);

    std::tuple<bool, bool, bool, bool, std::int64_t, int> operator()(const api::Pod* pod) const;

private:
    bool m_isReplicaSet;
    std::unordered_map<Atom, int> m_podsOnNode;
};

/// The pods that count as a workload's replicas, in the order in which its controller keeps them: a scale-down
/// removes them from the back.
std::vector<const api::Pod*> replicasOf(const api::Workload& workload, const api::Snapshot& snapshot);

/// The number at the end of the name of a StatefulSet's pod or volume claim, or -1.
std::int64_t ordinalOf(const api::Object& object);

/// Whether its controller makes another in its place once it has been evicted.
bool isRecreated(const api::Pod& pod);
/// Whether it is terminating, and its controller has not waited for it to end.
bool isReplacedAlready(const api::Pod& pod);

} // namespace claimboard::engine
