#include "diagnosis/queues/kueuestanding.h"

#include "scheduler/visibility.h"
#include "scheduler/wording.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Older releases give the reason Pending for everything, so the message has to tell.
Prospect prospectByKueue(const api::KueueWorkload& workload)
{
    const api::StatusCondition* refusal = workload.refusal();
    if (!refusal)
        return Prospect::Unknown;
    const auto says = [&](std::string_view words) { return refusal->message.find(words) != std::string::npos; };
    if (refusal->reason == "WaitingForQuota" || refusal->reason == "WaitingForPreemptedWorkloads" ||
        refusal->reason == "WaitingForPodsReady" || says("insufficient unused quota"))
        return Prospect::WaitingHelps;
    if (refusal->reason == "ExceedsMaxQuota" || refusal->reason == "NoMatchingFlavor" ||
        refusal->reason == "Misconfigured" || says("maximum capacity") || says("unavailable in ClusterQueue") ||
        says("untolerated taint") || says("match node affinity") || says("is not mapped in DRA configuration"))
        return Prospect::WaitingCannotHelp;
    return Prospect::Unknown;
}

std::optional<QueueObstacle> obstacleOutsideLine(const api::KueueWorkload& workload, const KueueState& state)
{
    if (!workload.isActive)
        return QueueObstacle{
            Phrase(QT_TRANSLATE_NOOP("Phrase", "Its Workload %1 is deactivated, until spec.active is set again."),
                   workload.name),
            Prospect::WaitingCannotHelp};
    if (!workload.reservedIn.isEmpty())
        return QueueObstacle{
            workload.openChecks.empty()
                ? Phrase(QT_TRANSLATE_NOOP("Phrase", "It has its quota, and is not admitted yet."))
                : Phrase(QT_TRANSLATE_NOOP("Phrase", "It has its quota, and waits for these admission checks: %1."),
                         listOf(workload.openChecks))};
    if (std::optional<QueueObstacle> obstacle = obstacleToEntering(workload.ns, workload.queueName, state))
        return obstacle;
    if (workload.requeueAt != 0)
        return QueueObstacle{Phrase(QT_TRANSLATE_NOOP("Phrase", "It was evicted, and is queued again at %1."),
                                    api::formatTime(workload.requeueAt)),
                             Prospect::WaitingHelps};
    return std::nullopt;
}

/// By the arithmetic, unless Kueue contradicts it. Kueue knows its own configuration.
std::optional<QueueObstacle> shortageOf(const api::KueueWorkload& workload, const api::ClusterQueue& queue,
                                        const KueueState& state)
{
    if (queue.hasOverriddenQuotas || (!queue.cohort.isEmpty() && state.snapshot().mayLack(api::kind::Cohort)))
        return std::nullopt;
    std::optional<QueueObstacle> obstacle = obstacleInQuota(state.requestsOf(workload), queue, state);
    const Prospect said = prospectByKueue(workload);
    // Kueue's message is of the first pod set that found no quota, and a later one may never find any.
    const bool isOfOneSet = workload.podSets.size() == 1 || said == Prospect::WaitingCannotHelp;
    return obstacle && said != Prospect::Unknown && said != obstacle->prospect && isOfOneSet ? std::nullopt : obstacle;
}

void addThoseAhead(QueueObstacle& obstacle, const std::vector<const api::KueueWorkload*>& line, std::int64_t position)
{
    constexpr std::int64_t mostNamed = 5;
    std::vector<std::string> names;
    for (std::int64_t index = 0; index < std::min(position - 1, mostNamed); ++index)
        names.push_back(KueueState::subjectOf(*line[index]).key().toString());
    const std::int64_t more = position - 1 - std::ssize(names);
    if (!names.empty())
        obstacle.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Ahead of it: %1."),
                                      join(names, ", ") + (more > 0 ? concat(" (+", std::to_string(more), ")") : ""));
}

std::optional<QueueObstacle> obstacleInLine(const api::KueueWorkload& workload, const api::ClusterQueue& queue,
                                            const KueueState& state)
{
    std::optional<QueueObstacle> own = shortageOf(workload, queue, state);
    const bool isHopeless = (own ? own->prospect : prospectByKueue(workload)) == Prospect::WaitingCannotHelp;
    if (isHopeless || !queue.isStrictFifo || queue.ordersByUsage || state.positionOf(workload) <= 1)
        return own;

    const api::KueueWorkload& head = *state.lineOf(queue).front();
    const std::optional<QueueObstacle> ofHead = shortageOf(head, queue, state);
    QueueObstacle obstacle =
        obstacleAhead(KueueState::subjectOf(head), queue, ofHead ? ofHead->prospect : prospectByKueue(head));
    if (own) {
        obstacle.details.push_back(own->message);
        obstacle.details.insert(obstacle.details.end(), own->details.begin(), own->details.end());
        obstacle.subjects.insert(obstacle.subjects.end(), own->subjects.begin(), own->subjects.end());
    }
    return obstacle;
}

