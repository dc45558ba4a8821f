#pragma once

#include "api/snapshot.h"
#include "cluster/remote/http/apiclient.h"
#include "cluster/usage/readings.h"

namespace claimboard::cluster {

/// Answers from the query's source. Without one it looks for the cluster's Prometheus, and then for its exporters.
Task<Result<UsageAnswer>> readUsageThrough(ApiClient& api, api::SnapshotPtr snapshot, UsageQuery query);

} // namespace claimboard::cluster
