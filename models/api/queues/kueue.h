#pragma once

#include "api/workloads/workload.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

// Kueue's objects, from v1beta1 and v1beta2 alike.

namespace claimboard::api {

inline const Atom queueNameLabel("kueue.x-k8s.io/queue-name");
inline const Atom podGroupNameLabel("kueue.x-k8s.io/pod-group-name");

/// Whether Kueue has set the scheduling gate. A pod that someone else lets through runs outside its quota.
inline bool isKueueGate(std::string_view gate)
{
    return gate.starts_with("kueue.x-k8s.io/");
}

/// What a quota is of.
struct FlavorResource {
    Atom flavor;
    Atom resource;
    std::strong_ordering operator<=>(const FlavorResource&) const = default;
};

using FlavorAmounts = std::map<FlavorResource, Quantity>;

struct FlavorQuota {
    Quantity nominal;
    std::optional<Quantity> borrowingLimit;
    std::optional<Quantity> lendingLimit;
};

/// Resources that a pod set gets in one flavor.
struct ResourceGroup {
    std::vector<Atom> resources;
    std::vector<Atom> flavors; ///< In the order in which they are tried.
};

/// A cluster queue or a cohort.
struct QuotaHolder : Object {
    Atom cohort; ///< The one that it is in.
    std::vector<ResourceGroup> groups;
    std::map<FlavorResource, FlavorQuota> quotas;
    bool hasOverriddenQuotas = false; ///< Its status has quotas that replace these.
};

struct Cohort : QuotaHolder {
    static GroupKind staticKind() { return kind::Cohort; }
};

struct ClusterQueue : QuotaHolder {
    static GroupKind staticKind() { return kind::ClusterQueue; }
    /// Whom a workload that finds no quota may preempt.
    enum class Victims : std::uint8_t { None, Lower, LowerOrNewer, Any };

    struct AdmissionCheck {
        std::string name;
        std::vector<Atom> flavors; ///< Empty for all.
    };

    LabelSelector namespaceSelector;
    bool isStrictFifo = false;
    bool ordersByUsage = false; ///< Admission fair sharing, which goes before priority and age.
    bool isStopped = false;
    bool avoidsBorrowing = false; ///< A later flavor is preferred to borrowing an earlier one.
    Victims victimsWithin = Victims::None;
    Victims victimsInCohort = Victims::None;
    std::vector<AdmissionCheck> checks;

    std::optional<FlavorAmounts> reserved;
    std::int64_t pendingCount = 0;
    std::vector<StatusCondition> conditions;
};

struct LocalQueue : Object {
    static GroupKind staticKind() { return kind::LocalQueue; }

    Atom clusterQueue;
    bool isStopped = false;
};

struct ResourceFlavor : Object {
    static GroupKind staticKind() { return kind::ResourceFlavor; }

    Labels nodeLabels;
    std::vector<Taint> nodeTaints;
    std::vector<Toleration> tolerations;
    Atom topology;
};

/// What Kueue admits as one: a job, a pod, or a group of pods. Its owners are those.
struct KueueWorkload : Object {
    static GroupKind staticKind() { return kind::KueueWorkload; }

    struct Part {
        std::string name;
        PodSpec spec;
        std::int64_t count = 1;
        std::optional<ResourceList> charge; ///< For all its pods, as Kueue has worked it out.
        std::vector<Atom> flavors;          ///< Once it has quota.
    };

    std::string queueName;
    std::int32_t priority = 0;
    bool isActive = true;
    std::vector<Part> podSets;

    Atom reservedIn; ///< The cluster queue whose quota it has, if any.
    FlavorAmounts usage;
    std::vector<std::string> openChecks;
    Time requeueAt = 0;
    std::vector<StatusCondition> conditions;

    bool isFinished() const;
    /// It has quota, and has passed its checks.
    bool isAdmitted() const;
    /// What orders it among those of its priority.
    Time queuedAt() const;
    /// Kueue's own word on why it has no quota, or null.
    const StatusCondition* refusal() const;
};

} // namespace claimboard::api
