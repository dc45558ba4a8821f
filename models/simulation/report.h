#pragma once

#include "api/snapshot.h"
#include "scheduler/reason.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace claimboard::engine {

enum class Verdict : std::uint8_t { Fits, Unschedulable, Error, Unknown, Stuck };

std::string_view verdictName(Verdict verdict);

struct ClaimAllocation {
    std::string name; ///< The pod's name for the claim, or its own when it is alone.
    api::Allocation allocation;
    bool isNew = true; ///< False for a claim that had its devices already.
};

/// The name under which a pod's extended resources appear among its claims.
inline constexpr std::string_view extendedClaimName = "extended-resources";

struct NodeOutcome;
struct Question;

/// The answer for one node, as if the first replica were held to it. Nodes that look alike share its details.
struct NodeAnswer {
    Atom name;
    Verdict verdict = Verdict::Unschedulable;
    std::vector<Reason> filterReasons; ///< Of the node filters, which run before the devices are looked at.
    std::shared_ptr<const NodeOutcome> outcome;

    /// The devices' reasons, then the filters', in the order of ReasonCode. Empty if it fits.
    std::vector<Reason> reasons() const;
    /// Higher where earlier entries of `firstAvailable` were met.
    int score() const;
};

struct Placement {
    Atom node;
    std::vector<ClaimAllocation> claims;
    api::ResourceList claimCharges; ///< CPU and memory that the pod gets through DRA.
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

struct WorkloadReport {
    api::ObjectRef workload;
    Verdict verdict = Verdict::Unschedulable;
    std::int64_t wanted = 1; ///< Or maxReplicas.
    std::int64_t fit = 0;
    std::optional<std::int64_t> more; ///< How many further replicas would fit, where Options asks for it.
    bool isCountCapped = false;       ///< Counting stopped at Options::replicaLimit.
    std::optional<Surge> surge;
    std::vector<Placement> placements;
    std::vector<Reason> reasons; ///< The root cause first. For maxReplicas, what stops the next.
    std::vector<Warning> warnings;
    std::vector<NodeAnswer> nodes;  ///< Every node, by name.
    std::vector<Atom> closestNodes; ///< Of those that do not fit, the few that came closest, best first.
    std::vector<Funnel> funnels;    ///< Where Options asks for them.
    std::vector<Atom> drivers;      ///< Of the devices that the requests' classes select, where funnels are.
    std::string schedulerMessage;   ///< The scheduler's own words about an existing pod.
    api::SnapshotPtr judgedOn;      ///< The cluster that `nodes` describes.
    std::shared_ptr<const Question> question;

    /// The claims as they would be allocated on a node, or nothing where its devices do not suffice.
    std::vector<ClaimAllocation> claimsOn(const NodeAnswer& node) const;
    const NodeAnswer* findNode(Atom name) const;
};

struct Eviction {
    api::ObjectKey pod;
    Atom node;
    Atom returnsTo;                ///< Empty if it cannot come back.
    std::optional<Reason> reason;  ///< Why it cannot. Absent for a pod that no controller would recreate.
    std::int64_t afterSeconds = 0; ///< The time that a toleration grants it.
};

struct Report {
    std::vector<WorkloadReport> workloads;
    std::vector<Eviction> evicted;
    std::vector<Warning> warnings; ///< About the changes, where no one workload is concerned.
    api::SnapshotPtr after;        ///< The cluster after every change and placement, where Options asks for it.
};

} // namespace claimboard::engine
