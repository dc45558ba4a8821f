#pragma once

#include "api/snapshot.h"
#include "simulation/report.h"

// The chain behind a missing device: the pod of its driver or device plugin, that pod's DaemonSet, and why that has no
// pod. A device plugin goes by the name of its resource.

namespace claimboard::engine {

/// What the chain showed.
enum class DriverFinding : std::uint8_t {
    NotRecognised,
    Running,
    Down,
    NotSelected, ///< Its DaemonSet does not select the node, or any node.
};

/// Adds to the cause what is known of the driver on one node or, without one, in the whole cluster.
DriverFinding traceDriver(Cause& cause, const api::Snapshot& snapshot, Atom driver, const api::NodeEntry* node);

/// For a DaemonSet that wants no pod, the labels or taints that keep it off the nodes. Otherwise empty.
Phrase whyNoDaemons(const api::Workload& workload, const api::Snapshot& snapshot);

/// Adds why a driver's pod does not run, and which log to read.
void traceDriverPod(Cause& cause, const api::Snapshot& snapshot, const api::Pod& pod);

} // namespace claimboard::engine
