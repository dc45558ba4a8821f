#pragma once

#include "base/result.h"
#include "views/details/cardcontent.h"

#include <optional>

// The cards of the detail pages. Each is a pure function, which any thread may call, and gives no card for an object
// of another kind.

namespace claimboard::views::cards {

CardContent metadata(const api::Snapshot& snapshot, const api::Object& object);
/// The kind's own columns as facts, for a kind that has nothing better.
CardContent summary(const api::Snapshot& snapshot, const api::Object& object);
CardContent annotations(const Value& manifest);
CardContent events(const std::optional<Result<std::vector<api::Event>>>& fetched);

CardContent claimStatus(const api::Snapshot& snapshot, const api::Object& object);
/// These two also take a template.
CardContent claimSpec(const api::Snapshot& snapshot, const api::Object& object);
CardContent claimRules(const api::Snapshot& snapshot, const api::Object& object);
CardContent claimDevices(const api::Snapshot& snapshot, const api::Object& object);
CardContent claimConsumers(const api::Snapshot& snapshot, const api::Object& object);
CardContent templateUsers(const api::Snapshot& snapshot, const api::Object& object);

CardContent sliceSpec(const api::Snapshot& snapshot, const api::Object& object);
CardContent sliceDevices(const api::Snapshot& snapshot, const api::Object& object);
CardContent sharedAttributes(const api::Snapshot& snapshot, const api::Object& object);
CardContent classSpec(const api::Snapshot& snapshot, const api::Object& object);
CardContent classDevices(const api::Snapshot& snapshot, const api::Object& object);
CardContent classUsers(const api::Snapshot& snapshot, const api::Object& object);
CardContent nodeDevices(const api::Snapshot& snapshot, const api::Object& object);

CardContent nodeStatus(const api::Snapshot& snapshot, const api::Object& object);
CardContent nodeResources(const api::Snapshot& snapshot, const api::Object& object);
CardContent namespaceContents(const api::Snapshot& snapshot, const api::Object& object);
CardContent namespaceClaims(const api::Snapshot& snapshot, const api::Object& object);
/// Of a namespace's quotas, or of one quota: a bar for each limit.
CardContent quotas(const api::Snapshot& snapshot, const api::Object& object);
/// Of a workload that has several.
CardContent podSets(const api::Snapshot& snapshot, const api::Object& object);
/// Those that a workload's pods hold, through claims or from device plugins.
CardContent workloadDevices(const api::Snapshot& snapshot, const api::Object& object);
CardContent workloadStatus(const api::Snapshot& snapshot, const api::Object& object);
CardContent podScheduling(const api::Snapshot& snapshot, const api::Object& object);
/// Of a pod, a workload or a pod group.
CardContent claimEntries(const api::Snapshot& snapshot, const api::Object& object);
/// Of a node, a namespace or a workload.
CardContent pods(const api::Snapshot& snapshot, const api::Object& object);

} // namespace claimboard::views::cards
