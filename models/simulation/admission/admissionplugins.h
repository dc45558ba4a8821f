#pragma once

#include "api/snapshot.h"
#include "scheduler/reason.h"

#include <optional>

// The API server's admission plugins, a file for each. They give the reason why they refuse, if they do.

namespace claimboard::engine {

std::optional<Reason> checkNamespace(Atom ns, const api::Snapshot& snapshot);
void applyLimitRanges(api::Pod& pod, const api::Snapshot& snapshot);
std::optional<Reason> checkLimitRanges(const api::Pod& pod, const api::Snapshot& snapshot);
std::optional<Reason> checkLimitRanges(const api::PersistentVolumeClaim& claim, const api::Snapshot& snapshot);
std::optional<Reason> applyPriority(api::Pod& pod, const api::Snapshot& snapshot);
std::optional<Reason> applyRuntimeClass(api::Pod& pod, const api::Snapshot& snapshot);
void addDefaultTolerations(api::Pod& pod, const api::Snapshot& snapshot);
std::optional<Reason> checkPodSecurity(const api::Pod& pod, const api::Snapshot& snapshot);

} // namespace claimboard::engine
