#pragma once

#include "api/snapshot.h"

#include <optional>
#include <unordered_map>
#include <vector>

namespace claimboard::engine {

/// The pods that wait for a node and have no gate, in the order in which they are tried: by priority, then by age.
std::vector<api::PodPtr> schedulingQueue(const api::Snapshot& snapshot);

/// That queue, with the lists that spare a simulation from visiting all of it.
struct PendingPods {
    explicit PendingPods(const api::Snapshot& snapshot);

    std::optional<std::size_t> positionOf(const api::Pod* pod) const;

    std::vector<api::PodPtr> queue;
    std::vector<std::size_t> firstLike;     ///< Beside it: see firstLikeEach().
    std::size_t sorts = 0;                  ///< How many are the first of their like.
    std::vector<std::size_t> unrefused;     ///< The positions of those that the scheduler has not turned down.
    std::vector<std::size_t> needingOthers; ///< And of those that a further pod on some node may help.

private:
    std::unordered_map<const api::Pod*, std::size_t> m_positions;
};

/// Whether the pod has a spread or an affinity that other pods must help to meet.
bool needsOtherPods(const api::PodSpec& spec);

/// Whether two waiting pods have the same spec, and claims that ask for the same. Each may name a claim of its own.
bool askForTheSame(const api::Pod& first, const api::Pod& second, const api::Snapshot& snapshot);

/// Equal for pods that ask for the same, and seldom for others.
std::uint64_t digestOfAsk(const api::Pod& pod, const api::Snapshot& snapshot);

/// Whether two waiting pods are replicas that ask for the same, so that where one finds no node neither does the other.
bool areAlike(const api::Pod& first, const api::Pod& second, const api::Snapshot& snapshot);

/// Whether no rule in this cluster can tell two pods apart by their labels. Replicas differ in their index labels.
bool haveLikeLabels(const api::Pod& first, const api::Pod& second, const api::Snapshot& snapshot);

/// For each of these waiting pods, the position of the first of its workload that the scheduler cannot tell from it.
std::vector<std::size_t> firstLikeEach(const std::vector<const api::Pod*>& pods, const api::Snapshot& snapshot);

/// The members of a pod group that have a node, and are staying there.
std::vector<const api::Pod*> boundMembersOf(const api::PodGroup& group, const api::Snapshot& snapshot);

} // namespace claimboard::engine
