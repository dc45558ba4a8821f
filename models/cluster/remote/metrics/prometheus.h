#pragma once

#include "cluster/remote/metrics/metricsclient.h"

namespace claimboard::cluster {

/// The source with the GPU metrics that it has had in the query's period. NotFound where it has none.
Task<Result<UsageSource>> surveyPrometheus(MetricsClient& client, UsageSource source, UsageQuery query);

/// Answers from the query's source, which has been surveyed.
Task<Result<UsageAnswer>> askPrometheus(MetricsClient& client, UsageQuery query);

} // namespace claimboard::cluster
