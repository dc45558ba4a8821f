#pragma once

#include "dra/snapshot.h"
#include "manifest/result.h"
#include "views/drafts/draftstore.h"

#include <vector>

// Drafts and questions that tie claims to workloads.

namespace claimboard::views {

/// A pod whose claim was made from a template before that was replaced.
struct OutdatedPod {
    const dra::Pod* pod = nullptr;
    const dra::ResourceClaim* claim = nullptr;
};

/// They borrow from the snapshot.
std::vector<OutdatedPod> podsOnOldSpec(const dra::Snapshot& snapshot, const dra::ResourceClaimTemplate& claimTemplate);

/// The claims and templates of a namespace that a person made, and so that a pod may name.
std::vector<dra::ObjectRef> claimSources(const dra::Snapshot& snapshot, Atom ns);

/// Whether it is a workload, or a pod without an owner, that asks for an extended resource.
bool canMoveToDra(const dra::Object& object);

/// A new template and the workload that uses it. A pod, whose spec cannot change, gets a copy.
Result<Draft> moveToDraDraft(const Value& workload, const std::string& resource, const std::string& className,
                             const std::string& apiVersion, const dra::Snapshot& snapshot);

/// A draft that creates the object, or that makes `live` into it.
Draft draftOf(const Value& manifest, const Value& live = {});

} // namespace claimboard::views
