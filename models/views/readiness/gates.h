#pragma once

#include "cluster/cluster.h"

#include <functional>
#include <vector>

// Scheduling gates: those of a PodSchedulingReadiness, and the pods that they hold.

namespace claimboard::views {

struct ReadinessGate {
    std::string name;
    bool isReady = false;
};

/// `readiness` is a manifest, or the content of a GenericObject.
std::vector<ReadinessGate> readinessGates(const Value& readiness);
/// The gates that are ready in `after`, and were not in `before`.
std::vector<std::string> newlyReadyGates(const Value& before, const Value& after);
/// Changes one gate, and fails with a conflict if the object has changed since the snapshot.
cluster::Write markGate(const api::GenericObject& readiness, const std::string& gate, bool isReady);

using GatedPods = std::vector<std::shared_ptr<const api::Pod>>;

/// The pods that have any gate.
GatedPods gatedPods(const api::Snapshot& snapshot);
/// The pods of a namespace that have one of these gates.
GatedPods podsGatedBy(const api::Snapshot& snapshot, Atom ns, const std::vector<std::string>& gates);
/// The gates that would still hold the pod.
std::vector<std::string> gatesLeft(const api::Pod& pod, const std::vector<std::string>& lifted);

/// Whether the cluster has DRA, and so a page for the kind, but not its definition.
bool lacksReadinessDefinition(const cluster::Cluster& cluster);
cluster::Write readinessDefinitionWrite();

/// Lifts the gates from these very pods, one after another. `done` gets an error for each pod that refused.
void liftGates(cluster::Cluster& cluster, GatedPods pods, const std::vector<std::string>& gates, QObject* context,
               const std::function<void(std::vector<Error>)>& done);

} // namespace claimboard::views
