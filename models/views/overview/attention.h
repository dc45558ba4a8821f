#pragma once

#include "inventory/inventory.h"
#include "views/details/cardcontent.h"

#include <stop_token>

namespace claimboard::views {

/// One entry of "Needs attention".
struct Concern {
    api::ObjectRef subject;
    Cell label;
    QString text;

    bool operator==(const Concern&) const = default;
};

/// The first of a cluster's concerns.
struct Concerns {
    std::vector<Concern> items;
    std::size_t unlisted = 0;
    std::int64_t pods = 0; ///< How many pods they are about, the unlisted too.
};

/// How many pods wait for a node, are stuck on one, or are missing from their workload. Any thread may call it.
std::int64_t countStuckPods(const api::SnapshotPtr& snapshot);
/// The same pods, each with its root cause. Any thread may call it.
///
/// Replicas that are stuck in the same words share an entry. A diagnosis judges every node, so only `most` are made.
Concerns stuckPods(const api::SnapshotPtr& snapshot, std::size_t most, const std::stop_token& stop = {});
Concerns findingsOf(const engine::Inventory& inventory, std::size_t most);
/// Both lists as one, the most urgent first.
std::vector<Concern> byUrgency(const Concerns& pods, const Concerns& findings);

/// The findings that name an object, in full, for its page.
CardContent findingsAbout(const engine::Inventory& inventory, const api::ObjectRef& object);

} // namespace claimboard::views