Phrase leadOf(const QueueStanding& standing, bool isGated, std::int64_t length)
{
    if (standing.queue.empty())
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Kueue holds it, and it names no queue."));
    if (standing.position == 0)
        return Phrase(isGated ? QT_TRANSLATE_NOOP("Phrase", "Kueue keeps it gated in queue %1.")
                              : QT_TRANSLATE_NOOP("Phrase", "Kueue keeps it suspended in queue %1."),
                      standing.queue);
    return Phrase(isGated ? QT_TRANSLATE_NOOP("Phrase", "Kueue keeps it gated in queue %1, at position %2 of %3.")
                          : QT_TRANSLATE_NOOP("Phrase", "Kueue keeps it suspended in queue %1, at position %2 of %3."),
                  standing.queue, standing.position, length);
}

bool hasKueueGate(const api::Object& object)
{
    const auto* pod = api::objectAs<api::Pod>(&object);
    return pod && std::ranges::any_of(pod->spec.gates, api::isKueueGate);
}

QueueStanding standingWithoutWorkload(const api::Object& object, const std::string& queue, const KueueState& state)
{
    std::optional<QueueObstacle> obstacle = obstacleToEntering(object.ns, queue, state);
    if (!obstacle) {
        const bool mayBeUnseen = state.mayLack(api::kind::KueueWorkload);
        obstacle = {mayBeUnseen ? notVisible(state.snapshot(), api::kind::KueueWorkload).message
                                : Phrase(QT_TRANSLATE_NOOP("Phrase", "It has no Workload. Kueue may not be running, or "
                                                                     "may not be set up for this kind."))};
    }
    QueueStanding standing{.queue = queue, .prospect = obstacle->prospect};
    standing.reason = waitingInQueue(leadOf(standing, hasKueueGate(object), 0), *std::move(obstacle));
    return standing;
}

} // namespace

QueueStanding standingInKueue(const api::KueueWorkload& workload, const KueueState& state)
{
    const api::ClusterQueue* queue = state.clusterQueueBehind(workload.ns, workload.queueName);
    std::optional<QueueObstacle> obstacle = obstacleOutsideLine(workload, state);
    if (!obstacle && queue)
        obstacle = obstacleInLine(workload, *queue, state);

    const api::StatusCondition* refusal = workload.refusal();
    const Phrase quote = refusal ? Phrase(QT_TRANSLATE_NOOP("Phrase", "Kueue says: %1"), refusal->message) : Phrase();
    if (!obstacle)
        obstacle = {refusal ? quote : Phrase(QT_TRANSLATE_NOOP("Phrase", "Kueue has not said why yet.")),
                    prospectByKueue(workload)};
    else if (refusal)
        obstacle->details.push_back(quote);

    QueueStanding standing{.queue = workload.queueName,
                           .clusterQueue = queue ? Atom(queue->name) : workload.reservedIn,
                           .position = state.positionOf(workload),
                           .prospect = obstacle->prospect};
    const std::int64_t seen = queue ? std::ssize(state.lineOf(*queue)) : 0;
    const bool lacksSome = state.snapshot().mayLack(api::kind::KueueWorkload) || state.snapshot().fileSource();
    if (queue && standing.position > 0 && ((lacksSome && queue->pendingCount > seen) || queue->ordersByUsage)) {
        standing.position = 0;
        obstacle->details.emplace_back(
            queue->ordersByUsage
                ? QT_TRANSLATE_NOOP("Phrase", "Its position is not known, since cluster queue %1 orders by past usage.")
                : QT_TRANSLATE_NOOP("Phrase", "Its position is not known, since not all that waits in cluster queue %1 "
                                              "can be seen."),
            queue->name);
    }
    if (queue)
        addThoseAhead(*obstacle, state.lineOf(*queue), standing.position);

    const bool isGated = std::ranges::count(workload.owners, api::kind::Pod, &api::Owner::kind) > 0;
    standing.reason = waitingInQueue(leadOf(standing, isGated, seen), *std::move(obstacle));
    return standing;
}

std::optional<QueueStanding> findStandingInKueue(const api::Object& object, const KueueState& state)
{
    const auto* pod = api::objectAs<api::Pod>(&object);
    const auto* job = api::objectAs<api::Workload>(&object);
    if (object.deleted != 0 || (pod && !pod->isWaitingForNode()) || (job && job->isFinished))
        return std::nullopt;
    if (const api::KueueWorkload* workload = state.workloadOf(object))
        return workload->isAdmitted() ? std::nullopt : std::optional(standingInKueue(*workload, state));

    const std::string* queue = queueNamedBy(object);
    const bool isHeld = hasKueueGate(object) || (job && job->isSuspended && !job->traits().runsOnSchedule &&
                                                 api::findLabel(job->labels, api::queueNameLabel));
    if (!queue || !isHeld || state.snapshot().coverage(api::kind::KueueWorkload) == api::Coverage::NotServed)
        return std::nullopt;
    return standingWithoutWorkload(object, *queue, state);
}

} // namespace claimboard::engine
