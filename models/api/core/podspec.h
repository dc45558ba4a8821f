#pragma once

#include "api/core/affinity.h"
#include "api/core/podsecurity.h"
#include "api/core/resourcelist.h"
#include "api/core/storage.h"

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
    /// By what the spec says.
    bool operator==(const ClaimEntry& other) const;
};

struct Container {
    enum class Role : std::uint8_t { Init, Sidecar, Main };

    Atom name;
    Role role = Role::Main;
    ResourceList requests;               ///< With limits in place of missing requests.
    std::vector<std::string> claimNames; ///< Names of ClaimEntry.
    ResourceList limits;
    Atom image;

    bool operator==(const Container&) const = default;
};

struct HostPort {
    std::int64_t number = 0;
    Atom protocol;
    Atom address; ///< Empty for all of the node's.

    bool conflictsWith(const HostPort& other) const;
    bool operator==(const HostPort&) const = default;
};

/// A volume that matters to scheduling or to a drain. The others are left out.
struct Volume {
    enum class Kind : std::uint8_t {
        Claim,
        Ephemeral,
        PerReplica, ///< From a StatefulSet's claim template.
        Disk,       ///< Written into the pod, and attached to one pod of a node unless all only read it.
        EmptyDir,
    };

    Kind kind = Kind::Claim;
    bool isReadOnly = false;
    std::string name;
    std::string source; ///< The name of the claim, or the identity of the disk.
    std::shared_ptr<const VolumeClaimSpec> claimTemplate;

    /// The name of its PersistentVolumeClaim for that pod, or nothing if it has none.
    std::string claimName(std::string_view podName) const;
    bool namesClaim(std::string_view claim) const { return kind == Kind::Claim && source == claim; }
    bool operator==(const Volume&) const = default;
};

/// CPU in thousandths and memory in bytes, as the scheduler's scores count them.
struct Load {
    std::int64_t cpu = 0;
    std::int64_t memory = 0;

    static Load of(const ResourceList& amounts);
    Load operator+(const Load& other) const { return {cpu + other.cpu, memory + other.memory}; }
    Load operator-(const Load& other) const { return {cpu - other.cpu, memory - other.memory}; }
};

struct PodSpec {
    Atom nodeName;
    Atom schedulerName; ///< Empty for the default scheduler.
    SharedList<std::string> gates;
    std::vector<ClaimEntry> claims;
    SharedList<Container> containers; ///< Init containers first.
    ResourceList podRequests;         ///< `spec.resources.requests`
    ResourceList overhead;
    Labels nodeSelector;
    std::optional<NodeSelector> nodeAffinity;
    SharedList<Toleration> tolerations;
    SharedList<PreferredNodeTerm> preferredNodes;
    SharedList<PodAffinityTerm> podAffinity;
    SharedList<SpreadConstraint> spread;
    SharedList<HostPort> hostPorts;
    SharedList<Volume> volumes;
    ResourceList podLimits;
    Atom runtimeClass;
    Atom priorityClass;
    std::optional<std::int32_t> priority; ///< Admission sets it.
    std::string podGroup;
    std::optional<bool> preempts;
    bool usesHostNetwork = false;
    bool hasDeadline = false;
    SecurityFaults securityFaults;

    /// Whether the node meets its node selector and its required node affinity.
    bool selectsNode(const Object& node) const;
    /// What its containers need at once, before pod-level requests and overhead.
    ResourceList containerDemand() const;
    /// What it needs of a node, where `charges` is the CPU and memory that its claims add.
    ResourceList demand(const ResourceList& charges = {}) const;
    /// The same for its limits.
    ResourceList limits() const;
    /// Its demand for scoring, in which a container that asks for no CPU or memory counts as a small one.
    Load nonZeroDemand() const;

    bool operator==(const PodSpec&) const = default;
};

} // namespace claimboard::api
