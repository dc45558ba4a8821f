#pragma once

#include "api/snapshot.h"
#include "scheduler/reason.h"

#include <memory>
#include <vector>

namespace claimboard::engine {

/// One PersistentVolumeClaim of a pod, resolved.
struct PodVolume {
    std::string name; ///< The pod's for it.
    /// Made up where a controller is still to make it from a template, and then each replica has its own.
    std::shared_ptr<const api::PersistentVolumeClaim> claim;
    bool isPerPod = false;
    const api::StorageClass* storageClass = nullptr;
    std::shared_ptr<const api::PersistentVolume> volume; ///< Null while it is unbound.

    /// Whether the first replica to be placed decides where the volume of all will be.
    bool isOpenAndShared() const { return !volume && !isPerPod; }
};

/// Leaves out each claim that is missing or that no pod can use, and adds why to `faults`.
std::vector<PodVolume> resolveVolumes(const api::Pod& pod, const api::Snapshot& snapshot, std::vector<Reason>& faults);

/// The class that a claim names, or else the default one. Empty for none.
Atom storageClassOf(const api::VolumeClaimSpec& spec, const api::Snapshot& snapshot);

/// Whether the volume is free for the claim and would do for it, wherever it is.
bool canBind(const api::PersistentVolume& volume, const api::PersistentVolumeClaim& claim, Atom className);

} // namespace claimboard::engine
