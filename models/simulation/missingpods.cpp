#include "simulation/missingpods.h"

#include "simulation/admission/admission.h"
#include "simulation/controllers/podcreation.h"
#include "simulation/controllers/replicas.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

void queueMissingPodsOf(const std::shared_ptr<const api::Workload>& workload, const api::Snapshot& snapshot,
                        SchedulingQueue& queue)
{
    if (!workload->startsInOrder && snapshot.allIn<api::ResourceQuota>(workload->ns).empty())
        return;
    const std::vector<const api::Pod*> pods = replicasOf(*workload, snapshot);
    const std::int64_t missing = workload->replicas() - std::ssize(pods);
    if (missing <= 0)
        return;
    const std::vector<PodBatch> batches = podsToCreate(*workload, workload->podSets.front(), missing, pods, snapshot);
    const QueuedPods* after =
        workload->startsInOrder && !pods.empty() ? queue.findPending(pods.back()->key()) : nullptr;
    // Without either cause they may only be missing from a file.
    if (!after && queue.quotas().roomFor(*admit(*batches.front().pod, snapshot).pod, snapshot, {}).count > 0)
        return;
    for (const PodBatch& batch : batches) {
        const QueuedPods& added = queue.add({.subject = workload,
                                             .pod = batch.pod,
                                             .after = after,
                                             .isReported = false,
                                             .report = {.workload = workload->ref(), .wanted = batch.count}});
        after = workload->startsInOrder ? &added : nullptr;
    }
}

} // namespace

void queueMissingPods(const api::SnapshotPtr& snapshot, SchedulingQueue& queue)
{
    for (const api::GroupKind kind : {api::kind::Deployment, api::kind::StatefulSet}) {
        for (const auto& [key, object] : snapshot->table(kind)) {
            const auto workload = api::objectAs<api::Workload>(object);
            if (workload && workload->deleted == 0 && workload->readyReplicas < workload->replicas())
                queueMissingPodsOf(workload, *snapshot, queue);
        }
    }
}

} // namespace claimboard::engine
