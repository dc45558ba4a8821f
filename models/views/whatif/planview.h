#pragma once

#include "base/result.h"
#include "simulation/planners/search.h"
#include "views/details/cardcontent.h"

#include <vector>

namespace claimboard::views {

/// A plan of any kind, worded for the What-if page.
struct PlanView {
    Tone tone = Tone::Neutral;
    QString headline;
    QStringList warnings;
    CardContent plan;
    CardContent obstacles;
    /// What opens as changes, the best first. Where there are several, each is a row of `plan`.
    std::vector<std::vector<engine::Change>> alternatives;
};

/// "Goal: Drain 2 nodes: h100-02, h100-03". Empty for no changes.
QString goalText(const std::vector<engine::Change>& goal);

/// Any thread may call one.
using Planner = Result<PlanView> (*)(const api::SnapshotPtr& snapshot, const std::vector<engine::Change>& goal,
                                     const engine::SearchOptions& options);

/// Without a goal, for all that waits.
Result<PlanView> viewNodePlan(const api::SnapshotPtr& snapshot, const std::vector<engine::Change>& goal,
                              const engine::SearchOptions& options);
/// The goal is a drain of each node.
Result<PlanView> viewDrainPlan(const api::SnapshotPtr& snapshot, const std::vector<engine::Change>& goal,
                               const engine::SearchOptions& options);
Result<PlanView> viewRoomPlan(const api::SnapshotPtr& snapshot, const std::vector<engine::Change>& goal,
                              const engine::SearchOptions& options);

} // namespace claimboard::views
