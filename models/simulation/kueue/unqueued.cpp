#include "simulation/kueue/unqueued.h"

#include "base/text.h"
#include "simulation/kueue/obstacles.h"

namespace claimboard::engine {

namespace {

/// The kind that owns the subject's Workloads.
api::GroupKind kindBeforeKueue(const api::Object& subject)
{
    if (subject.kind == api::kind::Deployment)
        return api::kind::Pod;
    return subject.kind == api::kind::CronJob ? api::kind::Job : subject.kind;
}

Reason lackOfQueue(const Phrase& lead, Atom ns, const api::Snapshot& snapshot)
{
    return waitingInQueue(lead, obstacleToEntering(ns, {}, KueueState(snapshot)).value_or(QueueObstacle()));
}

std::optional<Reason> holdShownByOthers(const api::Object& subject, const api::Snapshot& snapshot)
{
    std::optional<Reason> doubt;
    for (const api::KueueWorkload* workload : snapshot.all<api::KueueWorkload>()) {
        if (!workload->queueName.empty() || workload->owners.empty() || workload->isAdmitted() ||
            workload->isFinished())
            continue;
        const api::ObjectRef held = KueueState::subjectOf(*workload);
        const std::string title = concat(held.kind, " ", held.key().toString());
        if (held.ns == subject.ns && held.kind == kindBeforeKueue(subject))
            return lackOfQueue(Phrase(QT_TRANSLATE_NOOP("Phrase", "Kueue would hold it, as it does %1."), title),
                               subject.ns, snapshot);
        // Kueue refuses to start with a configuration that covers these two.
        if (!doubt && subject.ns != "kube-system" && subject.ns != "kueue-system")
            doubt = Reason{ReasonCode::NotVisible,
                           Phrase(QT_TRANSLATE_NOOP("Phrase", "Kueue holds %1, which names no queue. Whether it would "
                                                              "hold this too is in its configuration."),
                                  title)};
    }
    return doubt;
}

} // namespace

std::optional<Reason> holdForLackOfQueue(const api::Object& subject, const api::Object* admitted,
                                         const api::Snapshot& snapshot)
{
    if (subject.kind == api::kind::DaemonSet)
        return std::nullopt;
    const auto* sent = api::objectAs<api::Workload>(&subject);
    const auto* returned = api::objectAs<api::Workload>(admitted);
    // The jobs of a CronJob are not sent.
    if (!admitted || (sent && (sent->isSuspended || sent->traits().runsOnSchedule)))
        return holdShownByOthers(subject, snapshot);
    // A pod comes back with a gate, which the scheduler's rules see. A live workload may have been suspended before.
    if (!returned || !returned->isSuspended || !subject.uid.isEmpty())
        return std::nullopt;
    const Phrase lead(QT_TRANSLATE_NOOP("Phrase", "A webhook suspends it when it is created."));
    return snapshot.table(api::kind::ClusterQueue).empty() ? Reason{ReasonCode::NotModelled, lead}
                                                           : lackOfQueue(lead, subject.ns, snapshot);
}

} // namespace claimboard::engine
