#pragma once

#include "cluster/cluster.h"
#include "simulation/report.h"

#include <optional>
#include <vector>

namespace claimboard::views {

/// Something that an operator does to a node, a pod or a workload.
struct Action {
    enum class Verb : std::uint8_t { Cordon, Uncordon, Drain, Evict, Scale, Restart, Suspend, Resume };

    Verb verb = Verb::Cordon;
    api::ObjectRef target;
    std::optional<std::int64_t> count; ///< For Scale. Unset leaves it as it is.
};

/// All that differs between the verbs, but for what they write.
struct ActionInfo {
    Action::Verb verb = Action::Verb::Cordon;
    QString label;
    QString question; ///< With %1 for the object.
    QString detail;
    QString success; ///< With %1 for the object and %2 for the cluster.
    bool (*appliesTo)(const api::Object& object) = nullptr;
    bool isDisruptive = false;
    std::string permission = "patch"; ///< On the object, as Cluster::checkAccess() takes it.
};

/// In the order in which they are offered.
std::vector<ActionInfo> actionTable();
ActionInfo infoOf(Action::Verb verb);
/// Nodes, pods and every kind of workload.
std::vector<api::GroupKind> kindsWithActions();

/// The number that Scale changes. `manifest` is the whole workload.
std::int64_t scaledCountOf(const Value& manifest);

/// The one write that carries the action out, or for a drain begins it. It cannot hit a later object of the same name.
cluster::Write writeFor(const Action& action, const Value& manifest, api::Time now);

/// The action that makes the change of a tried fix, if one does.
std::optional<Action> actionOf(const engine::Fix& fix, const api::Snapshot& snapshot);

/// The bound pods that have the device, but for those with admin access.
std::vector<api::PodPtr> podsHolding(const api::Snapshot& snapshot, Atom node, const api::DeviceId& device);

} // namespace claimboard::views
