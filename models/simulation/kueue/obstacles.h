#pragma once

#include "simulation/kueue/kueuestate.h"

#include <optional>
#include <vector>

// What keeps a workload in Kueue's queue, in words. It is the same for one that waits and one that is only tried.

namespace claimboard::engine {

/// Whether time alone can get something out of a queue.
enum class Prospect : std::uint8_t { Unknown, WaitingHelps, WaitingCannotHelp };

struct QueueObstacle {
    Phrase message;
    Prospect prospect = Prospect::Unknown;
    std::vector<Phrase> details;
    std::vector<api::ObjectRef> subjects;
};

/// A queue, flavor or cohort that is missing or stopped, or that does not take the namespace. Without the name of
/// a queue there always is one.
std::optional<QueueObstacle> obstacleToEntering(Atom ns, std::string_view localQueue, const KueueState& state);

/// The quota that is short, and who has it.
std::optional<QueueObstacle> obstacleInQuota(const std::vector<QuotaRequest>& requests, const api::ClusterQueue& queue,
                                             const KueueState& state);

/// For what stands behind `head` in a queue that lets nothing pass.
QueueObstacle obstacleAhead(const api::ObjectRef& head, const api::ClusterQueue& queue, Prospect prospectOfHead);

/// `lead` says where the workload stands. The obstacle follows it, and what waiting can do closes the details.
Reason waitingInQueue(const Phrase& lead, QueueObstacle obstacle);

} // namespace claimboard::engine
