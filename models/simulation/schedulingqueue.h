#pragma once

#include "simulation/assessment.h"
#include "simulation/clustermodel.h"
#include "simulation/controllers/rollout.h"
#include "simulation/gang.h"
#include "simulation/relief.h"

#include <deque>
#include <functional>
#include <set>

namespace claimboard::engine {

/// Like pods that wait for nodes.
struct QueuedPods {
    enum class Origin : std::uint8_t {
        Submitted,
        Pending,     ///< One pod of the cluster.
        Replacement, ///< For one that was evicted.
    };

    Origin origin = Origin::Submitted;
    api::ObjectPtr subject;
    api::PodPtr pod;                   ///< The first, before admission.
    std::optional<Reason> refusal;     ///< Of the subject, or of something that its pods need.
    bool isAdmitted = false;           ///< A server's dry run has made `pod`.
    const QueuedPods* after = nullptr; ///< Its pods are made only once these all run.
    std::optional<Rollout> rollout;
    bool isReported = true;
    WorkloadReport report; ///< With the count that is wanted, and how far it has come.
    bool isWithdrawn = false;
    bool endsFirst = false; ///< They end before the rest of their workload starts, and so leave their room.

    bool wasTried() const { return report.podInfo || report.fit > 0; }
    /// Whether there is no count at which they are all placed.
    bool isOpenEnded() const;
    bool isWaiting() const;
};

/// Places waiting pods by priority and then by age, until nothing moves. It borrows all that it is given.
///
/// Thousands of the cluster's pods may wait, and most changes concern none of them. So such a pod sleeps, without an
/// entry, until one might.
class SchedulingQueue
{
public:
    using Preempt = std::function<void(const std::vector<api::PodPtr>& victims)>;

    /// It starts with the cluster's pending pods. Those that are `asked` about are reported on.
    SchedulingQueue(ClusterModel& cluster, PlacementOrder& order, const std::set<api::ObjectKey>& asked,
                    const Options& options, const Explainer& explain, Preempt preempt);

    /// The entry lasts as long as the queue.
    QueuedPods& add(QueuedPods pods);
    QueuedPods* findPending(const api::ObjectKey& pod);
    /// Stops trying the pods that go with an object.
    void withdraw(const api::ObjectRef& gone);
    void settle();
    /// To be asked before the pods that these replace are removed, which in a real cluster takes a while.
    std::optional<Warning> raceWithPredecessors(const QueuedPods& pods);

    /// From now on a pending pod that gets a node owes that to a change.
    void beginChanges() { m_hasChanges = true; }
    const std::vector<StartedPod>& started() const { return m_started; }
    const QuotaEvaluator& quotas() const { return m_quotas; }
    std::int64_t probes() const { return m_probes; }

private:
    struct Entry {
        QueuedPods pods;
        std::size_t number = 0;
        std::int32_t priority = 0;
        std::size_t reliefsSeen = 0;
        UnlistedPods created; ///< Those that admission has let in, and that have no node.
        bool isHeldByAdmission = false;
        bool isHeldByController = false;
        /// Equal for pending pods that the scheduler could not tell apart at the start.
        std::optional<std::size_t> sort;
    };

    /// What has found no room in one pass over the queue.
    struct Failures {
        std::set<std::size_t> sorts;
        const api::Pod* last = nullptr; ///< For replacements, which have no sort but come one after another.
    };

    Entry& addEntry(QueuedPods pods, std::size_t number);
    Entry& addPending(const api::PodPtr& pod, std::size_t number, bool isReported);
    void wake(std::size_t position);
    void wake(const std::vector<const api::Pod*>& pods);
    void wakeAll();
    void wakeFor(const Relief& relief);
    void sortWaiting();
    void lookForRelief();
    bool isDue(Entry& entry, Failures& failures);
    bool hasRoomNow(const Entry& entry, const std::set<Atom>* onlyNodes);
    bool mayPreempt(const QueuedPods& pods) const;
    PodInfo nextPodOf(Entry& entry, Atom nominatedNode, Allowance& allowance);
    /// Returns whether it has removed pods, whose room those ahead in the queue get first.
    bool attempt(Entry& entry);
    /// Of the entries at the start, those that can be placed as the replicas of one workload are.
    std::span<Entry* const> likePodsAmong(std::span<Entry* const> entries);
    /// Returns whether it has placed any. The others are left for attempts of their own.
    bool placeLikePods(std::span<Entry* const> entries);
    bool retireOldPods(QueuedPods& pods);
    bool place(Entry& entry, const Gang::Way& way, const Preempt& preempt);
    bool attemptTogether(const Gang& gang);
    std::vector<std::vector<Entry*>> waitingMembersOf(const Gang& gang);
    std::int64_t countToCreate(const QueuedPods& pods) const;
    std::vector<Gang::Way> waysFor(const Gang& gang, const std::vector<std::vector<Entry*>>& members);
    /// Returns how many it has placed. The pods that it takes away for them are added to `victims`.
    std::int64_t placeAll(const std::vector<std::vector<Entry*>>& members, const Gang::Way& way,
                          std::vector<api::PodPtr>& victims);
    void noteStart(const QueuedPods& pods);
    void blameOthers(QueuedPods& pods, const PodInfo& podInfo);
    Atom nodeWithRoomWithout(const std::vector<const api::Pod*>& gone, const PodInfo& podInfo);

    ClusterModel& m_cluster;
    PlacementOrder& m_order;
    const Options& m_options;
    const Explainer& m_explain;
    Preempt m_preempt;
    api::SnapshotPtr m_start;
    QuotaEvaluator m_quotas;
    std::shared_ptr<const PendingPods> m_sleepers; ///< Null once all are awake.
    bool m_checksRefusals = false;
    std::set<std::size_t> m_sortsAsked;
    std::size_t m_nextNumber = 0;
    std::int64_t m_probes = 0;
    std::deque<Entry> m_entries;
    std::vector<Entry*> m_waiting;
    std::map<api::ObjectKey, Entry*> m_pending;
    std::vector<Relief> m_reliefs;
    api::SnapshotPtr m_lastSeen;
    std::optional<ClusterState> m_probe; ///< For hasRoomNow().
    std::vector<const QueuedPods*> m_goneAhead;
    std::vector<StartedPod> m_started;
    bool m_hasChanges = false;
};

} // namespace claimboard::engine
