#pragma once

#include "scheduler/clusterstate.h"
#include "scheduler/podinfo.h"

#include <optional>
#include <string>
#include <vector>

// What was probably meant, where a name or a value matches nothing.

namespace claimboard::engine {

/// The first clause of a request that leaves no device of its class in the whole cluster.
struct ClauseMiss {
    std::string clause;
    Atom key;                        ///< The attribute or capacity that it reads, if only one.
    std::vector<std::string> values; ///< Of that key, on the devices that pass the clauses before it.
    std::string meantValue;
    std::string correctedClause; ///< With `meantValue`, where there is one.
};

std::optional<ClauseMiss> findClauseMiss(const ClusterState& state, const api::Alternative& ask);

/// What is known of a key that a selector reads and some device lacks.
struct KeyMiss {
    std::string guard; ///< has(device.attributes["DOMAIN"].NAME)
    std::int64_t devicesWithKey = 0;
    std::int64_t devicesOfClass = 0;
    std::string meantKey; ///< Where no device has the key.
};

std::optional<KeyMiss> findKeyMiss(const api::Snapshot& snapshot, const api::Alternative& ask, const std::string& key);

/// A label value that some node has and that is close to the wanted one.
std::optional<std::string> similarLabelValue(const api::Snapshot& snapshot, const api::Label& wanted);

} // namespace claimboard::engine
