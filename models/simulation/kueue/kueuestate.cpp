#include "simulation/kueue/kueuestate.h"

#include "api/filesource.h"
#include "api/ownership.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

bool hasLostItsOwners(const api::KueueWorkload& workload, const api::Snapshot& now, const api::Snapshot& start)
{
    const auto isGone = [&](const api::Owner& owner) {
        const api::ObjectRef ref{owner.kind, workload.ns, owner.name};
        // A job of a kind that is not followed is known through its pods.
        return !now.find(ref) && (start.find(ref) || (!podsOf(ref, start).empty() && podsOf(ref, now).empty()));
    };
    return &now != &start &&
           (!now.find(workload.ref()) || (!workload.owners.empty() && std::ranges::all_of(workload.owners, isGone)));
}

} // namespace

KueueState::KueueState(const api::Snapshot& snapshot)
    : KueueState(snapshot, snapshot)
{
}

KueueState::KueueState(const api::Snapshot& snapshot, const api::Snapshot& start)
    : m_snapshot(snapshot)
    , m_quotas(snapshot)
    , m_charges(snapshot)
{
    std::vector<const api::KueueWorkload*> gone;
    for (const api::KueueWorkload* workload : start.all<api::KueueWorkload>()) {
        if (workload->isFinished())
            continue;
        if (snapshot.find<api::ClusterQueue>({}, workload->reservedIn))
            m_reservations.push_back(
                {subjectOf(*workload), workload->reservedIn, workload->usage, workload->priority, workload});
        if (hasLostItsOwners(*workload, snapshot, start)) {
            gone.push_back(workload);
            continue;
        }
        // Of an owner's several Workloads, one that waits speaks for it.
        for (const api::Owner& owner : workload->owners) {
            const api::KueueWorkload*& known = m_byOwner[{owner.kind, workload->ns, owner.name}];
            known = known && !known->isAdmitted() ? known : workload;
        }
        if (!workload->isAdmitted() && workload->deleted == 0)
            m_waiting.push_back(workload);
    }
    countUsage(start);
    for (const api::KueueWorkload* workload : gone)
        release(*workload);
    formLines();
}

void KueueState::countUsage(const api::Snapshot& start)
{
    // A queue's status lags behind its Workloads, but counts those that cannot be seen.
    const bool trustsStatus = mayLack(api::kind::KueueWorkload) || start.fileSource();
    const auto statusOf = [&](std::string_view name) {
        const auto* queue = trustsStatus ? start.find<api::ClusterQueue>({}, name) : nullptr;
        return queue && queue->reserved ? &*queue->reserved : nullptr;
    };
    for (const api::ClusterQueue* queue : m_snapshot.all<api::ClusterQueue>()) {
        if (const api::FlavorAmounts* reserved = statusOf(queue->name))
            m_quotas.reserve(Atom(queue->name), *reserved);
    }
    for (const Reservation& reservation : m_reservations) {
        if (!statusOf(reservation.queue))
            m_quotas.reserve(reservation.queue, reservation.usage);
    }
}

void KueueState::formLines()
{
    std::ranges::stable_sort(m_waiting, {}, [](const api::KueueWorkload* workload) {
        return std::pair(-std::int64_t{workload->priority}, workload->queuedAt());
    });
    for (const api::KueueWorkload* workload : m_waiting) {
        const api::ClusterQueue* queue = clusterQueueBehind(workload->ns, workload->queueName);
        if (!queue || !workload->isActive || !workload->reservedIn.isEmpty() || workload->requeueAt != 0 ||
            m_snapshot.find<api::LocalQueue>(workload->ns, workload->queueName)->isStopped)
            continue;
        const api::ObjectPtr home = m_snapshot.find({api::kind::Namespace, {}, workload->ns.string()});
        if (home && !queue->namespaceSelector.matches(home->labels))
            continue;
        m_lines[queue].push_back(workload);
        m_positions[workload] = std::ssize(m_lines[queue]);
    }
}

const api::KueueWorkload* KueueState::workloadOf(const api::Object& object) const
{
    if (const auto* itself = api::objectAs<api::KueueWorkload>(&object))
        return itself->isFinished() ? nullptr : itself;
    if (m_byOwner.empty())
        return nullptr;
    std::vector<api::ObjectRef> owners = api::controllersOf(object, m_snapshot);
    owners.insert(owners.begin(), object.ref());
    for (const api::ObjectRef& owner : owners) {
        if (const auto found = m_byOwner.find(owner); found != m_byOwner.end())
            return found->second;
    }
    // The Workload of a group of pods has the group's name.
    const std::string* group = api::findLabel(object.labels, api::podGroupNameLabel);
    const auto* ofGroup = group ? m_snapshot.find<api::KueueWorkload>(object.ns, *group) : nullptr;
    return ofGroup && !ofGroup->isFinished() ? ofGroup : nullptr;
}

