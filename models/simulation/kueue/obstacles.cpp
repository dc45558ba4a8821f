#include "simulation/kueue/obstacles.h"

#include "scheduler/wording.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

QueueObstacle lastingObstacle(Phrase message)
{
    return {std::move(message), Prospect::WaitingCannotHelp};
}

bool takesNamespace(const api::ClusterQueue& queue, Atom ns, const api::Snapshot& snapshot)
{
    const api::ObjectPtr home = snapshot.find({api::kind::Namespace, {}, ns.string()});
    return home ? queue.namespaceSelector.matches(home->labels) : !queue.namespaceSelector.isAbsent();
}

Phrase faultOfClusterQueue(const api::ClusterQueue& queue, const KueueState& state)
{
    if (queue.isStopped)
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Cluster queue %1 is stopped."), queue.name);
    if (state.quotas().isInCycle(Atom(queue.name)))
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "The cohorts above cluster queue %1 are each other's parents."),
                      queue.name);
    for (const api::ResourceGroup& group : queue.groups) {
        for (const Atom flavor : group.flavors) {
            if (!state.snapshot().find<api::ResourceFlavor>({}, flavor) && !state.mayLack(api::kind::ResourceFlavor))
                return Phrase(
                    QT_TRANSLATE_NOOP("Phrase", "Cluster queue %1 is inactive: its flavor %2 does not exist."),
                    queue.name, flavor);
        }
    }
    // A simulation may have brought the flavor since.
    const api::StatusCondition* active = api::findCondition(queue.conditions, "Active");
    if (active && !active->isTrue() && (active->reason != "FlavorNotFound" || state.mayLack(api::kind::ResourceFlavor)))
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Cluster queue %1 is inactive: %2"), queue.name, active->message);
    return {};
}

void addUsers(QueueObstacle& obstacle, const api::FlavorResource& quota, Atom queue, const KueueState& state)
{
    constexpr std::size_t mostNamed = 5;
    const std::vector<const Reservation*>& users = state.usersOf(queue, quota);
    for (std::size_t index = 0; index < std::min(users.size(), mostNamed); ++index) {
        const Reservation& user = *users[index];
        obstacle.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "%1 has %2 of it, through cluster queue %3."),
                                      user.holder.key().toString(), user.usage.at(quota).toString(), user.queue);
        obstacle.subjects.push_back(user.holder);
    }
    if (users.size() > mostNamed)
        obstacle.details.push_back(Phrase(QT_TRANSLATE_N_NOOP("Phrase", "%n more workload(s) (has|have) the rest."))
                                       .withCount(static_cast<std::int64_t>(users.size() - mostNamed)));
    if (users.empty())
        obstacle.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "The workloads that have it cannot be seen."));
}

/// The first sentence leads, and the others are details.
void addSentence(QueueObstacle& obstacle, Phrase sentence)
{
    if (obstacle.message.isEmpty())
        obstacle.message = std::move(sentence);
    else
        obstacle.details.push_back(std::move(sentence));
}

} // namespace

std::optional<QueueObstacle> obstacleToEntering(Atom ns, std::string_view localQueue, const KueueState& state)
{
    const api::Snapshot& snapshot = state.snapshot();
    const auto* local = snapshot.find<api::LocalQueue>(ns, localQueue);
    if (!local && (localQueue.empty() || !state.mayLack(api::kind::LocalQueue))) {
        QueueObstacle obstacle = lastingObstacle(
            localQueue.empty()
                ? Phrase(QT_TRANSLATE_NOOP("Phrase", "It needs the label %1, with a queue of namespace %2."),
                         api::queueNameLabel, ns)
                : Phrase(QT_TRANSLATE_NOOP("Phrase", "Namespace %1 has no such queue."), ns));
        std::vector<std::string> names;
        for (const api::LocalQueue* other : snapshot.allIn<api::LocalQueue>(ns))
            names.push_back(other->name);
        if (!names.empty())
            obstacle.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Its queues are: %1."), listOf(names));
        return obstacle;
    }
    if (local && local->isStopped)
        return lastingObstacle(Phrase(QT_TRANSLATE_NOOP("Phrase", "That queue is stopped.")));

    const api::ClusterQueue* queue = state.clusterQueueBehind(ns, localQueue);
    if (local && !queue && !state.mayLack(api::kind::ClusterQueue))
        return lastingObstacle(
            Phrase(QT_TRANSLATE_NOOP("Phrase", "Its cluster queue %1 does not exist."), local->clusterQueue));
    if (!queue)
        return std::nullopt;
    if (Phrase fault = faultOfClusterQueue(*queue, state); !fault.isEmpty())
        return lastingObstacle(std::move(fault));
    if (!takesNamespace(*queue, ns, snapshot))
        return lastingObstacle(
            Phrase(QT_TRANSLATE_NOOP("Phrase", "Cluster queue %1 does not select namespace %2."), queue->name, ns));
    return std::nullopt;
}

