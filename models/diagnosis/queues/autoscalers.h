#pragma once

#include "api/snapshot.h"
#include "base/phrase.h"

#include <optional>

namespace claimboard::engine {

/// What Cluster Autoscaler or Karpenter last said about a pod that waits for a node.
struct AutoscalerWord {
    bool isNodeComing = false;
    Phrase message;
};

std::optional<AutoscalerWord> autoscalerWordOn(const api::Pod& pod, const api::Snapshot& snapshot, api::Time now);

/// The scheduler's last refusal of the pod, or null. Karpenter's events have the same reason.
const api::Event* findSchedulerRefusal(const api::Pod& pod, const api::Snapshot& snapshot);

} // namespace claimboard::engine
