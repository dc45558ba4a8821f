#pragma once

#include "api/core/placementrules.h"
#include "api/core/resourcelist.h"
#include "api/meta/kinds.h"
#include "api/meta/object.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace claimboard::api {

/// An entry of `spec.resourceClaims`, with what the status says of it.
struct ClaimEntry {
    std::string name;
    std::string claimName;
    std::string templateName;
    /// The claim made from the template. Set but empty where none is needed.
    std::optional<std::string> generatedName;

    /// The claim that it stands for now, or nothing.
    std::string resolvedName() const { return claimName.empty() ? generatedName.value_or("") : claimName; }
};

struct Container {
    enum class Role : std::uint8_t { Init, Sidecar, Main };

    Atom name;
    Role role = Role::Main;
    ResourceList requests;               ///< With limits in place of missing requests.
    std::vector<std::string> claimNames; ///< Names of ClaimEntry.
};

/// The scheduler's rules that a pod uses and the engine does not model.
struct UnmodelledRules {
    bool podAffinity = false;
    bool topologySpread = false;
    bool persistentVolumes = false;
    bool hostPorts = false;
    bool runtimeClass = false; ///< Admission adds the class's overhead, selector and tolerations.
};

/// A required anti-affinity term, which also keeps other pods away from the pod that has it.
struct AntiAffinityTerm {
    std::vector<Requirement> labels;
    Atom topologyKey;
    std::vector<Atom> namespaces; ///< Empty for the pod's own.
    bool selectsNamespaces = false;
};

struct PodSpec {
    Atom nodeName;
    Atom schedulerName; ///< Empty for the default scheduler.
    std::vector<std::string> gates;
    std::vector<ClaimEntry> claims;
    std::vector<Container> containers; ///< Init containers first.
    ResourceList podRequests;          ///< `spec.resources.requests`
    ResourceList overhead;
    Labels nodeSelector;
    std::optional<NodeSelector> nodeAffinity;
    std::vector<Toleration> tolerations;
    std::vector<AntiAffinityTerm> antiAffinity;
    std::string podGroup;
    UnmodelledRules unmodelled;

    /// What its containers need at once, before pod-level requests and overhead.
    ResourceList containerDemand() const;
    /// What it needs of a node, where `charges` is the CPU and memory that its claims add.
    ResourceList demand(const ResourceList& charges = {}) const;
};

struct DeviceHealth {
    enum class State : std::uint8_t { Healthy, Unhealthy, Unknown };

    std::string entryName; ///< Of a ClaimEntry.
    std::string request;   ///< Empty for all of the claim's.
    std::string resourceId;
    State state = State::Unknown;
    std::string message;
};

/// Why a container has not started.
struct ContainerWait {
    Atom container;
    Atom reason;
    std::string message;
};

struct Pod : Object {
    static Atom staticKind() { return kind::Pod; }
    enum class Phase : std::uint8_t { Pending, Running, Succeeded, Failed, Unknown };

    PodSpec spec;
    Phase phase = Phase::Pending;
    bool isReady = false;
    std::optional<StatusCondition> refusal; ///< PodScheduled, while it is False.
    std::vector<ContainerWait> waits;
    std::vector<DeviceHealth> health;
    std::string extendedResourceClaim;
    std::vector<Atom> resourcesThroughClaim; ///< The extended resources that this claim provides.
    ResourceList claimCharges;               ///< CPU and memory that it got through DRA.

    bool isBound() const { return !spec.nodeName.isEmpty(); }
    bool isFinished() const { return phase == Phase::Succeeded || phase == Phase::Failed; }
    /// Still to be scheduled.
    bool isWaitingForNode() const { return !isBound() && !isFinished() && deleted == 0; }
    /// Every claim that it refers to now, the one for extended resources too.
    std::vector<std::string> claimNames() const;
    /// What it takes from its node's allocatable, a pod slot included.
    ResourceList usage() const;
    /// Its controller, with the Deployment in place of a Deployment's ReplicaSet.
    std::optional<ObjectRef> workload() const;
};

std::string_view phaseName(Pod::Phase phase);

/// How far a Deployment may go above and below its replicas while it updates.
struct RollingUpdate {
    /// A number of pods, or a percentage of the replicas.
    struct Allowance {
        std::int64_t amount = 0;
        bool isPercentage = false;
    };

    Allowance surge;
    Allowance unavailable;

    std::int64_t maxSurge(std::int64_t replicas) const;
    std::int64_t maxUnavailable(std::int64_t replicas) const;
};

/// A Deployment, ReplicaSet, StatefulSet, DaemonSet, Job or CronJob.
struct Workload : Object {
    PodSpec podSpec;
    Labels podLabels;
    std::vector<Requirement> selector;
    std::int64_t replicas = 1; ///< How many pods it wants at once. For a DaemonSet, as its status says.
    std::int64_t readyReplicas = 0;
    RollingUpdate update;

    bool selects(const Pod& pod) const;
};

struct PodGroup : Object {
    static Atom staticKind() { return kind::PodGroup; }

    std::vector<ClaimEntry> claims;
    std::int64_t minCount = 0; ///< Of a gang, else 0.
    std::vector<StatusCondition> conditions;
};

struct Node : Object {
    static Atom staticKind() { return kind::Node; }

    bool isCordoned = false;
    bool isReady = false;
    /// Made up for a file without Node objects: it has room for any pod.
    bool isImplied = false;
    std::vector<Taint> taints;
    ResourceList capacity;
    ResourceList allocatable;
    Atom kubeletVersion;
};

struct Event : Object {
    static Atom staticKind() { return kind::Event; }

    ObjectRef subject;
    std::string subjectUid;
    bool isWarning = false;
    Atom reason;
    std::string message;
    Time lastSeen = 0;
    std::int64_t count = 1;
};

} // namespace claimboard::api
