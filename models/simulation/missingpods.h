#pragma once

#include "simulation/schedulingqueue.h"

namespace claimboard::engine {

/// Queues the pods that live workloads are waiting to make, since they too take the room that a change frees: those
/// that a quota refuses, and those of an ordered StatefulSet that come after one without a node.
void queueMissingPods(const api::SnapshotPtr& snapshot, SchedulingQueue& queue);

} // namespace claimboard::engine
