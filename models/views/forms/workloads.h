#pragma once

#include "base/result.h"
#include "cluster/cluster.h"
#include "views/details/cardcontent.h"
#include "views/drafts/draftstore.h"

#include <vector>

// Drafts and questions that tie claims to workloads.

namespace claimboard::views {

/// The pods of a template whose claims were made before it was replaced. Without any, the card is hidden.
CardContent podsOnOldSpec(const api::Snapshot& snapshot, const api::Object& claimTemplate);

/// The claims and templates of a namespace that a person made, and so that a pod may name.
std::vector<api::ObjectRef> claimSources(const api::Snapshot& snapshot, Atom ns);

/// The workloads of a namespace whose pod template can be changed, and is not another controller's to change.
std::vector<api::ObjectRef> changeableWorkloads(const api::Snapshot& snapshot, Atom ns);

/// A claim that was made for one pod goes with that pod.
bool canUseInWorkload(const api::Object& source);
/// A Pod or Deployment that uses a claim or template.
Draft newWorkloadDraft(api::GroupKind kind, const api::ObjectRef& source, const std::string& name,
                       const std::string& image);
/// The change that gives a claim or template to one container of a workload.
Result<Draft> changedWorkloadDraft(const Value& workload, const api::ObjectRef& source, const std::string& container);

/// Whether a kind's pods are beyond change once they are made, so that Move to DRA makes a copy.
bool movesAsCopy(api::GroupKind kind);
/// Whether it is such a workload, an operator's, or a pod, has no owner, and asks for an extended resource.
bool canMoveToDra(const api::Object& object);

/// New templates and the workload that uses them, or its copy.
Result<Draft> moveToDraDraft(const cluster::Cluster& cluster, const Value& workload, const std::string& resource,
                             const std::string& className);

/// A draft that creates the object, or that makes `live` into it.
Draft draftOf(const Value& manifest, const Value& live = {});

} // namespace claimboard::views
