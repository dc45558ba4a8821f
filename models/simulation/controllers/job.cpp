#include "simulation/controllers/job.h"

namespace claimboard::engine {

bool retriesAfterEviction(const api::Workload& job, const api::Pod& pod, std::int64_t evictedBefore)
{
    const api::JobRetries& retries = job.retries;
    if (retries.onDisruption != api::JobRetries::OnDisruption::Counts)
        return retries.onDisruption == api::JobRetries::OnDisruption::IsIgnored;
    return retries.failed + evictedBefore < retries.limit &&
           (!retries.limitPerIndex || pod.extras->indexFailures < *retries.limitPerIndex);
}

} // namespace claimboard::engine
