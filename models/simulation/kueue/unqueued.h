#pragma once

#include "api/snapshot.h"
#include "scheduler/reason.h"

#include <optional>

namespace claimboard::engine {

/// With `manageJobsWithoutQueueName` Kueue holds for good what names no queue. Its configuration is not read, but a dry
/// run shows it, and else the Workloads of other such jobs. `admitted` is the subject as a dry run returned it, or
/// null. Only the code WaitingInQueue is certain.
std::optional<Reason> holdForLackOfQueue(const api::Object& subject, const api::Object* admitted,
                                         const api::Snapshot& snapshot);

} // namespace claimboard::engine
