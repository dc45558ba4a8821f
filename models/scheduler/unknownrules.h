#pragma once

#include "scheduler/deviceoutcome.h"
#include "scheduler/podinfo.h"

#include <optional>
#include <vector>

// Where a cluster may follow rules that the engine does not know: those of a field that no known release has, those
// that are announced to change after the newest known release, and those of a gate that cannot be seen.

namespace claimboard::engine {

/// One node's devices, once they have been searched for a pod.
struct SearchedDevices {
    const PodInfo& podInfo;
    const Candidates& candidates;
    const std::vector<const api::Pool*>& pools; ///< With what is held on this very node.
    const TaintRules& taints;
};

/// Why neither a fit nor a refusal of these devices is certain. It names nothing that tells like nodes apart.
std::optional<Reason> unknownRuleMetBy(const SearchedDevices& searched);

/// Why a pod that a node's held devices refuse may get them by preemption.
std::optional<Reason> devicePreemptionOn(const api::NodeEntry& node, const PodInfo& podInfo,
                                         const DeviceOutcome& outcome);

/// Why it is not certain that the pod can use a claim that is allocated already.
std::optional<Reason> unknownRuleOfAllocated(const PodClaim& claim, const api::Node& node);

/// "Kubernetes 1.38 may have changed WHAT…"
Reason changedInLaterRelease(const api::Release& release, const Phrase& what);
/// "KIND NAME has the field…"
Reason unknownFieldOf(const api::Object& object);

} // namespace claimboard::engine
