#include "report/plansentences.h"

#include "base/text.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>

namespace claimboard::engine {

namespace {

struct PlanSentences {
    Q_DECLARE_TR_FUNCTIONS(PlanSentences)
};

Outlook outlookOfObstacles(const std::vector<Obstacle>& obstacles)
{
    if (obstacles.empty())
        return Outlook::Good;
    return std::ranges::any_of(obstacles, &Obstacle::isCertain) ? Outlook::Bad : Outlook::Unknown;
}

int podsLostIn(const DrainPlan& plan)
{
    int lost = 0;
    for (const DrainPlan::Wave& wave : plan.waves)
        lost += static_cast<int>(std::ranges::count(wave.evicted, Fate::NotRecreated, fateOf));
    return lost;
}

} // namespace

Outlook outlookOf(const NodePlan& plan)
{
    return outlookOfObstacles(plan.unhelped);
}

Outlook outlookOf(const DrainPlan& plan)
{
    Outlook worst = podsLostIn(plan) > 0 ? Outlook::Bad : Outlook::Good;
    for (const DrainPlan::Undrainable& node : plan.undrainable)
        worst = std::max(worst, outlookOfObstacles({node.obstacle}));
    return worst;
}

Outlook outlookOf(const RoomPlan& plan)
{
    return outlookOfObstacles(plan.obstacles);
}

QString headlineOf(const NodePlan& plan)
{
    if (!plan.isNeeded)
        return PlanSentences::tr("No node needs to be added.");
    if (plan.options.empty() && !plan.mix)
        return outlookOf(plan) == Outlook::Bad ? PlanSentences::tr("No number of nodes helps.")
                                               : PlanSentences::tr("Cannot tell whether more nodes help.");
    const QString nodes = nodesText(plan.mix ? plan.mix->nodes : plan.options.front().nodes);
    if (plan.unhelped.empty())
        return PlanSentences::tr("Add %1.").arg(nodes);
    return PlanSentences::tr("Add %1. That leaves %n waiting pod(s).", nullptr, static_cast<int>(plan.unhelped.size()))
        .arg(nodes);
}

QString headlineOf(const DrainPlan& plan)
{
    const auto waves = static_cast<int>(plan.waves.size());
    const auto stuck = static_cast<int>(std::ranges::count_if(
        plan.undrainable, [](const DrainPlan::Undrainable& node) { return node.obstacle.isCertain; }));
    const int undecided = static_cast<int>(plan.undrainable.size()) - stuck;
    QStringList sentences;
    if (waves > 0)
        sentences.append(plan.isProved ? PlanSentences::tr("Drain in %n wave(s), the fewest.", nullptr, waves)
                                       : PlanSentences::tr("Drain in %n wave(s), as found.", nullptr, waves));
    if (stuck > 0)
        sentences.append(PlanSentences::tr("%n node(s) cannot be drained.", nullptr, stuck));
    if (undecided > 0)
        sentences.append(PlanSentences::tr("Cannot tell whether %n node(s) can be drained.", nullptr, undecided));
    if (const int lost = podsLostIn(plan); lost > 0)
        sentences.append(PlanSentences::tr("The work of %n pod(s) cannot come back.", nullptr, lost));
    return sentences.join(u' ');
}

QString headlineOf(const RoomPlan& plan)
{
    const auto moves = static_cast<int>(plan.moves.size());
    if (!plan.obstacles.empty())
        return PlanSentences::tr("No moves were found that surely make room.");
    if (moves == 0)
        return PlanSentences::tr("No pod needs to move.");
    return plan.isProved ? PlanSentences::tr("Move %n pod(s), the fewest.", nullptr, moves)
                         : PlanSentences::tr("Move %n pod(s), as found.", nullptr, moves);
}

QString nodesText(const std::vector<AddNodes>& nodes)
{
    QStringList parts;
    for (const AddNodes& some : nodes)
        parts.append(
            PlanSentences::tr("%n node(s) like %1", nullptr, static_cast<int>(some.count)).arg(toQString(some.like)));
    return parts.join(QStringLiteral(", "));
}

QString proofText(bool isProved)
{
    return isProved ? PlanSentences::tr("fewest") : PlanSentences::tr("found");
}

QString obstacleText(const Obstacle& obstacle)
{
    const QString message = obstacle.message.toString();
    return obstacle.subject.name.empty() ? message
                                         : toQString(concat(obstacle.subject.key().toString(), ": ")) + message;
}

QString spareText(const DrainPlan::Undrainable& node)
{
    return node.spare ? PlanSentences::tr("Adding %1 would change that.").arg(nodesText({*node.spare})) : QString();
}

} // namespace claimboard::engine
