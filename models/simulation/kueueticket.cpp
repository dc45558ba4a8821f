#include "simulation/kueueticket.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

bool areRefusedAlike(const QueuedPods& one, const QueuedPods& other)
{
    return one.refusal && other.refusal && one.report.wanted == other.report.wanted &&
           one.refusal->message == other.refusal->message && one.refusal->details == other.refusal->details;
}

} // namespace

KueueTicket::KueueTicket(KueueDecision decision, api::ObjectPtr subject, std::vector<KueueAdmission::Pods> asked)
    : m_decision(std::move(decision))
    , m_subject(std::move(subject))
    , m_asked(std::move(asked))
{
}

void KueueTicket::enqueue(const std::string& podSet, QueuedPods pods, SchedulingQueue& queue,
                          std::vector<QueuedPods*>& entries)
{
    if (!m_decision.shares.contains(podSet) || pods.report.wanted == 0)
        entries.push_back(&queue.add(std::move(pods)));
    else
        enqueueShares(podSet, pods, nullptr, queue, entries);
}

void KueueTicket::enqueueShares(const std::string& podSet, const QueuedPods& pods, QueuedPods* former,
                                SchedulingQueue& queue, std::vector<QueuedPods*>& entries)
{
    for (const KueueDecision::Share& share : m_decision.take(podSet, pods.report.wanted)) {
        QueuedPods unreleased = pods;
        unreleased.report.wanted = *share.pods;
        QueuedPods some = unreleased;
        some.pod = share.release(*pods.pod);
        some.refusal = pods.refusal ? pods.refusal : share.refusal;

        QueuedPods* entry = std::exchange(former, nullptr);
        if (!entry)
            entry = entries.emplace_back(&queue.add(std::move(some)));
        else if (!areRefusedAlike(*entry, some))
            *entry = std::move(some);
        // How many fit is asked of one moment.
        if (m_decision.isInQueue && !pods.refusal && share.refusal &&
            share.refusal->code == ReasonCode::WaitingInQueue && pods.report.wanted != maxReplicas)
            m_held.push_back({podSet, std::move(unreleased), entry});
    }
}

bool KueueTicket::isWaiting() const
{
    return !m_held.empty() && !m_held.front().entry->isWithdrawn;
}

void KueueTicket::askAgain(KueueAdmission& kueue, const api::Snapshot& now, SchedulingQueue& queue,
                           std::vector<QueuedPods*>& entries)
{
    const std::vector<Held> held = std::exchange(m_held, {});
    for (KueueAdmission::Pods& some : m_asked) {
        some.count = 0;
        for (const Held& one : held)
            some.count += one.podSet == some.podSet ? one.unreleased.report.wanted : 0;
    }
    // It may be about pods that have been let through.
    std::optional<Reason> doubt = std::move(m_decision.doubt);
    m_decision = kueue.decide(*m_subject, m_asked, false, now);
    if (doubt)
        m_decision.doubt = std::move(doubt);
    for (const Held& one : held)
        enqueueShares(one.podSet, one.unreleased, one.entry, queue, entries);
}

void KueueTicket::addWordTo(WorkloadReport& report) const
{
    if (m_decision.shares.empty())
        return;
    // Further replicas were counted without their quota.
    report.more.reset();
    // It is Kueue that resumes a job.
    std::erase_if(report.warnings, [](const Warning& warning) { return warning.code == "Suspended"; });
    if (m_decision.note)
        addOnce(report.warnings, *m_decision.note);
    if (m_decision.doubt && report.verdict == Verdict::Fits) {
        report.verdict = Verdict::Unknown;
        report.inDoubt = std::ssize(report.placements);
        report.reasons.emplace(report.reasons.begin(), *m_decision.doubt);
    }
}

} // namespace claimboard::engine
