#pragma once

#include "cluster/remote/metrics/metricsclient.h"

namespace claimboard::cluster {

/// Answers from the exporters' own pages, which know only the present. One that fails costs only its own devices.
Task<Result<UsageAnswer>> askExporters(MetricsClient& client, std::vector<Exporter> exporters, UsageQuery query);

} // namespace claimboard::cluster
