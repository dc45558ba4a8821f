#pragma once

#include "api/snapshot.h"
#include "authoring/field.h"

// What lint() checks beyond validation: mistakes that a server accepts. Private to this folder.

namespace claimboard::api::linting {

struct Lint {
    Q_DECLARE_TR_FUNCTIONS(Lint)
};

struct Surroundings {
    SnapshotPtr snapshot; ///< The cluster, if any, with the documents in it.
    bool hasCluster = false;

    /// Whether what the snapshot lacks of a kind does not exist.
    bool knowsAll(GroupKind kind) const { return hasCluster && !snapshot->mayLack(kind); }
};

/// The message, followed by the candidate that `wanted` probably stands for, if there is one.
QString withSuggestion(const QString& message, std::string_view wanted, const std::vector<std::string>& candidates);

/// The names of the objects of a kind in a namespace.
std::vector<std::string> namesIn(const Snapshot& snapshot, GroupKind kind, Atom ns);

/// NVIDIA's driver accepts some settings only behind gates of its own that are off by default.
void checkDriverConfig(const Field& configs);
/// Keys that real devices are known to lack, for when there are no devices to try the selectors on.
void checkUnreliableKeys(const Field& selectors);

void checkClaim(const Field& spec, Atom ns, const Surroundings& around);
void checkDeviceClass(const Field& spec, const Surroundings& around);
/// `ownContainer` is one outside the spec's lists, if it is set.
void checkPod(const Field& spec, const Field& ownContainer, Atom ns, const Surroundings& around);
/// What is a mistake only before the pod has been created.
void checkNewPod(const Field& spec);
void checkClaimSources(const Field& entries, Atom ns, const Surroundings& around);

} // namespace claimboard::api::linting
