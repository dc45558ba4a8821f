#pragma once

#include "api/core/affinity.h"
#include "base/phrase.h"

#include <string>
#include <vector>

namespace claimboard::api {

/// A label whose value differs among the pods of a set, such as a replica's index.
struct IndexLabel {
    enum class Of : std::uint8_t {
        Group,       ///< The prefix and the group's number.
        Member,      ///< The pod's number within its group, or that of its subgroup.
        GroupKey,    ///< A hash of the namespace and the former.
        SubgroupKey, ///< A hash of both numbers.
    };

    Atom key;
    Of of = Of::Group;
    std::string prefix;
    std::int64_t first = 0;
    std::int64_t subgroupSize = 1;

    bool isKey() const { return of == Of::GroupKey || of == Of::SubgroupKey; }
};

/// The pods that share the value of a label get one domain of a topology, and no others with that label go there.
struct ExclusiveTopology {
    Atom label;
    Atom topologyKey;
    bool spansNamespaces = false;
};

/// What an operator does with a pod set beyond copying its template. The defaults are those of Kubernetes' own kinds.
struct PodSetTraits {
    Labels identity;                 ///< The labels that tell its pods from those of the workload's other sets.
    std::int64_t podsPerReplica = 1; ///< 0 where scaling the workload leaves this set alone.
    std::int64_t groupSize = 1;      ///< Of a Job in a JobSet, for one. 0 where all its pods are one group.
    std::vector<IndexLabel> indexLabels;
    std::vector<ExclusiveTopology> exclusive;
    Atom priorityLabel;        ///< Holds each pod's priority. Exclusion then holds only among equals.
    bool startsLater = false;  ///< Its pods are made only once other pods are ready or have ended.
    bool endsFirst = false;    ///< Another set waits for it to end, so the two never need room at once.
    bool isAutoscaled = false; ///< Any count from its least is as it should be, whatever the manifest says.
    Phrase gap;                ///< What is not known of its pods, if anything.
    bool lacksRuntime = false;
    ObjectRef host; ///< The workload of its own namespace that has to be there first, if any.

    /// The value of an index label on the pod at that position, counted from 0.
    std::string valueAt(const IndexLabel& label, std::int64_t position, Atom ns) const;
    /// Gives a pod its index labels and that of its priority.
    void label(Labels& labels, std::int64_t position, Atom ns, std::int32_t priority) const;
    /// The terms that confine a pod with these labels to its group's domain.
    std::vector<PodAffinityTerm> exclusionTerms(const Labels& labels) const;
};

} // namespace claimboard::api
