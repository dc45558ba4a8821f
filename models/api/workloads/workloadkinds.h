#pragma once

#include "api/workloads/podsetsource.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace claimboard::api {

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
    std::vector<PodSetSource> (*readPodSets)(const Value& manifest, Runtimes runtimes) = nullptr;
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

    bool isCustom = false;               ///< An operator defines it, and keeps its pods by rules of its own.
    bool overlaps = false;               ///< An update makes all its pods anew before any old one goes.
    std::vector<GroupKind> podOwners;    ///< The other kinds that may control a custom kind's pods.
    std::string_view nameLabel;          ///< Has its name on its pods, for where the owners between are not at hand.
    std::vector<GroupKind> runtimeKinds; ///< Those from which it takes a part of its templates.

    /// At least one. Without runtimes, a kind that has them gives what its manifest alone says.
    std::vector<PodSetSource> podSets(const Value& manifest, Runtimes runtimes = {}) const;
};

std::span<const WorkloadKind> workloadKinds();
/// Null for a kind that has no row.
const WorkloadKind* findWorkloadKind(GroupKind kind);
/// Whether its objects only hold templates for the workloads that name them.
bool isRuntimeKind(GroupKind kind);

/// The label by which a Deployment tells its revisions apart.
inline const Atom templateHashLabel("pod-template-hash");

} // namespace claimboard::api