api::ObjectRef KueueState::subjectOf(const api::KueueWorkload& workload)
{
    const api::Owner* owner = workload.owners.size() == 1 ? &workload.owners.front() : workload.controller();
    return owner ? api::ObjectRef{owner->kind, workload.ns, owner->name} : workload.ref();
}

const api::ClusterQueue* KueueState::clusterQueueBehind(Atom ns, std::string_view localQueue) const
{
    const auto* queue = m_snapshot.find<api::LocalQueue>(ns, localQueue);
    return queue ? m_snapshot.find<api::ClusterQueue>({}, queue->clusterQueue) : nullptr;
}

const std::vector<const api::KueueWorkload*>& KueueState::lineOf(const api::ClusterQueue& queue) const
{
    static const std::vector<const api::KueueWorkload*> none;
    const auto found = m_lines.find(&queue);
    return found != m_lines.end() ? found->second : none;
}

std::int64_t KueueState::positionOf(const api::KueueWorkload& workload) const
{
    const auto found = m_positions.find(&workload);
    return found != m_positions.end() ? found->second : 0;
}

std::vector<QuotaRequest> KueueState::requestsOf(const api::KueueWorkload& workload) const
{
    std::vector<QuotaRequest> requests;
    requests.reserve(workload.podSets.size());
    for (const api::KueueWorkload::Part& podSet : workload.podSets) {
        requests.push_back(
            {&podSet.spec, podSet.count,
             podSet.charge ? *podSet.charge : m_charges.of(podSet.spec, workload.ns, podSet.count).amounts});
    }
    return requests;
}

FlavorAssignment KueueState::assign(const std::vector<QuotaRequest>& requests, const api::ClusterQueue& queue,
                                    QuotaTree::Moment moment) const
{
    return assignFlavors(requests, queue, m_quotas, m_snapshot, moment);
}

const std::vector<const Reservation*>& KueueState::usersOf(Atom queue, const api::FlavorResource& quota) const
{
    const auto [entry, isNew] = m_users.try_emplace({queue, quota});
    std::vector<const Reservation*>& users = entry->second;
    if (!isNew)
        return users;
    for (const Reservation& one : m_reservations) {
        if (one.usage.contains(quota) && m_quotas.shareQuota(queue, one.queue))
            users.push_back(&one);
    }
    std::ranges::stable_sort(users, {}, [&](const Reservation* one) {
        const int distance = one->queue == queue ? 0 : (m_quotas.borrowed(one->queue, quota).isZero() ? 2 : 1);
        return std::pair(distance, -one->usage.at(quota));
    });
    return users;
}

void KueueState::reserve(Reservation reservation)
{
    m_quotas.reserve(reservation.queue, reservation.usage);
    m_reservations.push_back(std::move(reservation));
    m_users.clear();
}

void KueueState::release(const api::KueueWorkload& workload)
{
    const auto found = std::ranges::find(m_reservations, &workload, &Reservation::workload);
    if (found == m_reservations.end())
        return;
    m_quotas.release(found->queue, found->usage);
    m_reservations.erase(found);
    m_users.clear();
}

bool KueueState::mayLack(api::GroupKind kind) const
{
    return m_snapshot.mayLack(kind) || api::isDumpWithout(m_snapshot, kind);
}

const api::Labels& labelsSeenByKueue(const api::Object& object)
{
    const auto* workload = api::objectAs<api::Workload>(&object);
    return workload && workload->traits().runsOnSchedule ? workload->jobLabels : object.labels;
}

const std::string* queueNamedBy(const api::Object& object)
{
    const auto* workload = api::objectAs<api::Workload>(&object);
    const std::string* name = api::findLabel(labelsSeenByKueue(object), api::queueNameLabel);
    for (std::size_t index = 0; !name && workload && index < workload->podSets.size(); ++index)
        name = api::findLabel(workload->podSets[index].labels, api::queueNameLabel);
    return name && !name->empty() ? name : nullptr;
}

} // namespace claimboard::engine
