#pragma once

#include "api/core/placementrules.h"
#include "api/core/podcount.h"
#include "api/core/resourcelist.h"

#include <optional>
#include <vector>

// The objects by which a cluster limits, ranks and protects pods.

namespace claimboard::api {

struct ResourceQuota : Object {
    static GroupKind staticKind() { return kind::ResourceQuota; }

    ResourceList hard;
    ResourceList used;
    std::vector<Requirement> scopes; ///< Each has a scope's name for its key.
};

struct LimitRange : Object {
    static GroupKind staticKind() { return kind::LimitRange; }

    struct Item {
        Atom type; ///< Container, Pod or PersistentVolumeClaim.
        ResourceList min;
        ResourceList max;
        ResourceList defaultLimit;
        ResourceList defaultRequest;
        ResourceList maxRatio;
    };

    std::vector<Item> items;
};

struct PriorityClass : Object {
    static GroupKind staticKind() { return kind::PriorityClass; }

    std::int32_t value = 0;
    bool isDefault = false;
    bool preempts = true;
};

struct RuntimeClass : Object {
    static GroupKind staticKind() { return kind::RuntimeClass; }

    ResourceList overhead;
    Labels nodeSelector;
    std::vector<Toleration> tolerations;
};

struct PodDisruptionBudget : Object {
    static GroupKind staticKind() { return kind::PodDisruptionBudget; }

    LabelSelector selector;
    std::optional<PodCount> minAvailable;
    std::optional<PodCount> maxUnavailable;
    bool alwaysAllowsUnhealthy = false;
    std::int64_t expectedPods = 0; ///< As its status says.
};

/// The scheduler spreads the pods that a Service selects.
struct Service : Object {
    static GroupKind staticKind() { return kind::Service; }

    Labels selector;
};

} // namespace claimboard::api
