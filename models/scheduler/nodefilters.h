#pragma once

#include "scheduler/question.h"

#include <optional>
#include <utility>
#include <vector>

namespace claimboard::engine {

/// The scheduler's tests of a node other than the device search. It borrows the question.
class NodeFilters
{
public:
    explicit NodeFilters(const Question& question);

    /// Whether the pod's resource goes through DRA on this node, rather than being counted.
    bool leavesToDra(const api::Node& node, const BackedResource& resource) const;

    /// Why the node is rejected before its devices are looked at.
    std::vector<Reason> rejections(const api::Node& node, const api::ResourceList& used) const;
    /// Why a claim that has its devices already cannot be used there.
    std::optional<Reason> unavailableClaim(const api::Node& node) const;
    /// Why the CPU and memory that the picked devices cost do not fit.
    std::optional<Reason> rejectionOfCharges(const api::Node& node, const api::ResourceList& used,
                                             const api::ResourceList& charges) const;
    /// What about this node keeps "fits" from being certain.
    std::optional<Reason> doubt(const api::Node& node) const;

private:
    /// The nodes that an existing pod's anti-affinity keeps this pod from.
    struct RepellingDomain {
        api::Label label;
        api::ObjectRef pod;
    };

    void findRepellingDomains();
    std::optional<Reason> selectorMismatch(const api::Node& node) const;
    std::optional<Reason> shortage(const api::Node& node, const api::ResourceList& used,
                                   const api::ResourceList& demand) const;

    const Question& m_question;
    api::ResourceList m_demand;
    bool m_mayMeetUnseenClaims = false;
    bool m_mayMeetUnseenPods = false;
    std::vector<const api::DeviceClass*> m_classesWithSuitableNodes;
    std::vector<RepellingDomain> m_repellingDomains;
};

} // namespace claimboard::engine
