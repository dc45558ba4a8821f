#pragma once

#include "api/meta/annotations.h"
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

    /// kubectl's output does not say what it covers, so a kind of which it has no object may have been left out.
    bool isDump = false;
    /// The format version of a saved snapshot, or 0. Version 1 does not name the kinds that it covers.
    int snapshotVersion = 0;
    Time taken = 0; ///< When a saved snapshot was taken.
    /// Whether a dump has any claim. One without says nothing of which nodes the missing claims are on.
    bool hasClaims = false;
    /// By node. Empty unless it is a dump.
    std::map<Atom, std::vector<MissingClaim>> missingClaims;
    /// Namespaces where a missing claim is sure to exist: its pod has started, or it was made from a template.
    std::set<Atom> namespacesLackingClaims;
    /// Namespaces that have no pod in a dump, although a claim there is reserved for one.
    std::set<Atom> namespacesLackingPods;
};

/// Marks as partial each kind of which the objects prove that some are missing, as a running pod does of its volume's
/// claim. Of the other kinds that files lack, they are believed.
void markGaps(SnapshotBuilder& builder);

/// Records that the builder's objects came from a dump. Claims become Partial if its pods show that some are missing.
void markAsDump(SnapshotBuilder& builder);

/// Whether the snapshot has an object of the kind in the namespace. kubectl lists a namespace whole or not at all.
bool hasAnyIn(const Snapshot& snapshot, GroupKind kind, Atom ns);

/// Whether the snapshot is a dump without a single object of the kind.
bool isDumpWithout(const Snapshot& snapshot, GroupKind kind);

/// Whether the snapshot is a dump without a single pod in the namespace, or in any if that is empty.
bool isDumpWithoutPods(const Snapshot& snapshot, Atom ns);

} // namespace claimboard::api
