#include "plugin/planoutput.h"

#include "base/text.h"
#include "plugin/reportoutput.h"

#include <algorithm>

namespace claimboard::app {

namespace {

struct PlanText {
    Q_DECLARE_TR_FUNCTIONS(PlanText)
};

template <typename Plan>
void printPlanHeadline(const Plan& plan, const Terminal& terminal)
{
    terminal.printLine(0, {{engine::headlineOf(plan), inkOf(engine::outlookOf(plan))}});
}

void printObstacles(const QString& heading, const std::vector<engine::Obstacle>& obstacles, const Terminal& terminal)
{
    if (obstacles.empty())
        return;
    terminal.printLine();
    terminal.printLine(0, {{heading, Ink::Strong}});
    for (const engine::Obstacle& obstacle : obstacles)
        terminal.printLine(1, {engine::obstacleText(obstacle)});
}

/// As the command that makes it, since a plan is for carrying out.
void printRoomStep(const engine::Step& step, const engine::RoomPlan& plan, const Terminal& terminal)
{
    const auto* evict = std::get_if<engine::Evict>(&step.changes.front());
    if (evict) {
        const auto move = std::ranges::find(plan.moves, evict->pod, &engine::RoomPlan::Move::pod);
        terminal.printLine(1, {PlanText::tr("Evict %1 from %2, and wait until it is back on %3")
                                   .arg(toQString(move->pod.toString()), toQString(move->from), toQString(move->to))});
        return;
    }
    std::vector<Atom> nodes;
    std::ranges::transform(step.changes, std::back_inserter(nodes), engine::nodeOf);
    const bool isCordon = std::holds_alternative<engine::Cordon>(step.changes.front());
    terminal.printLine(1, {toQString(concat(isCordon ? "kubectl cordon " : "kubectl uncordon ", join(nodes, " ")))});
}

} // namespace

void printPlanAsText(const engine::NodePlan& plan, const Terminal& terminal)
{
    printPlanHeadline(plan, terminal);
    std::vector<std::vector<Span>> rows;
    for (const engine::NodePlan::Option& option : plan.options)
        rows.push_back({engine::nodesText(option.nodes), {engine::proofText(option.isProved), Ink::Faint}});
    if (plan.isNeeded)
        terminal.printTable(1, rows);
    printObstacles(PlanText::tr("With any number of nodes:"), plan.unhelped, terminal);
}

void printPlanAsText(const engine::DrainPlan& plan, const Terminal& terminal)
{
    printPlanHeadline(plan, terminal);
    int number = 0;
    for (const engine::DrainPlan::Wave& wave : plan.waves) {
        terminal.printLine();
        terminal.printLine(0,
                           {{PlanText::tr("Wave %1:").arg(++number), Ink::Strong}, toQString(join(wave.nodes, " "))});
        printReportAsText({.evicted = wave.evicted, .warnings = wave.warnings}, Tense::Conditional, terminal);
    }
    if (plan.undrainable.empty())
        return;
    terminal.printLine();
    terminal.printLine(0, {{PlanText::tr("In no wave:"), Ink::Strong}});
    for (const engine::DrainPlan::Undrainable& node : plan.undrainable) {
        terminal.printLine(1, {{toQString(node.node), node.obstacle.isCertain ? Ink::Bad : Ink::Warning}});
        terminal.printLine(2, {engine::obstacleText(node.obstacle)});
        if (node.spare)
            terminal.printLine(2, {{engine::spareText(node), Ink::Good}});
    }
}

void printPlanAsText(const engine::RoomPlan& plan, const Terminal& terminal)
{
    printPlanHeadline(plan, terminal);
    for (const engine::Step& step : engine::stepsOf(plan.steps))
        printRoomStep(step, plan, terminal);
    if (!plan.nodes.empty())
        terminal.printLine(0, {PlanText::tr("It then fits on %1.").arg(toQString(join(plan.nodes, ", ")))});
    printReportAsText({.warnings = plan.warnings}, Tense::Conditional, terminal);
    printObstacles(PlanText::tr("As things are:"), plan.obstacles, terminal);
}

} // namespace claimboard::app