std::optional<QueueObstacle> obstacleInQuota(const std::vector<QuotaRequest>& requests, const api::ClusterQueue& queue,
                                             const KueueState& state)
{
    const FlavorAssignment now = state.assign(requests, queue);
    if (now.fits())
        return std::nullopt;
    const FlavorAssignment atBest = state.assign(requests, queue, QuotaTree::Moment::WhenIdle);
    const Atom name(queue.name);

    QueueObstacle obstacle{.prospect = atBest.fits() ? Prospect::WaitingHelps : Prospect::WaitingCannotHelp};
    std::vector<Phrase> beyondReach;
    for (const FlavorAssignment::Shortage& shortage : (atBest.fits() ? now : atBest).shortages) {
        const api::FlavorResource& quota = shortage.quota;
        const Quantity most = state.quotas().available(name, quota, QuotaTree::Moment::WhenIdle);
        if (shortage.needed > most) {
            beyondReach.emplace_back(
                QT_TRANSLATE_NOOP("Phrase",
                                  "It needs %1 %2 in flavor %3, and cluster queue %4 can never get more than %5."),
                shortage.needed.toString(), quota.resource, quota.flavor, name, most.toString());
            continue;
        }
        addSentence(
            obstacle,
            Phrase(QT_TRANSLATE_NOOP("Phrase", "It needs %1 %2 in flavor %3, and cluster queue %4 has %5 of %6 left."),
                   shortage.needed.toString(), quota.resource, quota.flavor, name, shortage.available.toString(),
                   most.toString()));
        addUsers(obstacle, quota, name, state);
    }
    for (Phrase& sentence : beyondReach)
        addSentence(obstacle, std::move(sentence));
    for (const Phrase& mismatch : (atBest.fits() ? now : atBest).mismatches)
        addSentence(obstacle, mismatch);
    if (!queue.cohort.isEmpty() && !now.shortages.empty())
        obstacle.details.emplace_back(
            QT_TRANSLATE_NOOP("Phrase", "These amounts include what it may borrow in cohort %1."), queue.cohort);
    return obstacle;
}

QueueObstacle obstacleAhead(const api::ObjectRef& head, const api::ClusterQueue& queue, Prospect prospectOfHead)
{
    QueueObstacle obstacle{
        Phrase(QT_TRANSLATE_NOOP("Phrase", "Cluster queue %1 is StrictFIFO, so nothing passes %2, which is first."),
               queue.name, head.key().toString()),
        prospectOfHead,
        {},
        {head}};
    if (prospectOfHead == Prospect::WaitingCannotHelp)
        obstacle.details.emplace_back(
            QT_TRANSLATE_NOOP("Phrase",
                              "%1 can never be admitted, and blocks the queue until it is changed or deleted."),
            head.key().toString());
    return obstacle;
}

Reason waitingInQueue(const Phrase& lead, QueueObstacle obstacle)
{
    if (obstacle.prospect == Prospect::WaitingHelps)
        obstacle.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Waiting can help."));
    else if (obstacle.prospect == Prospect::WaitingCannotHelp)
        obstacle.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Waiting alone cannot help."));
    return {ReasonCode::WaitingInQueue,
            //: Two whole sentences.
            Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 %2"), lead, obstacle.message), std::move(obstacle.details),
            std::move(obstacle.subjects)};
}

} // namespace claimboard::engine
