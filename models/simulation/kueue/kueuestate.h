#pragma once

#include "simulation/kueue/charges.h"
#include "simulation/kueue/flavorassignment.h"

#include <map>
#include <optional>
#include <vector>

namespace claimboard::engine {

/// Quota that something has.
struct Reservation {
    api::ObjectRef holder;
    Atom queue;
    api::FlavorAmounts usage;
    std::int32_t priority = 0;
    const api::KueueWorkload* workload = nullptr; ///< Null for one that a simulation has made.
};

/// Who has Kueue's quota and who waits for it. It borrows its snapshots, and is for one thread.
class KueueState
{
public:
    explicit KueueState(const api::Snapshot& snapshot);
    /// For a snapshot that a simulation has made from `start`. What has gone since has and wants no quota.
    KueueState(const api::Snapshot& snapshot, const api::Snapshot& start);

    const api::Snapshot& snapshot() const { return m_snapshot; }
    const QuotaTree& quotas() const { return m_quotas; }
    const Charges& charges() const { return m_charges; }

    /// The unfinished Workload of the object, or of a controller above it. Null if there is none.
    const api::KueueWorkload* workloadOf(const api::Object& object) const;
    /// What people know a Workload by: its job or pod, or itself where it has several owners.
    static api::ObjectRef subjectOf(const api::KueueWorkload& workload);
    /// Null if it or the local queue is missing.
    const api::ClusterQueue* clusterQueueBehind(Atom ns, std::string_view localQueue) const;

    /// All that are not admitted, by priority and then by age.
    const std::vector<const api::KueueWorkload*>& waiting() const { return m_waiting; }
    /// Those of them that the cluster queue tries.
    const std::vector<const api::KueueWorkload*>& lineOf(const api::ClusterQueue& queue) const;
    /// In its line, from 1. It is 0 for one that is in none.
    std::int64_t positionOf(const api::KueueWorkload& workload) const;
    std::vector<QuotaRequest> requestsOf(const api::KueueWorkload& workload) const;
    FlavorAssignment assign(const std::vector<QuotaRequest>& requests, const api::ClusterQueue& queue,
                            QuotaTree::Moment moment = QuotaTree::Moment::Now) const;

    const std::vector<Reservation>& reservations() const { return m_reservations; }
    /// Those that have some of a quota which the queue could use: first its own, then the borrowers in its cohort,
    /// then the rest of that. Among each the largest comes first.
    const std::vector<const Reservation*>& usersOf(Atom queue, const api::FlavorResource& quota) const;
    void reserve(Reservation reservation);
    void release(const api::KueueWorkload& workload);

    /// Whether the cluster may have objects of one of Kueue's kinds that the snapshot lacks.
    bool mayLack(api::GroupKind kind) const;

private:
    void countUsage(const api::Snapshot& start);
    void formLines();

    const api::Snapshot& m_snapshot;
    QuotaTree m_quotas;
    Charges m_charges;
    std::map<api::ObjectRef, const api::KueueWorkload*> m_byOwner;
    std::vector<const api::KueueWorkload*> m_waiting;
    std::map<const api::ClusterQueue*, std::vector<const api::KueueWorkload*>> m_lines;
    std::map<const api::KueueWorkload*, std::int64_t> m_positions;
    std::vector<Reservation> m_reservations;
    mutable std::map<std::pair<Atom, api::FlavorResource>, std::vector<const Reservation*>> m_users;
};

/// Its own, or of a CronJob those of its Jobs.
const api::Labels& labelsSeenByKueue(const api::Object& object);
/// The local queue that the object's label names, or the label of the jobs or pods that it makes. Null if none does.
const std::string* queueNamedBy(const api::Object& object);

} // namespace claimboard::engine
