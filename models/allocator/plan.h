#pragma once

#include "allocator/selectorcache.h"
#include "api/snapshot.h"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace claimboard::engine {

/// A claim that is to be allocated.
struct PlannedClaim {
    int position = 0; ///< Among the workload's claims.
    std::string name;
    std::shared_ptr<const api::ClaimSpec> spec;
    std::int64_t containers = 1; ///< How many of the pod's name it.
};

/// One alternative of one request, ready for the search.
struct Choice {
    int claim = 0;   ///< In Plan::claims.
    int request = 0; ///< Within the claim's spec.
    int rank = 0;    ///< Within the request.
    const api::Alternative* ask = nullptr;
    std::string name; ///< REQUEST or REQUEST/SUBREQUEST
    const api::DeviceClass* deviceClass = nullptr;
    SelectorChain classSelectors;
    SelectorChain ownSelectors;
    std::vector<int> constraints; ///< Those of Plan::constraints that cover it.
    /// By constraint, the expression that gives the attribute for this choice in place of the device.
    std::map<int, std::shared_ptr<CachedSelector>> derivations;
};

struct PlannedRequest {
    int claim = 0;
    int firstChoice = 0;
    int endChoice = 0;
    bool isPrioritized = false;
};

struct PlannedConstraint {
    int claim = 0;
    const api::Constraint* rule = nullptr;

    bool isMatch() const { return rule->kind == api::Constraint::Kind::Match; }
};

/// The claims that are solved together on a node, flattened in the order of the search.
/// It borrows classes from the snapshot, in which every class that the claims name must exist.
struct Plan {
    Plan(std::vector<PlannedClaim> planned, const api::Snapshot& snapshot, SelectorCache& selectors);

    std::vector<PlannedClaim> claims;
    std::vector<PlannedRequest> requests;
    std::vector<Choice> choices;
    std::vector<PlannedConstraint> constraints;
};

} // namespace claimboard::engine
