#pragma once

#include "api/core/placementrules.h"
#include "api/core/resourcelist.h"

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
    LabelSelector selector;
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
    bool usesHostNetwork = false;
    UnmodelledRules unmodelled;

    /// Whether the node meets its node selector and its required node affinity.
    bool selectsNode(const Object& node) const;
    /// What its containers need at once, before pod-level requests and overhead.
    ResourceList containerDemand() const;
    /// What it needs of a node, where `charges` is the CPU and memory that its claims add.
    ResourceList demand(const ResourceList& charges = {}) const;
};

} // namespace claimboard::api
