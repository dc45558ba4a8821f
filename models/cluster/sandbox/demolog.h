#pragma once

#include "cluster/cluster.h"

namespace claimboard::cluster {

/// Cluster::streamLog() for the demo: lines that are made up to suit the state of the pod and of its node.
/// Like a cluster's own, they are in English.
void streamDemoLog(Cluster& demo, const LogSource& source, QObject* context, const LogConsumer& consume,
                   Callback<void> done);

} // namespace claimboard::cluster
