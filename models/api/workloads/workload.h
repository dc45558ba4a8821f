#pragma once

#include "api/core/pod.h"
#include "api/core/podcount.h"
#include "api/workloads/podgroup.h"
#include "api/workloads/workloadkinds.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace claimboard::api {

/// How far a Deployment may go above and below its replicas while it updates.
struct RollingUpdate {
    PodCount surge;
    PodCount unavailable;

    std::int64_t maxSurge(std::int64_t replicas) const;
    std::int64_t maxUnavailable(std::int64_t replicas) const;
};

/// Pods that a workload makes from one template.
struct PodSet {
    std::string name;
    PodSpec spec;
    Labels labels;             ///< The template's, and those that the controller adds.
    std::int64_t count = 1;    ///< How many it wants at once. For a DaemonSet, as its status says.
    std::int64_t minCount = 1; ///< The least that may start.
    PodSetTraits traits;
    std::int64_t ready = 0;   ///< As an operator's status says.
    bool isInManifest = true; ///< False where its workload's manifest has no place for a pod's spec.
};

/// How many failed pods a Job bears. A pod that is evicted counts as one.
struct JobRetries {
    enum class OnDisruption : std::uint8_t { Counts, IsIgnored, Fails };

    std::int64_t limit = 6;
    std::optional<std::int64_t> limitPerIndex;
    std::int64_t failed = 0;
    OnDisruption onDisruption = OnDisruption::Counts;
};

/// What a workload's controller says of its work.
struct WorkloadProgress {
    std::vector<StatusCondition> conditions;
    bool isObserved = true; ///< False until the controller has seen the latest spec.
    Time changed = 0;       ///< The last time that its status records.
    std::int64_t pods = 0;  ///< That exist and have not finished.
    std::int64_t succeeded = 0;
    std::optional<std::int64_t> completions; ///< How many have to succeed, less the indexes that have failed for good.
};

/// One value of a pod template, as digests.
struct TemplateValue {
    std::size_t field = 0;
    std::size_t value = 0;
    std::strong_ordering operator<=>(const TemplateValue&) const = default;
};

enum class TemplateChange : std::uint8_t { None, Unknown, Changed };

/// Which settings of an update a manifest has.
struct UpdateSettings {
    bool pause = false;
    bool strategy = false;
    bool partition = false;
};

/// An object of a kind that has a row among workloadKinds().
struct Workload : Object {
    std::vector<PodSet> podSets;
    LabelSelector selector;
    WorkloadProgress progress;
    std::int64_t readyReplicas = 0;
    bool isSuspended = false; ///< Its pod sets are those that it would have if it were resumed.
    bool isFinished = false;  ///< It has completed or failed, and makes no more pods.
    bool hasFailed = false;
    RollingUpdate update;
    /// `kubectl apply` leaves the count of a live workload alone where neither this manifest nor the last sets it.
    bool setsCount = true;
    bool wasCountApplied = false;
    bool replacesPods = true; ///< False where it is paused, or waits for its pods to be deleted.
    bool startsInOrder = false;
    std::int64_t firstOrdinal = 0;
    std::int64_t partition = 0; ///< How many of its first pods a new template does not reach.
    /// As with the count, `kubectl apply` leaves alone what neither this manifest nor the last sets.
    UpdateSettings ownSettings;
    UpdateSettings appliedSettings;
    JobRetries retries;
    Labels jobLabels;                         ///< Of the Jobs that a CronJob makes.
    std::shared_ptr<const PodGroup> podGroup; ///< One that its controller makes for its pods.
    /// A digest of each value in its pod templates, sorted, and of each that was last applied.
    std::vector<TemplateValue> templateValues;
    std::vector<TemplateValue> appliedTemplateValues;
    bool isAbridged = false;               ///< It comes from a snapshot that left fields out.
    std::shared_ptr<const Value> manifest; ///< Kept where runtimes complete it: see withRuntimes().
    bool awaitsRuntimes = false;

    const WorkloadKind& traits() const { return *findWorkloadKind(kind); }
    /// Its pods, summed over the pod sets.
    std::int64_t replicas() const;
    /// The count that scaling it changes: of groups in a LeaderWorkerSet, of workers in a training job. None if no one
    /// count does.
    std::optional<std::int64_t> scale() const;
    /// Gives each pod set that scales this many replicas.
    void scaleTo(std::int64_t replicas);
    /// The set that one of its pods is of, or null.
    const PodSet* podSetOf(const Pod& pod) const;
    /// Those of its pods that are of one of its sets.
    std::vector<const Pod*> podsIn(const PodSet& podSet, std::vector<const Pod*> pods) const;
    /// Whether applying this to the live workload would change its pods. The server's defaults make no difference.
    TemplateChange templateChangeFrom(const Workload& live) const;
    bool selects(const Pod& pod) const { return pod.ns == ns && selector.matches(pod.labels); }
};

/// The spec of a pod, or those of a workload's pod sets.
std::vector<const PodSpec*> podSpecsOf(const Object& object);

} // namespace claimboard::api
