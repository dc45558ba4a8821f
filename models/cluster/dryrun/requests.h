#pragma once

#include "api/workloads/workloadkinds.h"
#include "cluster/cluster.h"

// What a dry run sends, and how its answers are read.

namespace claimboard::cluster {

/// The dry run of what `kubectl apply` does with a manifest. `live` is null where there is no such object yet.
Write applyRequest(const api::ObjectRef& ref, Value manifest, const Value& live);

/// A pod as the workload's controller would ask for it.
Value podFromTemplate(const Value& workload, const api::WorkloadKind& kind, const api::PodSetSource& podSet);

/// Whether the server judged the object, and would refuse the real request too. It has not if it refused the user, the
/// dry run as such, or only for a quota, which the engine counts with all the changes.
bool isVerdict(const Error& error);

/// The server's words on one line.
QString wordsOf(const Error& error);

} // namespace claimboard::cluster
