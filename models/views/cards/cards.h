#pragma once

#include "base/result.h"
#include "views/cards/cardcontent.h"

#include <optional>

// The cards of the detail pages. Each is a pure function, which any thread may call, and gives no card for an object
// of another kind.

namespace claimboard::views::cards {

CardContent metadata(const dra::Snapshot& snapshot, const dra::Object& object);
/// The kind's own columns as facts, for a kind that has nothing better.
CardContent summary(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent annotations(const Value& manifest);
CardContent events(const std::optional<Result<std::vector<dra::Event>>>& fetched);

CardContent claimStatus(const dra::Snapshot& snapshot, const dra::Object& object);
/// These two are also a template's.
CardContent claimSpec(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent claimRules(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent claimDevices(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent claimConsumers(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent templateUsers(const dra::Snapshot& snapshot, const dra::Object& object);

CardContent sliceSpec(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent sliceDevices(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent sharedAttributes(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent classSpec(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent classDevices(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent classUsers(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent nodeDevices(const dra::Snapshot& snapshot, const dra::Object& object);

CardContent nodeStatus(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent nodeResources(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent namespaceContents(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent namespaceClaims(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent deploymentStatus(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent podScheduling(const dra::Snapshot& snapshot, const dra::Object& object);
/// Of a pod, a Deployment or a pod group.
CardContent claimEntries(const dra::Snapshot& snapshot, const dra::Object& object);
/// Of a node, a namespace or a Deployment.
CardContent pods(const dra::Snapshot& snapshot, const dra::Object& object);

} // namespace claimboard::views::cards
