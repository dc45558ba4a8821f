#pragma once

#include "simulation/kueue/kueuestate.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace claimboard::engine {

/// What Kueue does with the pods of one workload.
struct KueueDecision {
    /// Pods of one pod set that fare alike.
    struct Share {
        std::optional<std::int64_t> pods; ///< Unset for all that are left.
        api::Labels nodeLabels;           ///< Of their flavors, as are the tolerations.
        std::vector<api::Toleration> tolerations;
        std::optional<Reason> refusal;

        /// The pod as Kueue would hand it to the scheduler.
        api::PodPtr release(const api::Pod& pod) const;
    };

    /// By pod set, in order. The last of each has no count. It is empty where Kueue has no say.
    std::map<std::string, std::vector<Share>> shares;
    std::optional<Reason> doubt; ///< What makes the answer unknown where the pods fit.
    std::optional<Warning> note;
    bool isInQueue = false; ///< It names a queue, so that a later change may let it through.
    std::int32_t priority = 0;

    /// The shares of a pod set's next `pods` pods, each with its count. A negative count stands for as many as fit.
    std::vector<Share> take(const std::string& podSet, std::int64_t pods);
};

/// Decides, one after another, on the workloads that a simulation submits.
class KueueAdmission
{
public:
    /// New pods of one pod set.
    struct Pods {
        std::string podSet;
        api::PodPtr pod;        ///< The first, before the API server's admission.
        std::int64_t count = 0; ///< Negative for as many as are admitted.
        std::int64_t kept = 0;  ///< Those that run already.
    };

    /// What a workload got, or that it was the first to get nothing.
    struct Outcome {
        Reservation reservation;
        bool isWaiting = false;
    };

    explicit KueueAdmission(api::SnapshotPtr start);

    /// Whether a pod or workload goes to one of Kueue's queues.
    static bool manages(const api::Object& subject, const api::Snapshot& snapshot);
    /// `subject` is one that Kueue manages. With `replacesPods` the new pods come while old ones still have their
    /// quota.
    KueueDecision decide(const api::Object& subject, const std::vector<Pods>& pods, bool replacesPods,
                         const api::Snapshot& now);
    /// For a subject that goes to no queue. `hold` refuses its pods if it is WaitingInQueue, and else is a doubt.
    static KueueDecision decideWithoutQueue(const std::vector<Pods>& pods, const std::optional<Reason>& hold);
    /// Takes what waits out of its line, before it asks again.
    void leaveLine(const api::ObjectRef& subject);

private:
    api::SnapshotPtr m_start;
    std::vector<Outcome> m_outcomes;
};

} // namespace claimboard::engine
