#pragma once

#include "api/core/placementrules.h"

#include <vector>

namespace claimboard::api {

struct PreferredNodeTerm {
    std::int64_t weight = 0;
    NodeSelector preference;
    bool operator==(const PreferredNodeTerm&) const = default;
};

/// A term of a pod's affinity or anti-affinity to other pods.
struct PodAffinityTerm {
    bool isAnti = false;
    std::int64_t weight = 0; ///< 0 for a required term.
    LabelSelector selector;
    Atom topologyKey;
    std::vector<Atom> namespaces; ///< Without these or a namespace selector, the pod's own.
    LabelSelector namespaceSelector;
    std::vector<Atom> matchLabelKeys;
    std::vector<Atom> mismatchLabelKeys;

    bool isRequired() const { return weight == 0; }
    bool operator==(const PodAffinityTerm&) const = default;
};

struct SpreadConstraint {
    Atom topologyKey;
    std::int64_t maxSkew = 1;
    bool isRequired = true; ///< DoNotSchedule
    LabelSelector selector;
    std::vector<Atom> matchLabelKeys;
    std::int64_t minDomains = 1;
    bool honorsAffinity = true;
    bool honorsTaints = false;

    bool operator==(const SpreadConstraint&) const = default;
};

inline const Atom hostnameLabel("kubernetes.io/hostname");
inline const Atom zoneLabel("topology.kubernetes.io/zone");

/// Narrows a selector to the pods that have, or have not, the values that `labels` gives these keys.
void requireLabelsOf(LabelSelector& selector, const std::vector<Atom>& keys, const Labels& labels,
                     Requirement::Operator op = Requirement::Operator::In);

} // namespace claimboard::api
