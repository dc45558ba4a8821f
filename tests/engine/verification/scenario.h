#pragma once

#include "manifest/value.h"

#include <string>
#include <vector>

namespace claimboard::testing {

inline constexpr std::string_view scenarioNamespace = "lab";

/// A small cluster and one pod, as manifests in the layout of resource.k8s.io/v1.
struct Scenario {
    std::vector<Value> cluster; ///< In an order in which they can be created.
    std::vector<Value> claims;  ///< The pod's claims that are not allocated yet.
    Value pod;

    /// From a YAML list that ends with one claim, if the pod has a new one, and the pod. @ stands for `name`.
    static Scenario fromYaml(const char* text, const std::string& name);

    /// Of the cluster's objects and the pod's claims.
    std::vector<const Value*> all(std::string_view kind) const;
    /// Null if there is none.
    const Value* find(std::string_view kind, std::string_view name) const;
    /// The cluster and the workload, as two documents for `kubectl-claimboard`.
    std::string toYaml() const;
};

} // namespace claimboard::testing
