#pragma once

#include "api/snapshot.h"
#include "scheduler/extendedresources.h"
#include "scheduler/placement.h"
#include "scheduler/podvolumes.h"
#include "scheduler/reason.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace claimboard::engine {

/// One claim of a pod, resolved.
struct PodClaim {
    enum class Sharing {
        OnePerPod,
        Named,    ///< Replicas share it, each with a reservation.
        PodGroup, ///< Replicas share it, under the group's one reservation.
    };

    std::string name;
    api::ObjectPtr source; ///< The claim, or the template that it will be made from.
    std::shared_ptr<const api::ClaimSpec> spec;
    Sharing sharing = Sharing::OnePerPod;
    std::optional<api::Allocation> allocation;
    std::int64_t otherConsumers = 0;
};

/// A pod with its claims resolved: everything that the answer depends on, apart from the node.
struct PodInfo {
    api::SnapshotPtr snapshot;
    api::Time now = 0;
    api::ObjectPtr subject; ///< A pod, a workload, a claim or a template.
    api::PodPtr pod;        ///< For a lone claim, one that asks for nothing else.
    std::vector<PodClaim> claims;
    std::vector<BackedResource> backedResources;
    std::vector<PodVolume> volumes;
    /// What settles the answer for every node. One of Stage::Any makes it unknown.
    std::vector<Reason> blockers;
    /// What makes the answer unknown where it would otherwise fit.
    std::vector<Reason> doubts;
    /// Set where the first doubt leaves even "does not fit" uncertain.
    bool isRefusalInDoubt = false;
    /// What makes the answer unknown where several nodes are feasible, and are therefore scored.
    std::optional<Reason> scoringDoubt;
    /// The value of its pod group's topology key that is being tried.
    std::optional<std::string> groupDomain;
    std::int64_t replicasPlaced = 0;
    std::vector<const api::PersistentVolume*> takenVolumes; ///< Those that were free until a replica was placed.

    const api::PodSpec& spec() const { return pod->spec; }
    /// Whether it names its node, so that no scheduler sees it and only the kubelet's checks apply.
    bool bypassesScheduler() const { return !spec().nodeName.isEmpty(); }
    bool isAboutLoneClaim() const;
    bool needsDevices() const;
    /// Makes it that of the next replica, which finds the claims that they share allocated.
    void noteReplica(const Placement& placement);
};

/// Whether the object can be the subject of a question. A workload of a kind that we do not know can, to no avail.
bool isPlaceable(const api::Object& object);

/// The spec of a claim or template, else null.
std::shared_ptr<const api::ClaimSpec> claimSpecOf(const api::ObjectPtr& object);

/// Its blockers are those of references that lead nowhere. The plugins add theirs in preFilter().
PodInfo makePodInfo(const api::SnapshotPtr& snapshot, const api::ObjectPtr& subject, const api::PodPtr& pod,
                    api::Time now);

} // namespace claimboard::engine
