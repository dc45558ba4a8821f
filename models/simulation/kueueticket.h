#pragma once

#include "simulation/kueue/kueueadmission.h"
#include "simulation/schedulingqueue.h"

#include <vector>

namespace claimboard::engine {

/// One workload's way through Kueue: its pods reach the scheduling queue as Kueue lets them through.
class KueueTicket
{
public:
    /// Kueue has no say.
    KueueTicket() = default;
    /// `asked` is what the decision was about.
    KueueTicket(KueueDecision decision, api::ObjectPtr subject, std::vector<KueueAdmission::Pods> asked);

    /// Queues pods of one set, and adds their entries to `entries`.
    void enqueue(const std::string& podSet, QueuedPods pods, SchedulingQueue& queue, std::vector<QueuedPods*>& entries);

    /// Whether Kueue keeps some of its pods in a queue.
    bool isWaiting() const;
    std::int32_t priority() const { return m_decision.priority; }
    api::ObjectRef subject() const { return m_subject->ref(); }
    /// Lets through those of them that have quota `now`.
    void askAgain(KueueAdmission& kueue, const api::Snapshot& now, SchedulingQueue& queue,
                  std::vector<QueuedPods*>& entries);

    void addWordTo(WorkloadReport& report) const;

private:
    struct Held {
        std::string podSet;
        QueuedPods unreleased;
        QueuedPods* entry = nullptr;
    };

    /// The first share takes the place of `former`, if there is one, since other entries may wait for that.
    void enqueueShares(const std::string& podSet, const QueuedPods& pods, QueuedPods* former, SchedulingQueue& queue,
                       std::vector<QueuedPods*>& entries);

    KueueDecision m_decision;
    api::ObjectPtr m_subject;
    std::vector<KueueAdmission::Pods> m_asked;
    std::vector<Held> m_held;
};

} // namespace claimboard::engine
