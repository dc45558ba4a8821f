#pragma once

#include "api/meta/object.h"

#include <string>
#include <vector>

namespace claimboard::api {

inline constexpr std::string_view computeDomainDriver = "compute-domain.nvidia.com";
inline constexpr std::string_view computeDomainChannelClass = "compute-domain-default-channel.nvidia.com";
/// Holds the domain's UID, on its templates, its daemon's pods, and the nodes that have joined it.
inline const Atom computeDomainLabel("resource.nvidia.com/computeDomain");

/// NVIDIA's set of nodes whose GPUs share memory over NVLink. A node joins it when a pod with its channel arrives.
struct ComputeDomain : Object {
    static GroupKind staticKind() { return kind::ComputeDomain; }

    struct Member {
        Atom node;
        std::string address;
        std::string clique; ///< Its NVLink partition.
        bool isReady = false;
    };

    std::vector<std::string> templateNames; ///< The claim templates that its controller makes, one for each channel.
    bool takesAllChannels = false;
    std::int64_t expectedNodes = 0;
    bool isReady = false;
    std::vector<Member> nodes;

    /// Null for a node that has not joined.
    const Member* findMember(Atom node) const;
    /// The manifests, in resource.k8s.io/v1, of the templates that its controller makes.
    std::vector<Value> channelTemplates() const;
};

} // namespace claimboard::api
