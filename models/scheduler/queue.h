#pragma once

#include "api/snapshot.h"

#include <vector>

namespace claimboard::engine {

/// The pods that wait for a node and have no gate, in the order in which they are tried: by priority, then by age.
std::vector<api::PodPtr> schedulingQueue(const api::Snapshot& snapshot);

/// Whether two waiting pods have the same spec, and claims that ask for the same.
bool askForTheSame(const api::Pod& first, const api::Pod& second, const api::Snapshot& snapshot);

/// Whether two waiting pods are replicas that ask for the same, so that where one finds no node neither does the other.
bool areAlike(const api::Pod& first, const api::Pod& second, const api::Snapshot& snapshot);

/// The members of a pod group that have a node, and are staying there.
std::vector<const api::Pod*> boundMembersOf(const api::PodGroup& group, const api::Snapshot& snapshot);

} // namespace claimboard::engine
