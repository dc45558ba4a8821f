#pragma once

#include "api/meta/object.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace claimboard::api {

/// Where a pod set stands in a manifest, and what the kind makes of it.
struct PodSetSource {
    std::string name;
    std::string field; ///< Of its pod template: spec.template
    std::int64_t count = 1;
    std::int64_t minCount = 1;
    Labels labels; ///< Those that the controller adds to the template's.
};

/// All that Claimboard knows of a kind that makes pods.
struct WorkloadKind {
    /// How its controller keeps its pods.
    enum class Pods : std::uint8_t {
        Interchangeable,
        Numbered, ///< Each has a name and volumes of its own, which its replacement takes over.
        OnePerNode,
        RunToCompletion,
    };

    GroupKind kind;
    Pods pods = Pods::Interchangeable;
    std::vector<PodSetSource> (*podSets)(const Value& manifest) = nullptr;
    std::string_view countField; ///< Of `spec`, which scales it. Empty if nothing does.
    std::string_view readyField; ///< Of `status`.
    std::string_view immutableField;
    std::string_view suspendField; ///< From the manifest's root: spec.suspend. Empty if nothing suspends it.
    /// The kind through which it makes its pods, if any.
    GroupKind child;
    /// The name of the workload behind a child that is not at hand, by the way that the controller names them.
    std::optional<std::string> (*nameBehind)(std::string_view childName, const Labels& podLabels) = nullptr;
    bool followsTemplate = false; ///< A changed template reaches its pods, now or at its next run.
    bool surges = false;          ///< An update makes new pods while the old still run.
    bool runsOnSchedule = false;
};

std::span<const WorkloadKind> workloadKinds();
/// Null for a kind that has no row.
const WorkloadKind* findWorkloadKind(GroupKind kind);

/// The label by which a Deployment tells its revisions apart.
inline const Atom templateHashLabel("pod-template-hash");

} // namespace claimboard::api
