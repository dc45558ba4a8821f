#pragma once

#include "api/snapshot.h"
#include "scheduler/nodeanswers.h"
#include "scheduler/podinfo.h"
#include "simulation/change.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace claimboard::engine {

/// The log of one container.
struct LogRef {
    api::ObjectRef pod;
    Atom container;
    bool isPrevious = false; ///< Of the run before the present one.
};

/// Something to do about a reason.
struct Fix {
    Phrase summary;
    /// What the engine tried, ending with the workload itself. Empty for advice that it cannot try.
    std::vector<Change> changes;
    std::vector<Atom> nodes;   ///< Where the workload fitted then.
    std::optional<LogRef> log; ///< The one that it says to read.
};

/// A reason for a whole workload.
struct Cause : Reason {
    Cause(Reason reason, Atom foundOn = {})
        : Reason(std::move(reason))
        , node(foundOn)
    {
    }

    Atom node; ///< Whose reason it is. Empty where it holds for all.
    std::vector<Fix> fixes;
};

/// How many of the cluster's devices are left after each test of a request.
struct Funnel {
    struct Step {
        Phrase label;
        std::int64_t devices = 0;
    };

    std::string claim;
    std::string request; ///< REQUEST or REQUEST/SUBREQUEST
    std::vector<Step> steps;
};

/// Whether a Deployment has room for the extra pods of a rolling update.
struct Surge {
    std::int64_t wanted = 0;
    std::int64_t fit = 0;
    bool canProgress = true; ///< False if no extra pod fits, and no old one may go first.
};

struct PodSetCount {
    std::string name;
    std::int64_t wanted = 0;
    std::int64_t fit = 0;
};

struct WorkloadReport {
    api::ObjectRef workload;
    Verdict verdict = Verdict::Unschedulable;
    std::int64_t wanted = 1; ///< Or maxReplicas.
    std::int64_t fit = 0;
    std::optional<std::int64_t> atMost; ///< Where more than `fit` may.
    std::int64_t inDoubt = 0;           ///< How many of the last placements rest on `doubts`.
    std::vector<Reason> doubts;
    std::optional<std::int64_t> more; ///< How many further replicas would fit, where Options asks for it.
    bool isCountCapped = false;       ///< Counting stopped at Options::replicaLimit.
    std::optional<Surge> surge;
    std::vector<PodSetCount> podSets; ///< For a workload that has several.
    std::vector<Placement> placements;
    std::vector<Cause> reasons; ///< The root cause first. For maxReplicas, what stops the next.
    std::vector<Warning> warnings;
    NodeAnswers nodes;                      ///< Every node, but for Options::keepsAllNodes.
    std::vector<Atom> closestNodes;         ///< Of those that do not fit, the few that came closest, best first.
    std::vector<Funnel> funnels;            ///< Where Options asks for them.
    std::vector<Atom> drivers;              ///< Of the devices that the requests' classes select, where funnels are.
    std::string schedulerMessage;           ///< The scheduler's own words about an existing pod.
    api::SnapshotPtr judgedOn;              ///< The cluster that `nodes` describes.
    std::shared_ptr<const PodInfo> podInfo; ///< The pod that `nodes` describes.
    /// In a diagnosis of everything, an earlier pod that is stuck for the same cause.
    std::optional<api::ObjectRef> sameAs;

    /// The claims as they would be allocated on a node, or nothing where its devices do not suffice.
    std::vector<ClaimAllocation> claimsOn(const NodeAnswer& node) const;
};

/// Adds the warning unless the same is there.
void addOnce(std::vector<Warning>& warnings, Warning warning);

/// Takes back whatever was placed, and puts these reasons first.
void refuse(WorkloadReport& report, Verdict verdict, const std::vector<Cause>& reasons);

/// One report for two pod sets of a workload. The worse of the two gives the verdict and its reasons.
WorkloadReport combined(WorkloadReport first, WorkloadReport second);

/// Of a pod that has its node, or has ended: it fits, with the devices that it has.
WorkloadReport reportOnBoundPod(const api::SnapshotPtr& snapshot, const api::PodPtr& pod, api::Time now);

struct Eviction {
    enum class Trigger : std::uint8_t { Drain, Taint, Preemption };

    api::ObjectKey pod;
    Atom node;
    Atom returnsTo;                ///< Empty if it cannot come back.
    std::optional<Reason> reason;  ///< Why it cannot. Absent for a pod that no controller would recreate.
    std::int64_t afterSeconds = 0; ///< The time that a toleration grants it.
    Trigger trigger = Trigger::Drain;
    std::optional<api::ObjectRef> controller;
};

/// A pod that a drain cannot evict.
struct BlockedEviction {
    api::ObjectKey pod;
    Atom node;
    std::vector<std::string> budgets; ///< The eviction API refuses a pod that has more than one.

    Phrase message() const;
};

/// A pod that was waiting, and gets a node through the changes.
struct StartedPod {
    api::ObjectKey pod;
    Atom node;
};

struct Report {
    std::vector<WorkloadReport> workloads;
    std::vector<Eviction> evicted;
    std::vector<Warning> warnings; ///< About the changes, where no one workload is concerned.
    api::SnapshotPtr after;        ///< The cluster after every change and placement, where Options asks for it.
    std::vector<BlockedEviction> blocked;
    std::vector<StartedPod> started;
    bool failsInEveryOrder = false; ///< Something finds no room, although what does depends on placement.
    /// After each change, the most pods in any order that are evicted and not surely back, or that hold up a drain.
    std::vector<std::int64_t> disruptedAfter;
    bool hasUntriedOrders = false; ///< Options::orders has left out some that could matter.
    std::int64_t work = 0;         ///< Roughly, the nodes that were filtered in all the orders that were tried.
    std::int64_t probes = 0; ///< How often a waiting pod was looked at again, since a change may have made room for it.
};

/// Whether the warning says that other pods may be evicted than the report shows, or that these may not be.
bool leavesEvictionsInDoubt(const Warning& warning);

} // namespace claimboard::engine
