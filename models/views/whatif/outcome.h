#pragma once

#include "inventory/inventory.h"
#include "scheduler/scoring.h"
#include "views/details/cardcontent.h"
#include "views/preview/answer.h"

#include <stop_token>

namespace claimboard::views {

class InventoryCache;

/// What a stack of changes would do, worded for the What-if page.
struct Outcome {
    struct Workload {
        Answer answer;
        std::vector<CellRow> placements; ///< A node, how many go there, and their devices.
        std::vector<engine::Fix> fixes;
    };

    Tone tone = Tone::Neutral;
    QString headline;
    QString detail;
    QStringList warnings;
    std::vector<Workload> workloads; ///< Cut off if there are very many. Those that do not fit are kept first.
    CardContent evictions;           ///< With the pods that a drain cannot evict.
    CardContent started;
    CardContent supply;
    engine::InventoryPtr before;
    engine::InventoryPtr after;
    // Where more pods are disrupted at some point than in the end.
    CardContent evictionsAtWorst;
    engine::InventoryPtr atWorst;
};

/// Where a change cannot be made, the headline says why and nothing is changed. Any thread may call it. Once it
/// is stopped, the outcome is incomplete.
Outcome rehearse(const api::SnapshotPtr& snapshot, const std::vector<engine::Change>& changes,
                 InventoryCache& inventories, const std::stop_token& stop = {}, engine::Scoring scoring = {});

/// The stack of changes with a fix for one of its workloads worked in, at the step that places that workload.
std::vector<engine::Step> withFix(std::vector<engine::Step> steps, const api::ObjectRef& workload,
                                  const engine::Fix& fix);

} // namespace claimboard::views
