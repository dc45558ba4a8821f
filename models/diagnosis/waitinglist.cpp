#include "diagnosis/waitinglist.h"

#include "api/filesource.h"
#include "api/ownership.h"
#include "diagnosis/engine.h"
#include "diagnosis/patience.h"
#include "diagnosis/queues/autoscalers.h"
#include "diagnosis/queues/kueuestanding.h"
#include "diagnosis/workloadtroubles.h"
#include "scheduler/queue.h"
#include "scheduler/visibility.h"
#include "simulation/admission/admission.h"
#include "simulation/controllers/podcreation.h"
#include "simulation/simulation.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace claimboard::engine {

namespace {

void addNeed(std::vector<Need>& needs, const Need& need)
{
    const auto same = std::ranges::find_if(
        needs, [&](const Need& other) { return other.name == need.name && other.isDeviceClass == need.isDeviceClass; });
    if (same == needs.end())
        needs.push_back(need);
    else
        same->amount = same->amount && need.amount ? std::optional(*same->amount + *need.amount) : std::nullopt;
}

void addNeedsOf(WaitingEntry& entry, const api::PodSpec& spec, std::int64_t pods, const api::Snapshot& snapshot)
{
    if (pods <= 0)
        return;
    entry.podCount += pods;
    for (const api::ClaimEntry& claim : spec.claims) {
        const auto* own = snapshot.find<api::ResourceClaim>(entry.subject.ns, claim.resolvedName());
        const auto* source = snapshot.find<api::ResourceClaimTemplate>(entry.subject.ns, claim.templateName);
        if (!own && !source)
            continue;
        // Pods share a claim that they name.
        const std::int64_t claims = claim.claimName.empty() ? pods : 1;
        for (const api::Request& request : (own ? own->spec : source->spec).requests) {
            if (request.alternatives.empty())
                continue;
            const api::Alternative& first = request.alternatives.front();
            addNeed(entry.needs,
                    {first.className,
                     first.wantsAll ? std::nullopt : std::optional(Quantity(first.count) * Quantity(claims)), true});
        }
    }
    for (const auto& [name, amount] : spec.demand()) {
        if (!amount.isZero())
            addNeed(entry.needs, {name, amount * Quantity(pods)});
    }
    std::ranges::stable_sort(
        entry.needs, {}, [](const Need& need) { return !need.isDeviceClass && !api::isExtendedResource(need.name); });
}

void takeStanding(WaitingEntry& entry, QueueStanding standing)
{
    entry.keeper = standing.keeper;
    entry.queue = std::move(standing.queue);
    entry.clusterQueue = standing.clusterQueue;
    entry.position = standing.position;
    entry.prospect = standing.prospect;
    entry.reason = std::move(standing.reason);
}

class WaitingListBuilder
{
public:
    WaitingListBuilder(const api::SnapshotPtr& snapshot, const Options& options)
        : m_snapshot(snapshot)
        , m_options(options)
        , m_check(*snapshot, options.now)
        , m_queues(m_check.queues())
    {
    }

    Result<WaitingList> build() &&
    {
        addKueuesWorkloads();
        if (const Result<> added = addPods(); !added)
            return added.error();
        if (const Result<> added = addWorkloadsWithoutPods(); !added)
            return added.error();
        std::ranges::stable_sort(m_list.entries, {}, [](const WaitingEntry& entry) {
            const std::string_view line = entry.keeper == Keeper::Kueue ? entry.clusterQueue.view() : entry.queue;
            return std::tuple(entry.keeper, entry.keeper == Keeper::Kueue && line.empty(), line, entry.position == 0,
                              entry.position, -std::int64_t{entry.priority}, entry.since);
        });
        addQuotas();
        addUnseenKinds();
        return std::move(m_list);
    }

private:
    using Pods = std::vector<const api::Pod*>;

    bool isInScope(Atom ns) const { return m_options.onlyNamespace.isEmpty() || ns == m_options.onlyNamespace; }

    api::ObjectRef subjectOf(const api::Pod& pod) const { return workloadOf(pod, *m_snapshot).value_or(pod.ref()); }

