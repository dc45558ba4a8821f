#pragma once

#include "api/snapshot.h"

#include <map>
#include <set>
#include <vector>

namespace claimboard::api {

/// What the files behind a snapshot show of their own gaps.
struct FileSource {
    /// A claim that a pod on a node names, and that the files lack. Its devices merely look free.
    struct MissingClaim {
        ObjectRef claim;
        ObjectRef pod;
    };

    /// They do not say what they cover, so a kind of which they hold nothing may have been left out.
    bool isDump = false;
    /// Without any, the kind was left out, and nothing says that the pods are all there either.
    bool hasClaims = false;
    /// By node. Empty unless it is a dump.
    std::map<Atom, std::vector<MissingClaim>> missingClaims;
    /// Those where such a claim is sure to exist, since its pod has started or it was made from a template.
    std::set<Atom> namespacesLackingClaims;
    /// Those that have no pod in a dump, although a claim there is reserved for one.
    std::set<Atom> namespacesLackingPods;
};

/// Marks the builder's objects as all that a dump holds, and its claims as partial where its pods prove that.
void markAsDump(SnapshotBuilder& builder);

/// Whether the snapshot has an object of the kind in the namespace. kubectl lists a namespace whole or not at all.
bool hasAnyIn(const Snapshot& snapshot, Atom kind, Atom ns);

/// Whether the snapshot is a dump without a single object of the kind.
bool isDumpWithout(const Snapshot& snapshot, Atom kind);

} // namespace claimboard::api
