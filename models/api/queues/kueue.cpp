#include "api/queues/kueue.h"

namespace claimboard::api {

bool KueueWorkload::isFinished() const
{
    const StatusCondition* finished = findCondition(conditions, "Finished");
    return finished && finished->isTrue();
}

bool KueueWorkload::isAdmitted() const
{
    const StatusCondition* admitted = findCondition(conditions, "Admitted");
    return admitted ? admitted->isTrue() : !reservedIn.isEmpty() && openChecks.empty();
}

Time KueueWorkload::queuedAt() const
{
    // One that could not start goes to the back. One that was preempted keeps its place.
    const StatusCondition* evicted = findCondition(conditions, "Evicted");
    const bool goesBack =
        evicted && evicted->isTrue() && (evicted->reason == "PodsReadyTimeout" || evicted->reason == "AdmissionCheck");
    return goesBack ? evicted->since : created;
}

const StatusCondition* KueueWorkload::refusal() const
{
    const StatusCondition* reserved = findCondition(conditions, "QuotaReserved");
    return reserved && !reserved->isTrue() && !reserved->message.empty() ? reserved : nullptr;
}

} // namespace claimboard::api
