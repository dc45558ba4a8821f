#pragma once

#include "api/snapshot.h"
#include "simulation/report.h"

#include <optional>
#include <string>
#include <vector>

// What the kubelet reports of a pod that has its node.

namespace claimboard::engine {

/// Whether the kubelet refused the pod, which then fails without having run.
bool isRejected(const api::Pod& pod);

/// A refusal, a volume or a sandbox that fails, and each container that cannot start or has failed.
std::vector<Cause> kubeletTroubles(const api::Snapshot& snapshot, const api::Pod& pod);

/// For a pod of which no failure is reported: that it should have started, become ready or ended by now.
std::optional<Cause> stallOf(const api::Snapshot& snapshot, const api::Pod& pod, api::Time now);

/// Whether a container's failure is the runtime's refusal of a device, which is a matter of preparation.
bool namesCdiDevice(const std::string& message);

/// The log that is most likely to say what is wrong with the pod.
LogRef logOf(const api::Pod& pod);

} // namespace claimboard::engine
