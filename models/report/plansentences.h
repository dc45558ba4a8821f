#pragma once

#include "report/outlook.h"
#include "simulation/planners/drainplanner.h"
#include "simulation/planners/nodeplanner.h"
#include "simulation/planners/roomplanner.h"

#include <QString>

// The sentences and the outlook of a plan, for the window and the plugin alike.

namespace claimboard::engine {

Outlook outlookOf(const NodePlan& plan);
Outlook outlookOf(const DrainPlan& plan);
Outlook outlookOf(const RoomPlan& plan);

QString headlineOf(const NodePlan& plan);
QString headlineOf(const DrainPlan& plan);
QString headlineOf(const RoomPlan& plan);

/// "2 nodes like h100-01, 1 node like a100-01"
QString nodesText(const std::vector<AddNodes>& nodes);
/// "fewest" or "found"
QString proofText(bool isProved);
/// With the name of its subject, if it has one.
QString obstacleText(const Obstacle& obstacle);
/// What would let a node be drained, or nothing.
QString spareText(const DrainPlan::Undrainable& node);

} // namespace claimboard::engine
