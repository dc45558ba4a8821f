#pragma once

#include "api/snapshot.h"
#include "scheduler/reason.h"

#include <optional>

// What a snapshot may lack, and how to say so.

namespace claimboard::engine {

/// Says that the answer depends on a kind which the snapshot does not hold in full.
Reason notVisible(const api::Snapshot& snapshot, api::GroupKind kind);

/// Says that a rule of the pod reads a label of nodes that a file only implies.
Reason labelNotVisible(Atom key);

/// Whether the object may exist although the snapshot does not hold it.
bool mayBeUnseen(const api::Snapshot& snapshot, const api::ObjectRef& missing);

/// Whether the snapshot is a dump with claims that are reserved for pods of a namespace that it has none of.
bool dumpShowsMissingPods(const api::Snapshot& snapshot);

/// Whether the snapshot may miss pods: it says so, or it has none where claims are reserved for some.
bool mayLackPods(const api::Snapshot& snapshot);

/// Whether what the snapshot lacks of a kind may matter on any node, rather than on those that a dump points to.
bool mayLackAnywhere(const api::Snapshot& snapshot, api::GroupKind kind);

/// Names a pod on the node whose claim a dump lacks, if there is one.
std::optional<Reason> unseenClaimOn(const api::Snapshot& snapshot, Atom node);

/// Says that a dump holds no object of the kind, and how to add them.
Phrase adviceToInclude(api::GroupKind kind);

} // namespace claimboard::engine