    void addKueuesWorkloads()
    {
        std::map<std::pair<api::ObjectRef, std::string>, std::size_t> entryOfPods;
        for (const api::KueueWorkload* workload : m_queues.kueue().waiting()) {
            if (!isInScope(workload->ns))
                continue;
            // Each pod of a Deployment has a Workload of its own.
            const api::ObjectRef owner = KueueState::subjectOf(*workload);
            const api::PodPtr pod = api::objectAs<api::Pod>(m_snapshot->find(owner));
            const api::ObjectRef subject = pod ? subjectOf(*pod) : owner;
            const auto [index, isNew] = entryOfPods.try_emplace({subject, workload->queueName}, m_list.entries.size());
            if (isNew) {
                m_list.entries.push_back(
                    {.subject = subject, .priority = workload->priority, .since = workload->queuedAt()});
                takeStanding(m_list.entries.back(), standingInKueue(*workload, m_queues.kueue()));
            }
            WaitingEntry& entry = m_list.entries[index->second];
            for (const api::KueueWorkload::Part& podSet : workload->podSets)
                addNeedsOf(entry, podSet.spec, podSet.count, *m_snapshot);
            m_entryOfWorkload[workload] = index->second;
            m_listed.insert(subject);
        }
    }

    /// In the scheduler's order, each where its first pod stands, and then the gated ones.
    std::vector<Pods> likePods()
    {
        std::vector<api::PodPtr> waiting = schedulingQueue(*m_snapshot);
        std::int64_t position = 0;
        for (const api::PodPtr& pod : waiting)
            m_positions[pod.get()] = pod->spec.schedulerName.isEmpty() ? ++position : 0;
        for (const auto& [key, pod] : m_snapshot->pendingPods()) {
            if (pod->isWaitingForNode() && !pod->spec.gates.empty())
                waiting.push_back(pod);
        }

        std::vector<Pods> groups;
        std::map<std::tuple<std::uint64_t, api::ObjectRef, std::string>, std::vector<std::size_t>> groupsOfOwner;
        for (const api::PodPtr& pod : waiting) {
            if (!isInScope(pod->ns))
                continue;
            if (const auto held = m_entryOfWorkload.find(m_queues.kueue().workloadOf(*pod));
                held != m_entryOfWorkload.end()) {
                m_list.entries[held->second].pods.push_back(pod->key());
                continue;
            }
            const api::ObjectRef owner = pod->controller() ? subjectOf(*pod) : api::ObjectRef{.ns = pod->ns};
            std::vector<std::size_t>& candidates =
                groupsOfOwner[{digestOfAsk(*pod, *m_snapshot), owner, pod->extras->batchGroup}];
            const auto like = std::ranges::find_if(candidates, [&](std::size_t index) {
                return askForTheSame(*groups[index].front(), *pod, *m_snapshot);
            });
            if (like != candidates.end()) {
                groups[*like].push_back(pod.get());
            } else {
                candidates.push_back(groups.size());
                groups.push_back({pod.get()});
            }
        }
        return groups;
    }

    Result<> addPods()
    {
        const std::vector<Pods> groups = likePods();
        // Where the last of like pods finds room, all do.
        Pods last;
        std::ranges::transform(groups, std::back_inserter(last), [](const Pods& group) { return group.back(); });
        Options options = m_options;
        options.keepsAllNodes = false;
        const Result<std::vector<WorkloadReport>> reports = diagnoseWaitingPods(m_snapshot, last, options);
        if (!reports)
            return reports.error();
        for (std::size_t index = 0; index < groups.size(); ++index)
            addLikePods(groups[index], (*reports)[index]);
        return {};
    }

    void addLikePods(const Pods& pods, const WorkloadReport& report)
    {
        const api::Pod& first = *pods.front();
        WaitingEntry entry{.subject = subjectOf(first),
                           .priority = first.priority(),
                           .since = first.created,
                           .keeper = first.spec.gates.empty() ? Keeper::Scheduler : Keeper::Gate,
                           .queue = first.spec.gates.empty() ? first.spec.schedulerName.string() : "",
                           .position = m_positions[&first]};
        for (const api::Pod* pod : pods)
            entry.pods.push_back(pod->key());
        addNeedsOf(entry, first.spec, std::ssize(pods), *m_snapshot);
        if (std::optional<QueueStanding> standing = m_queues.standingOf(first))
            takeStanding(entry, *std::move(standing));
        if (report.verdict != Verdict::Fits && !report.reasons.empty())
            entry.reason = static_cast<const Reason&>(report.reasons.front());
        // A node that comes for one of them may not have room for the last.
        if (const std::optional<AutoscalerWord> word =
                autoscalerWordOn(*pods.back(), *m_snapshot, presentOf(*m_snapshot, m_options.now))) {
            entry.autoscalerWord = word->message;
            entry.isNodeComing = word->isNodeComing;
        }
        for (const api::ObjectRef& controller : controllersOf(first, *m_snapshot))
            m_listed.insert(controller);
        m_list.entries.push_back(std::move(entry));
    }

