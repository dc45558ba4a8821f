#include "views/whatif/planview.h"

#include "base/text.h"
#include "diagnosis/startdoubts.h"
#include "report/plansentences.h"
#include "views/cells/wording.h"
#include "views/preview/answer.h"

#include <algorithm>
#include <set>

namespace claimboard::views {

namespace {

struct PlanViewText {
    Q_DECLARE_TR_FUNCTIONS(WhatIf)
};

template <typename Plan>
PlanView headedView(const Plan& plan)
{
    return {toneOf(engine::outlookOf(plan)), engine::headlineOf(plan)};
}

template <typename Names>
Cell namesCell(const Names& names)
{
    return Cell::plain(toQString(join(names, ", ")));
}

CardContent obstacleCard(const QString& title, const std::vector<engine::Obstacle>& obstacles,
                         const api::Snapshot& snapshot)
{
    if (obstacles.empty())
        return {};
    CardContent card{title, {}, {PlanViewText::tr("Name"), PlanViewText::tr("Why")}};
    card.list(obstacles, [&](const engine::Obstacle& obstacle) -> CellRow {
        const QString name = toQString(obstacle.subject.key().toString());
        return {snapshot.find(obstacle.subject) ? Cell::link(obstacle.subject, name) : Cell::plain(name),
                Cell::muted(obstacle.message.toString())};
    });
    return card;
}

CellRow waveRow(std::size_t number, const engine::DrainPlan::Wave& wave)
{
    std::set<std::string> interrupted;
    std::vector<std::string> lost;
    for (const engine::Eviction& eviction : wave.evicted) {
        if (engine::fateOf(eviction) == engine::Fate::Returns)
            interrupted.insert((eviction.controller ? eviction.controller->key() : eviction.pod).toString());
        else
            lost.push_back(eviction.pod.toString());
    }
    Cell lostCell = namesCell(lost);
    lostCell.tone = Tone::Danger;
    return {Cell::plain(QString::number(number)), namesCell(wave.nodes),
            Cell::plain(QString::number(wave.evicted.size())), namesCell(interrupted), lostCell};
}

void addWarningsTo(PlanView& view, const std::vector<engine::Warning>& warnings)
{
    for (const engine::Warning& warning : warnings)
        view.warnings.append(warning.message.toString());
}

} // namespace

QString goalText(const std::vector<engine::Change>& goal)
{
    QStringList steps;
    for (const engine::Step& step : engine::stepsOf(goal))
        steps.append(describe(step).toString());
    return steps.isEmpty() ? QString() : PlanViewText::tr("Goal: %1").arg(shortList(steps));
}

Result<PlanView> viewNodePlan(const api::SnapshotPtr& snapshot, const std::vector<engine::Change>& goal,
                              const engine::SearchOptions& options)
{
    const Result<engine::NodePlan> plan = engine::planNodes(snapshot, goal, {}, engine::withStartDoubts(options));
    if (!plan)
        return plan.error();
    PlanView view = headedView(*plan);
    view.obstacles = obstacleCard(PlanViewText::tr("What no number of nodes helps"), plan->unhelped, *snapshot);
    const std::vector<engine::NodePlan::Option> ways = plan->mix ? std::vector{*plan->mix} : plan->options;
    if (!plan->isNeeded || ways.empty())
        return view;
    view.plan.title = PlanViewText::tr("Nodes to add");
    for (const engine::NodePlan::Option& way : ways) {
        view.alternatives.push_back(plan->changesOf(way));
        view.plan.rows.push_back(
            {Cell::plain(engine::nodesText(way.nodes)),
             Cell::chip(engine::proofText(way.isProved), way.isProved ? Tone::Good : Tone::Neutral)});
        view.plan.rows.back().back().hint =
            way.isProved ? PlanViewText::tr("No smaller number would do.")
                         : PlanViewText::tr("These would do. It is not proved that fewer would not.");
        if (ways.size() > 1)
            view.plan.rows.back().push_back(Cell::button(PlanViewText::tr("Try it")));
    }
    return view;
}

Result<PlanView> viewDrainPlan(const api::SnapshotPtr& snapshot, const std::vector<engine::Change>& goal,
                               const engine::SearchOptions& options)
{
    std::vector<Atom> nodes;
    std::ranges::transform(goal, std::back_inserter(nodes), engine::nodeOf);
    const Result<engine::DrainPlan> plan = engine::planDrain(snapshot, nodes, engine::withStartDoubts(options));
    if (!plan)
        return plan.error();
    PlanView view = headedView(*plan);
    if (!plan->waves.empty()) {
        view.alternatives = {plan->changes};
        view.plan = {PlanViewText::tr("Waves"),
                     {},
                     {PlanViewText::tr("Wave"), PlanViewText::tr("Nodes"), PlanViewText::tr("Evicted pods"),
                      PlanViewText::tr("Interrupts"), PlanViewText::tr("Cannot come back")}};
    }
    for (const engine::DrainPlan::Wave& wave : plan->waves) {
        view.plan.rows.push_back(waveRow(view.plan.rows.size() + 1, wave));
        addWarningsTo(view, wave.warnings);
    }
    if (!plan->undrainable.empty())
        view.obstacles = {PlanViewText::tr("Nodes in no wave"),
                          {},
                          {PlanViewText::tr("Node"), PlanViewText::tr("Why"), PlanViewText::tr("Spare that would do")}};
    view.obstacles.list(plan->undrainable, [](const engine::DrainPlan::Undrainable& node) -> CellRow {
        return {Cell::link({api::kind::Node, {}, node.node.string()}), Cell::muted(engine::obstacleText(node.obstacle)),
                Cell::plain(node.spare ? engine::nodesText({*node.spare}) : QString())};
    });
    return view;
}

Result<PlanView> viewRoomPlan(const api::SnapshotPtr& snapshot, const std::vector<engine::Change>& goal,
                              const engine::SearchOptions& options)
{
    const Result<engine::RoomPlan> plan = engine::planRoom(snapshot, goal, engine::withStartDoubts(options));
    if (!plan)
        return plan.error();
    PlanView view = headedView(*plan);
    view.obstacles = obstacleCard(PlanViewText::tr("What is in the way"), plan->obstacles, *snapshot);
    addWarningsTo(view, plan->warnings);
    if (plan->moves.empty())
        return view;
    view.alternatives = {plan->changes()};
    view.plan = {PlanViewText::tr("Pods to move"),
                 {},
                 {PlanViewText::tr("Pod"), PlanViewText::tr("From"), PlanViewText::tr("To"),
                  PlanViewText::tr("Also cordoned meanwhile")}};
    view.plan.list(plan->moves, [](const engine::RoomPlan::Move& move) -> CellRow {
        return {Cell::link({api::kind::Pod, move.pod.ns, move.pod.name}, toQString(move.pod.toString())),
                Cell::plain(move.from), Cell::plain(move.to), namesCell(move.rivals)};
    });
    view.plan.note =
        PlanViewText::tr("Move one at a time, and keep the nodes that they leave cordoned until the last is "
                         "back. It then fits on %1.")
            .arg(toQString(join(plan->nodes, ", ")));
    return view;
}

} // namespace claimboard::views
