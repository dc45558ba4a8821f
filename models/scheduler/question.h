#pragma once

#include "api/snapshot.h"
#include "scheduler/reason.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace claimboard::engine {

/// One claim of a pod, resolved.
struct ClaimAsk {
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
    bool isUsedByContainer = true;
};

/// An extended resource that a device class can provide.
struct BackedResource {
    Atom name;
    Atom className;
};

/// Where can one pod go? Everything that the answer depends on, apart from the node.
struct Question {
    api::SnapshotPtr snapshot;
    api::Time now = 0;
    api::ObjectPtr subject; ///< A pod, a workload, a claim or a template.
    api::PodSpec pod;       ///< For a lone claim, that of a pod which asks for nothing else.
    api::Labels podLabels;
    std::vector<ClaimAsk> claims;
    std::vector<BackedResource> backedResources;
    /// What settles the answer for every node. One of Stage::Any makes it unknown.
    std::vector<Reason> blockers;
    /// What makes the answer unknown where it would otherwise fit.
    std::vector<Reason> doubts;
    /// Set where the first doubt leaves even "does not fit" uncertain.
    bool isRefusalInDoubt = false;

    bool isAboutLoneClaim() const;
    bool needsDevices() const;
};

/// Whether the object can be the subject of a question. A workload of a kind that we do not know can, to no avail.
bool isPlaceable(const api::Object& object);

/// The spec of a claim or template, else null.
std::shared_ptr<const api::ClaimSpec> claimSpecOf(const api::ObjectPtr& object);

Question makeQuestion(const api::SnapshotPtr& snapshot, const api::ObjectPtr& subject, api::Time now);

/// Adds a blocker for each allocated claim that has no room for one more pod.
void checkReservations(Question& question, std::int64_t replicasPlaced);

} // namespace claimboard::engine
