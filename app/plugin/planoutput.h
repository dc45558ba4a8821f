#pragma once

#include "plugin/terminal.h"
#include "report/plansentences.h"

namespace claimboard::app {

Value planAsJson(const engine::NodePlan& plan);
Value planAsJson(const engine::DrainPlan& plan);
Value planAsJson(const engine::RoomPlan& plan);

void printPlanAsText(const engine::NodePlan& plan, const Terminal& terminal);
void printPlanAsText(const engine::DrainPlan& plan, const Terminal& terminal);
void printPlanAsText(const engine::RoomPlan& plan, const Terminal& terminal);

} // namespace claimboard::app