    Result<> addWorkloadsWithoutPods()
    {
        for (const api::WorkloadKind& kind : api::workloadKinds()) {
            for (const auto& [key, object] : m_snapshot->table(kind.kind)) {
                if (m_options.stop.stop_requested())
                    return cancellation();
                const auto* workload = api::objectAs<api::Workload>(object.get());
                if (workload && isInScope(key.ns) && !kind.runsOnSchedule && !workload->isFinished &&
                    workload->deleted == 0 && workload->readyReplicas < workload->replicas() && !isListed(*workload))
                    addIfHeldBack(object);
            }
        }
        for (const api::BatchGroup* group : m_queues.batchGroups().unadmitted()) {
            const api::Owner* owner = group->controller();
            if (!isInScope(group->ns) || !owner || owner->kind == api::kind::Pod ||
                !m_listed.insert({owner->kind, group->ns, owner->name}).second)
                continue;
            m_list.entries.push_back({.subject = {owner->kind, group->ns, owner->name}, .since = group->created});
            takeStanding(m_list.entries.back(), m_queues.batchGroups().standingOf(*group));
        }
        return {};
    }

    /// What a workload makes is listed through it, but each run of a CronJob stands alone.
    bool isListed(const api::Workload& workload) const
    {
        const api::Owner* owner = workload.controller();
        if (m_listed.contains(workload.ref()) || !owner || owner->kind == api::kind::CronJob)
            return m_listed.contains(workload.ref());
        const api::ObjectRef above{owner->kind, workload.ns, owner->name};
        return m_listed.contains(above) || api::objectAs<api::Workload>(m_snapshot->find(above));
    }

    void addIfHeldBack(const api::ObjectPtr& object)
    {
        const auto& workload = *api::objectAs<api::Workload>(object.get());
        const std::optional<Cause> hold = m_check.holdOn(workload);
        const std::vector<Cause> causes = hold ? std::vector{*hold} : m_check.creationTroubles(workload);
        if (causes.empty() || stageOf(causes.front().code) != Stage::Admission)
            return;
        WaitingEntry entry{.subject = workload.ref(),
                           .priority = admit(*firstPodFor(object), *m_snapshot).pod->priority(),
                           .since = workload.created,
                           .keeper = Keeper::Controller,
                           .reason = static_cast<const Reason&>(causes.front())};
        if (std::optional<QueueStanding> standing = m_queues.standingOf(workload))
            takeStanding(entry, *std::move(standing));
        const std::int64_t lacking =
            hold ? workload.replicas() : podsLacking(workload, podsOf(workload.ref(), *m_snapshot));
        std::int64_t existing = workload.replicas() - lacking;
        for (const api::PodSet& podSet : workload.podSets) {
            const std::int64_t made = std::min(existing, podSet.count);
            existing -= made;
            addNeedsOf(entry, podSet.spec, podSet.count - made, *m_snapshot);
        }
        m_listed.insert(workload.ref());
        m_list.entries.push_back(std::move(entry));
    }

    void addQuotas()
    {
        const QuotaTree& tree = m_queues.kueue().quotas();
        for (const api::ClusterQueue* queue : m_snapshot->all<api::ClusterQueue>()) {
            const Atom name(queue->name);
            for (const auto& [quota, limits] : queue->quotas)
                m_list.quotas.push_back({name, queue->cohort, quota, limits.nominal, tree.usage(name, quota),
                                         tree.borrowed(name, quota), tree.available(name, quota)});
        }
    }

    void addUnseenKinds()
    {
        if (mayLackPods(*m_snapshot) || api::isDumpWithoutPods(*m_snapshot, {}))
            m_list.unseenKinds.push_back(api::kind::Pod);
        for (const api::GroupKind kind : {api::kind::Job, api::kind::KueueWorkload, api::kind::VolcanoPodGroup}) {
            if (m_snapshot->mayLack(kind))
                m_list.unseenKinds.push_back(kind);
        }
    }

    const api::SnapshotPtr& m_snapshot;
    const Options& m_options;
    WorkloadCheck m_check;
    const Queues& m_queues;
    WaitingList m_list;
    std::map<const api::KueueWorkload*, std::size_t> m_entryOfWorkload;
    std::map<const api::Pod*, std::int64_t> m_positions;
    std::set<api::ObjectRef> m_listed;
};

} // namespace

Result<WaitingList> listWaiting(const api::SnapshotPtr& snapshot, const Options& options)
{
    return WaitingListBuilder(snapshot, options).build();
}

} // namespace claimboard::engine
