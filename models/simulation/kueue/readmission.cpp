#include "simulation/kueue/readmission.h"

#include "simulation/kueue/obstacles.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

bool getsItsQuotaBack(const api::KueueWorkload& workload, const KueueState& state)
{
    const api::ClusterQueue* queue = state.clusterQueueBehind(workload.ns, workload.queueName);
    if (!queue || workload.reservedIn != std::string_view(queue->name) || !queue->checks.empty() ||
        obstacleToEntering(workload.ns, workload.queueName, state))
        return false;
    const auto hasRivals = [&](const api::ClusterQueue* other) {
        return state.quotas().shareQuota(workload.reservedIn, Atom(other->name)) &&
               (other->pendingCount > 0 || !state.lineOf(*other).empty());
    };
    if (std::ranges::any_of(state.snapshot().all<api::ClusterQueue>(), hasRivals))
        return false;

    QuotaTree without = state.quotas();
    without.release(workload.reservedIn, workload.usage);
    return assignFlavors(state.requestsOf(workload), *queue, without, state.snapshot()).usage == workload.usage;
}

} // namespace

std::optional<Reason> doubtOfReadmission(const api::Pod& pod, const KueueState& state)
{
    const std::string* queue = queueNamedBy(pod);
    const api::KueueWorkload* workload = state.workloadOf(pod);
    // A job, or a group of pods, keeps its quota while one of its pods is replaced.
    const bool isSure = workload ? KueueState::subjectOf(*workload) != pod.ref() || getsItsQuotaBack(*workload, state)
                                 : !state.snapshot().mayLack(api::kind::KueueWorkload);
    if (!queue || isSure)
        return std::nullopt;
    return Reason{ReasonCode::NotModelled,
                  Phrase(QT_TRANSLATE_NOOP("Phrase", "Its replacement has to pass Kueue's queue %1 again, and may not "
                                                     "get the same quota."),
                         *queue)};
}

} // namespace claimboard::engine
