#pragma once

#include "api/snapshot.h"
#include "base/result.h"
#include "manifest/value.h"

#include <string>
#include <vector>

// Changes to pods and workloads, in all of their pod sets. Each leaves alone all that it does not have to change.

namespace claimboard::api {

/// A Pod or Deployment with one container that uses `source`, a claim or a template, in its namespace.
Value newPodUsing(const ObjectRef& source, const std::string& name, const std::string& image);
Value newDeploymentUsing(const ObjectRef& source, const std::string& name, const std::string& image, int replicas = 1);

/// Init containers come last. Where there are several pod specs, each is SET/CONTAINER.
std::vector<std::string> containerNames(const Value& workload);

/// The workload with `source` among its claims, given to that one of its containerNames(), or else to the first.
Result<Value> addClaimToWorkload(Value workload, const ObjectRef& source, const std::string& container = {});

/// The extended resources that its containers ask for, such as nvidia.com/gpu, by name.
std::vector<std::string> extendedResourcesOf(const Value& workload);

/// The class that backs an extended resource, else the one that is named after it, as gpu.nvidia.com is after
/// nvidia.com/gpu. Empty if the cluster has neither.
std::string classForResource(const Snapshot& snapshot, std::string_view resource);

struct MoveToDra {
    std::vector<Value> claimTemplates;
    Value workload;
};

/// Replaces a workload's demand for an extended resource with new templates, in `apiVersion`, that have a request for
/// each container. Pod sets that ask alike share one.
Result<MoveToDra> moveToDra(Value workload, std::string_view resource, std::string_view className,
                            std::string_view apiVersion = "resource.k8s.io/v1");

/// The claims that a pod spec names under `resources.claims`, as older guides have it, in place of `resourceClaims`.
std::vector<std::string> misplacedClaimNames(const Value& workload);

/// Moves those entries to `resourceClaims`. `sources` has the claim or template that each stands for, in their order.
Result<Value> correctMisplacedClaims(Value workload, const std::vector<ObjectRef>& sources);

} // namespace claimboard::api
