#include "diagnosis/queues/queues.h"

#include "diagnosis/queues/autoscalers.h"
#include "diagnosis/queues/kueuestanding.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Whether the cause only shows that some queue is at work.
bool isSymptomOfQueue(const Cause& cause)
{
    return stageOf(cause.code) == Stage::Any || cause.code == ReasonCode::SchedulingGated ||
           cause.code == ReasonCode::SchedulerDisagrees;
}

void addStanding(WorkloadReport& report, const QueueStanding& standing)
{
    // Where the engine sees why no node has room, that is the more useful cause.
    const bool hasOwnCause = !report.reasons.empty() && !isSymptomOfQueue(report.reasons.front());
    if (standing.state == QueueStanding::State::Passed ||
        (standing.state == QueueStanding::State::FindsNoNode && hasOwnCause)) {
        if (!report.reasons.empty())
            report.reasons.front().details.push_back(standing.reason.message);
        return;
    }
    std::erase_if(report.reasons, isSymptomOfQueue);
    refuse(report, Verdict::Unschedulable, {standing.reason});
}

} // namespace

Queues::Queues(const api::Snapshot& snapshot)
    : m_snapshot(snapshot)
    , m_kueue(snapshot)
    , m_batchGroups(snapshot)
{
}

std::optional<QueueStanding> Queues::standingOf(const api::Object& object) const
{
    if (std::optional<QueueStanding> standing = findStandingInKueue(object, m_kueue))
        return standing;
    const api::BatchGroup* group = m_batchGroups.groupOf(object);
    return group ? std::optional(m_batchGroups.standingOf(*group)) : std::nullopt;
}

void Queues::explain(WorkloadReport& report, const api::Pod& pod, api::Time now) const
{
    const std::optional<QueueStanding> standing = standingOf(pod);
    if (standing)
        addStanding(report, *standing);
    if (report.reasons.empty())
        return;

    Cause& cause = report.reasons.front();
    if (!standing && std::ranges::any_of(pod.spec.gates, api::isKueueGate))
        cause.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Kueue lifts its own gates when it admits the pod."));
    if (std::optional<AutoscalerWord> word = autoscalerWordOn(pod, m_snapshot, now))
        cause.details.insert(cause.details.begin(), std::move(word->message));
}

} // namespace claimboard::engine
