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
CardContent deploymentStatus(const api::Snapshot& snapshot, const api::Object& object);
CardContent podScheduling(const api::Snapshot& snapshot, const api::Object& object);
/// Of a pod, a Deployment or a pod group.
CardContent claimEntries(const api::Snapshot& snapshot, const api::Object& object);
/// Of a node, a namespace or a Deployment.
CardContent pods(const api::Snapshot& snapshot, const api::Object& object);

} // namespace claimboard::views::cards
