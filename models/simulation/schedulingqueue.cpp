#include "simulation/schedulingqueue.h"

#include "api/ownership.h"
#include "scheduler/placer.h"
#include "scheduler/plugins/plugins.h"
#include "scheduler/queue.h"
#include "scheduler/wording.h"
#include "simulation/admission/admission.h"
#include "simulation/controllers/autoscaler.h"
#include "simulation/controllers/podcreation.h"
#include "simulation/controllers/statefulset.h"
#include "simulation/rootcause.h"

#include <algorithm>
#include <numeric>

namespace claimboard::engine {

namespace {

/// Up to so many sorts of pending pods times nodes, a pod that the scheduler has refused is tried again before any
/// change. Past that the scheduler is believed, but for the likes of a pod that is asked about, and the pod is tried
/// only where a change makes room.
constexpr std::size_t mostRefusalsChecked = 500'000;

/// A claim that is in the way, and that the scheduler would take back since no other pod has reserved it.
const api::ResourceClaim* claimToReallocate(const WorkloadReport& report)
{
    if (report.fit > 0 || report.verdict != Verdict::Unschedulable)
        return nullptr;
    for (const NodeAnswer& node : report.nodes.distinct()) {
        if (node.filterReasons.empty() || node.filterReasons.front().code != ReasonCode::ClaimAllocatedElsewhere)
            continue;
        const PodClaim& ask = report.podInfo->claims[node.filterReasons.front().claim];
        const bool isInUse =
            std::ranges::any_of(report.judgedOn->podsReferringTo(ask.source->ref()), &api::Pod::occupiesNode);
        if (ask.otherConsumers == 0 && !isInUse)
            return api::objectAs<api::ResourceClaim>(ask.source.get());
    }
    return nullptr;
}

std::vector<api::PodPtr> otherMembersOf(const api::Pod& member, const api::SnapshotPtr& snapshot, SchedulerCache& cache)
{
    std::vector<api::PodPtr> others;
    if (const std::optional<Gang> gang = Gang::awaitedBy(member, snapshot))
        std::ranges::copy_if(cache.pendingPodsOf(snapshot)->queue, std::back_inserter(others),
                             [&](const api::PodPtr& pod) { return gang->includes(*pod) && pod.get() != &member; });
    return others;
}

/// Once the framework has filtered all nodes locally.
bool mayFitInBulk(Framework& framework, const NodeInfo& node)
{
    return framework.localAnswers().of(node).mayFit() && framework.admitsAcrossNodes(node);
}

/// Each of thousands of pods would otherwise keep a snapshot of its own, to explain what nobody asks about.
void forgetGrounds(WorkloadReport& report)
{
    if (report.verdict != Verdict::Fits || report.fit == 0)
        return;
    report.nodes = {};
    report.judgedOn = nullptr;
    report.podInfo = nullptr;
}

/// The scheduler lets a pod that has preempted wait for its victims.
bool awaitsVictims(const api::Pod& pod, const api::Snapshot& snapshot)
{
    const api::NodeEntry* node = pod.nominatedNode.isEmpty() ? nullptr : snapshot.findNode(pod.nominatedNode);
    return node && std::ranges::any_of(node->pods, [&](const api::PodPtr& other) {
               return other->deleted != 0 && other->priority() < pod.priority();
           });
}

} // namespace

bool QueuedPods::isOpenEnded() const
{
    const auto* workload = api::objectAs<api::Workload>(subject.get());
    // A DaemonSet wants every node that is still to come.
    return report.wanted == maxReplicas || (workload && workload->traits().pods == api::WorkloadKind::Pods::OnePerNode);
}

bool QueuedPods::isWaiting() const
{
    return !isWithdrawn && (!wasTried() || (!report.isCountCapped && (report.fit < report.wanted || isOpenEnded())));
}

SchedulingQueue::SchedulingQueue(ClusterModel& cluster, PlacementOrder& order, const std::set<api::ObjectKey>& asked,
                                 const Options& options, const Explainer& explain, Preempt preempt)
    : m_cluster(cluster)
    , m_order(order)
    , m_options(options)
    , m_explain(explain)
    , m_preempt(std::move(preempt))
    , m_start(cluster.current())
    , m_quotas(m_start)
    , m_reliefs{{.isEverywhere = true}}
    , m_lastSeen(cluster.current())
{
    if (options.scope != Scope::SchedulerOnly) {
        m_sleepers = options.cache->pendingPodsOf(m_start);
        m_nextNumber = m_sleepers->queue.size();
        m_checksRefusals = m_sleepers->sorts * m_start->nodes().size() <= mostRefusalsChecked;
    }
    for (const api::ObjectKey& key : asked) {
        const api::PodPtr pod = api::objectAs<api::Pod>(m_start->find({api::kind::Pod, key.ns, key.name}));
        if (!pod || !pod->isWaitingForNode())
            continue;
        const std::optional<std::size_t> position = m_sleepers ? m_sleepers->positionOf(pod.get()) : std::nullopt;
        if (position)
            m_sortsAsked.insert(m_sleepers->firstLike[*position]);
        addPending(pod, position ? *position : m_nextNumber++, true);
        if (options.scope == Scope::SchedulerOnly) {
            for (const api::PodPtr& other : otherMembersOf(*pod, m_start, *options.cache))
                addPending(other, m_nextNumber++, asked.contains(other->key()));
        }
    }
    if (options.scope != Scope::WholeCluster)
        return;
    for (const std::size_t position : m_sleepers->unrefused)
        wake(position);
    if (m_checksRefusals || !m_sortsAsked.empty())
        wakeAll();
}

SchedulingQueue::Entry& SchedulingQueue::addEntry(QueuedPods pods, std::size_t number)
{
    const bool needsAdmission =
        pods.origin == QueuedPods::Origin::Submitted && !pods.isAdmitted && m_options.scope != Scope::SchedulerOnly;
    const std::int32_t priority = (needsAdmission ? admit(*pods.pod, *m_cluster.current()).pod : pods.pod)->priority();
    return *m_waiting.emplace_back(&m_entries.emplace_back(Entry{std::move(pods), number, priority}));
}

QueuedPods& SchedulingQueue::add(QueuedPods pods)
{
    return addEntry(std::move(pods), m_nextNumber++).pods;
}

SchedulingQueue::Entry& SchedulingQueue::addPending(const api::PodPtr& pod, std::size_t number, bool isReported)
{
    Entry*& entry = m_pending[pod->key()];
    if (!entry) {
        entry = &addEntry({.origin = QueuedPods::Origin::Pending,
                           .subject = pod,
                           .pod = pod,
                           .isReported = isReported,
                           .report = {.workload = pod->ref()}},
                          number);
        if (m_sleepers && number < m_sleepers->queue.size())
            entry->sort = m_sleepers->firstLike[number];
        const bool isChecked =
            m_checksRefusals || !pod->extras->refusal || (entry->sort && m_sortsAsked.contains(*entry->sort));
        entry->reliefsSeen = m_options.scope == Scope::WholeCluster && isChecked ? 0 : 1;
    }
    return *entry;
}

void SchedulingQueue::wake(std::size_t position)
{
    addPending(m_sleepers->queue[position], position, false);
}

void SchedulingQueue::wake(const std::vector<const api::Pod*>& pods)
{
    for (const api::Pod* pod : pods) {
        if (const std::optional<std::size_t> position = m_sleepers ? m_sleepers->positionOf(pod) : std::nullopt)
            wake(*position);
    }
}

void SchedulingQueue::wakeAll()
{
    for (std::size_t position = 0; m_sleepers && position < m_sleepers->queue.size(); ++position)
        wake(position);
    m_sleepers.reset();
}

void SchedulingQueue::wakeFor(const Relief& relief)
{
    if (relief.isEverywhere || !relief.nodes.empty() ||
        std::ranges::count(relief.objects, api::kind::PersistentVolumeClaim, &api::ObjectRef::kind) > 0)
        wakeAll();
    if (!m_sleepers)
        return;
    for (const api::ObjectRef& claim : relief.objects)
        wake(m_start->podsReferringTo(claim));
    for (std::size_t index = 0; relief.hasNewPods && index < m_sleepers->needingOthers.size(); ++index)
        wake(m_sleepers->needingOthers[index]);
}

QueuedPods* SchedulingQueue::findPending(const api::ObjectKey& pod)
{
    wake({m_start->find<api::Pod>(pod.ns, pod.name)});
    const auto found = m_pending.find(pod);
    return found != m_pending.end() ? &found->second->pods : nullptr;
}

void SchedulingQueue::withdraw(const api::ObjectRef& gone)
{
    if (api::mayOwnPodsIndirectly(gone, *m_start)) {
        wakeAll();
    } else {
        wake({m_start->find<api::Pod>(gone.ns, gone.name)});
        wake(m_start->podsReferringTo(gone));
    }
    const api::SnapshotPtr snapshot = m_cluster.current();
    for (Entry* entry : m_waiting) {
        QueuedPods& pods = entry->pods;
        pods.isWithdrawn |=
            pods.isWaiting() && (pods.subject->ref() == gone ||
                                 (gone.kind == api::kind::Namespace && pods.pod->ns == std::string_view(gone.name)) ||
                                 api::belongsTo(*pods.pod, gone, *snapshot));
    }
}

void SchedulingQueue::sortWaiting()
{
    std::erase_if(m_waiting, [](const Entry* entry) { return !entry->pods.isWaiting(); });
    const auto placeOf = [](const Entry* entry) { return std::pair(-std::int64_t{entry->priority}, entry->number); };
    if (!std::ranges::is_sorted(m_waiting, {}, placeOf))
        std::ranges::sort(m_waiting, {}, placeOf);
}

void SchedulingQueue::lookForRelief()
{
    const api::SnapshotPtr now = m_cluster.current();
    if (now != m_lastSeen)
        wakeFor(m_reliefs.emplace_back(Relief::between(*m_lastSeen, *now)));
    m_lastSeen = now;
}

void SchedulingQueue::settle()
{
    for (bool hasMoved = true; hasMoved && !m_options.stop.stop_requested();) {
        hasMoved = false;
        sortWaiting();
        const auto hasSleepers = [this] { return m_sleepers && !m_sleepers->queue.empty(); };
        if (!m_waiting.empty() || hasSleepers())
            lookForRelief();
        sortWaiting();
        const std::vector<Entry*> waiting = m_waiting;
        Failures failures;
        for (std::size_t position = 0; position < waiting.size(); ++position) {
            Entry* entry = waiting[position];
            if (m_options.stop.stop_requested() || !isDue(*entry, failures))
                continue;
            if (placeLikePods(likePodsAmong(std::span(waiting).subspan(position)))) {
                hasMoved = true;
                continue;
            }
            const std::int64_t before = entry->pods.report.fit;
            const bool hasRemoved = attempt(*entry);
            const bool hasPlaced = entry->pods.report.fit > before;

            hasMoved |= hasRemoved || (hasPlaced && (waiting.size() > 1 || hasSleepers() || entry->pods.rollout));
            if (hasRemoved)
                break;
        }
    }
}

bool SchedulingQueue::isDue(Entry& entry, Failures& failures)
{
    const QueuedPods& pods = entry.pods;
    if (!pods.isWaiting() || (pods.after && pods.after->isWaiting()))
        return false;
    if (entry.isHeldByController)
        return !obstacleToReplacing(*pods.pod, *m_start, *m_cluster.current());
    const std::span<const Relief> reliefs =
        std::span(m_reliefs).subspan(std::exchange(entry.reliefsSeen, m_reliefs.size()));
    if (pods.isReported && !pods.wasTried())
        return true;
    // A rollout that nothing has refused has only paused.
    if (pods.rollout &&
        (pods.report.reasons.empty() || pods.rollout->surplus(*m_cluster.current(), pods.report.fit) > 0))
        return true;

    const bool isEverywhere =
        std::ranges::any_of(reliefs, [&](const Relief& relief) { return relief.helpsEverywhere(*pods.pod); });
    std::set<Atom> nodes;
    for (std::size_t index = 0; !isEverywhere && index < reliefs.size(); ++index)
        nodes.insert(reliefs[index].nodes.begin(), reliefs[index].nodes.end());
    if (!isEverywhere && nodes.empty())
        return false;
    if (pods.origin == QueuedPods::Origin::Submitted || entry.isHeldByAdmission)
        return true;
    if ((entry.sort && failures.sorts.contains(*entry.sort)) ||
        (failures.last && areAlike(*failures.last, *pods.pod, *m_cluster.current())))
        return false;
    if (hasRoomNow(entry, isEverywhere ? nullptr : &nodes))
        return true;
    failures.last = pods.pod.get();
    if (entry.sort)
        failures.sorts.insert(*entry.sort);
    return false;
}

/// Far cheaper than an attempt, which filters every node and explains.
bool SchedulingQueue::hasRoomNow(const Entry& entry, const std::set<Atom>* onlyNodes)
{
    const api::SnapshotPtr now = m_cluster.current();
    if (!m_probe || &m_probe->snapshot() != now.get())
        m_probe.emplace(now, m_options.cache);
    ++m_probes;
    Framework framework(makePodInfo(now, entry.pods.subject, entry.pods.pod, m_options.now), *m_probe, defaultProfile(),
                        m_options.forScheduler());
    if (!framework.podInfo()->blockers.empty())
        return false;
    // One node at a time costs about as much as this many in bulk.
    constexpr std::size_t gainOfBulk = 10;
    std::vector<const NodeInfo*> nodes;
    if (onlyNodes && framework.isNodeLocal()) {
        for (const Atom name : *onlyNodes)
            nodes.push_back(m_probe->findNode(name));
        std::erase(nodes, nullptr);
    } else {
        nodes.resize(m_probe->nodes().size());
        std::iota(nodes.begin(), nodes.end(), m_probe->nodes().data());
    }
    const bool isInBulk = nodes.size() * gainOfBulk > m_probe->nodes().size();
    if (isInBulk)
        framework.filterAllLocally();
    const auto hasRoom = [&](const NodeInfo* node) {
        return isInBulk ? mayFitInBulk(framework, *node) : framework.filter(*node).mayFit();
    };
    return std::ranges::any_of(nodes, hasRoom) ||
           (mayPreempt(entry.pods) && findPreemption(framework, *m_probe, nodes));
}

bool SchedulingQueue::mayPreempt(const QueuedPods& pods) const
{
    if (m_options.scope == Scope::SchedulerOnly || !pods.pod->spec.schedulerName.isEmpty())
        return false;
    // A pod that the scheduler has looked at has preempted already, or found that it cannot.
    return pods.origin != QueuedPods::Origin::Pending ||
           (!awaitsVictims(*pods.pod, *m_cluster.current()) &&
            (m_hasChanges || !pods.pod->extras->refusal || !pods.pod->nominatedNode.isEmpty()));
}

PodInfo SchedulingQueue::nextPodOf(Entry& entry, Atom nominatedNode, Allowance& allowance)
{
    const QueuedPods& pods = entry.pods;
    const api::SnapshotPtr now = m_cluster.current();
    const api::WorkloadKind* controller = api::controllerKindOf(*pods.pod);
    const bool isNumbered =
        pods.subject != pods.pod && controller && controller->pods == api::WorkloadKind::Pods::Numbered;
    // The pod of a lone claim, or of a kind that we do not know, only stands in, and admission never sees it.
    const bool isStandIn = claimSpecOf(pods.subject) || api::objectAs<api::GenericObject>(pods.subject);
    const bool isCreated = pods.origin != QueuedPods::Origin::Pending && m_options.scope != Scope::SchedulerOnly;

    AdmittedPod admitted{isNumbered ? replicaAfter(*pods.pod, pods.report.fit) : pods.pod};
    if (isCreated && !isStandIn && !pods.isAdmitted)
        admitted = pods.origin == QueuedPods::Origin::Replacement ? admitAgain(*admitted.pod, *now)
                                                                  : admit(*admitted.pod, *now);
    const std::optional<Reason> held =
        pods.origin == QueuedPods::Origin::Replacement ? obstacleToReplacing(*pods.pod, *m_start, *now) : std::nullopt;
    entry.isHeldByController = held.has_value();
    if (pods.refusal || held)
        admitted.refusals = {held ? *held : *pods.refusal};
    if (isCreated && !isStandIn) {
        std::vector<UnlistedPods> unlisted;
        for (const Entry* other : m_waiting) {
            if (other != &entry && other->created.count > 0 && other->pods.isWaiting())
                unlisted.push_back(other->created);
        }
        allowance.quota = m_quotas.roomFor(*admitted.pod, *now, unlisted);
        admitted.reads.push_back({api::kind::ResourceQuota, KindRead::Lack::DoubtsFit});
        if (pods.origin == QueuedPods::Origin::Submitted && mayBeAutoscaled(*pods.subject))
            admitted.reads.push_back({api::kind::HorizontalPodAutoscaler, KindRead::Lack::DoubtsFit});
        if (allowance.quota.count == 0 && pods.report.wanted != 0)
            admitted.refusals.push_back(allowance.quota.obstacle);
    } else if (pods.origin == QueuedPods::Origin::Pending && m_options.scope != Scope::SchedulerOnly) {
        if (const Headroom room = m_quotas.roomForClaimsOf(*pods.pod, *now); room.count == 0)
            admitted.refusals.push_back(room.obstacle);
    }
    if (!nominatedNode.isEmpty()) {
        const std::shared_ptr<api::Pod> nominated = editableCopy(*admitted.pod);
        nominated->nominatedNode = nominatedNode;
        admitted.pod = nominated;
    }

    PodInfo podInfo = makePodInfo(now, pods.subject, admitted.pod, m_options.now);
    // What was refused is missing, which need not be said again.
    if (pods.refusal)
        podInfo.blockers.clear();
    podInfo.blockers.insert(podInfo.blockers.begin(), admitted.refusals.begin(), admitted.refusals.end());
    for (const KindRead& read : admitted.reads)
        checkVisibility(podInfo, read);
    entry.created = {admitted.pod, isCreated && admitted.refusals.empty() ? allowance.quota.count : 0};
    return podInfo;
}

bool SchedulingQueue::attempt(Entry& entry)
{
    if (retireOldPods(entry.pods))
        return true;
    if (const std::optional<Gang> gang = Gang::awaitedBy(*entry.pods.pod, m_cluster.current()))
        return attemptTogether(*gang);
    const bool hasRemoved = place(entry, {}, m_preempt);
    noteStart(entry.pods);
    if (entry.pods.origin == QueuedPods::Origin::Replacement)
        forgetGrounds(entry.pods.report);
    return hasRemoved;
}

std::span<SchedulingQueue::Entry* const> SchedulingQueue::likePodsAmong(std::span<Entry* const> entries)
{
    const Entry& first = *entries.front();
    const api::Pod& pod = *first.pods.pod;
    const auto isSharedVolume = [](const api::Volume& volume) { return !volume.claimName({}).empty(); };
    if (!first.sort || !pod.spec.podGroup.empty() || std::ranges::any_of(pod.spec.volumes, isSharedVolume))
        return {};
    const api::SnapshotPtr now = m_cluster.current();
    const auto hasOwnOpenClaims = [&](const api::Pod& other) {
        return std::ranges::all_of(other.claimNames(), [&](const std::string& name) {
            const api::ObjectRef claim{api::kind::ResourceClaim, other.ns, name};
            return now->find(claim) == m_start->find(claim) && now->podsReferringTo(claim).size() == 1;
        });
    };
    const auto end = std::ranges::find_if_not(entries, [&](const Entry* entry) {
        const QueuedPods& pods = entry->pods;
        return entry->sort == first.sort && !pods.isReported && pods.isWaiting() && !pods.wasTried() &&
               haveLikeLabels(pod, *pods.pod, *now) && hasOwnOpenClaims(*pods.pod);
    });
    return {entries.begin(), end};
}

/// A Job's thousand pods then cost one filtering of the nodes.
bool SchedulingQueue::placeLikePods(std::span<Entry* const> entries)
{
    if (entries.size() < 2)
        return false;
    Entry& first = *entries.front();
    Allowance allowance;
    PodInfo podInfo = nextPodOf(first, {}, allowance);
    // A quota that counts claims still to be made has to be asked for each pod.
    if (!podInfo.blockers.empty() ||
        m_quotas.roomForClaimsOf(*first.pods.pod, *podInfo.snapshot).count != allowance.quota.count)
        return false;
    for (PodClaim& claim : podInfo.claims)
        claim.sharing = PodClaim::Sharing::OnePerPod;
    const api::SnapshotPtr now = podInfo.snapshot;
    WorkloadReport together{.workload = first.pods.report.workload, .wanted = std::ssize(entries)};
    m_order.beginAttempt(first.number, *first.pods.pod, first.sort);
    assess(together, std::move(podInfo), allowance, m_order, m_options.forTrial(m_options.scope), {});

    for (std::int64_t index = 0; index < together.fit; ++index) {
        QueuedPods& pods = entries[index]->pods;
        const bool isInDoubt = index >= together.fit - together.inDoubt;
        pods.report = {.workload = pods.report.workload,
                       .verdict = isInDoubt ? Verdict::Unknown : Verdict::Fits,
                       .fit = 1,
                       .inDoubt = isInDoubt ? 1 : 0,
                       .doubts = isInDoubt ? together.doubts : std::vector<Reason>(),
                       .placements = {together.placements[index]},
                       .podInfo =
                           std::make_shared<const PodInfo>(makePodInfo(now, pods.subject, pods.pod, m_options.now))};
        m_cluster.bind(pods.report.podInfo, pods.report.placements);
        noteStart(pods);
    }
    return together.fit > 0;
}

std::optional<Warning> SchedulingQueue::raceWithPredecessors(const QueuedPods& pods)
{
    // The other controllers wait until a pod is gone before they make its successor.
    const api::WorkloadKind* controller = api::controllerKindOf(*pods.pod);
    if (!controller || controller->pods == api::WorkloadKind::Pods::Numbered ||
        controller->pods == api::WorkloadKind::Pods::OnePerNode || !mayPreempt(pods))
        return std::nullopt;
    const api::SnapshotPtr now = m_cluster.current();
    const api::PodPtr pod =
        pods.isAdmitted || pods.origin == QueuedPods::Origin::Replacement ? pods.pod : admit(*pods.pod, *now).pod;
    if (std::ranges::none_of(m_options.cache->nodesOf(now).entries->rows,
                             [&](const api::NodeEntry* node) { return node->lowestPriority < pod->priority(); }))
        return std::nullopt;

    ClusterState state(now, m_options.cache);
    Placer placer(makePodInfo(now, pods.subject, pod, m_options.now), state, defaultProfile(),
                  m_options.forScheduler());
    std::int64_t missing = countToCreate(pods);
    while (missing > 0 && placer.placeAnywhere())
        --missing;
    if (missing == 0 || !placer.findPreemption(nullptr, {}))
        return std::nullopt;
    return Warning{"VictimsRandom",
                   Phrase(QT_TRANSLATE_NOOP("Phrase", "Pods keep their room while they end, so those that replace "
                                                      "them may preempt pods that are not shown here."))};
}

bool SchedulingQueue::retireOldPods(QueuedPods& pods)
{
    if (!pods.rollout)
        return false;
    const api::SnapshotPtr now = m_cluster.current();
    const std::vector<const api::Pod*> retired = pods.rollout->podsToRetire(
        *now, pods.report.fit, [this](std::size_t ways) { return m_order.chooseAmong(ways); });
    if (retired.empty())
        return false;
    // With all the old pods still there, the first time is the worst.
    if (pods.rollout->remaining(*now).size() == pods.rollout->oldPods.size()) {
        if (std::optional<Warning> race = raceWithPredecessors(pods))
            addOnce(pods.report.warnings, std::move(*race));
    }
    for (const api::Pod* pod : retired)
        withdraw(pod->ref());
    m_cluster.removePods(retired);
    pods.report.reasons.clear();
    return true;
}

bool SchedulingQueue::place(Entry& entry, const Gang::Way& way, const Preempt& preempt)
{
    QueuedPods& pods = entry.pods;
    WorkloadReport& report = pods.report;
    const Options options = pods.origin == QueuedPods::Origin::Submitted && pods.isReported
                                ? m_options
                                : m_options.forTrial(m_options.scope);
    bool hasRemoved = false;
    std::vector<api::PodPtr> victims;
    for (Atom nominatedNode; !m_options.stop.stop_requested();) {
        Allowance allowance{.mayPreempt = way.mayPreempt && mayPreempt(pods), .ending = victims};
        if (pods.rollout && pods.rollout->isPerNode)
            allowance.superseded = {pods.rollout->oldPods.begin(), pods.rollout->oldPods.end()};
        else if (pods.rollout)
            allowance.pods = pods.rollout->newPodsAllowed(*m_cluster.current());
        m_order.beginAttempt(entry.number, *pods.pod,
                             hasRemoved || !pods.pod->spec.podGroup.empty() ? std::nullopt : entry.sort);
        PodInfo podInfo = nextPodOf(entry, nominatedNode, allowance);
        podInfo.groupDomain = way.domain;
        // A workload's report gives the reasons of the first of its batches that fails, and fixes are dear to try.
        const auto hasFailedFirst = [&](const Entry* other) {
            return other->pods.subject == pods.subject && other->number < entry.number && other->pods.wasTried() &&
                   other->pods.report.verdict == Verdict::Unschedulable;
        };
        const bool explains = pods.isReported && (pods.origin != QueuedPods::Origin::Submitted ||
                                                  std::ranges::none_of(m_waiting, hasFailedFirst));
        Attempt outcome =
            assess(report, std::move(podInfo), allowance, m_order, options, explains ? m_explain : Explainer());
        const std::int64_t placed = std::ssize(outcome.placements);
        if (!pods.endsFirst || report.fit < report.wanted)
            m_cluster.bind(outcome.podInfo, std::move(outcome.placements));

        if (outcome.preemption) {
            nominatedNode = outcome.preemption->node;
            if (report.wanted - report.fit > 1)
                addOnce(report.warnings,
                        {"VictimsRandom",
                         Phrase(QT_TRANSLATE_NOOP("Phrase", "Several replicas preempt at the same time, so more or "
                                                            "other pods may be evicted than these."))});
            preempt(outcome.preemption->victims);
            std::ranges::copy(outcome.preemption->victims, std::back_inserter(victims));
        } else if (const api::ResourceClaim* claim = claimToReallocate(report)) {
            addOnce(
                report.warnings,
                {"ClaimReallocated",
                 Phrase(QT_TRANSLATE_NOOP("Phrase", "Claim %1 has devices where the pod cannot go and no pod uses "
                                                    "them, so the scheduler will release them and allocate it again."),
                        claim->name)});
            m_cluster.deallocate(*claim);
        } else {
            const std::int64_t unplaced =
                report.wanted == maxReplicas ? 0 : std::min(report.wanted, allowance.pods) - report.fit;
            entry.created.count = std::max<std::int64_t>(std::min(entry.created.count - placed, unplaced), 0);
            entry.isHeldByAdmission = std::ranges::any_of(
                report.reasons, [](const Reason& reason) { return stageOf(reason.code) == Stage::Admission; });
            if (outcome.wasRefusedByNodes && pods.isReported && report.verdict == Verdict::Unschedulable &&
                outcome.podInfo->blockers.empty())
                blameOthers(pods, *outcome.podInfo);

            break;
        }
        hasRemoved = true;
    }
    return hasRemoved;
}

/// In runs of like pods.
std::vector<std::vector<SchedulingQueue::Entry*>> SchedulingQueue::waitingMembersOf(const Gang& gang)
{
    wakeAll();
    sortWaiting();
    const api::SnapshotPtr now = m_cluster.current();
    std::vector<std::vector<Entry*>> runs;
    for (Entry* entry : m_waiting) {
        const QueuedPods& pods = entry->pods;
        if (!gang.includes(*pods.pod) || !pods.isWaiting() || (pods.after && pods.after->isWaiting()))
            continue;
        entry->reliefsSeen = m_reliefs.size();
        if (runs.empty() || !areAlike(*runs.back().front()->pods.pod, *pods.pod, *now))
            runs.emplace_back();
        runs.back().push_back(entry);
    }
    // Unlike pods are placed greedily, in an order that cannot be foreseen.
    m_order.startAnywhere(runs);
    return runs;
}

/// How many of them exist before any runs.
std::int64_t SchedulingQueue::countToCreate(const QueuedPods& pods) const
{
    const auto* workload = api::objectAs<api::Workload>(pods.subject.get());
    const std::int64_t count = pods.isOpenEnded() ? m_options.replicaLimit : pods.report.wanted - pods.report.fit;
    return workload && workload->startsInOrder ? std::min<std::int64_t>(count, 1) : count;
}

std::vector<Gang::Way> SchedulingQueue::waysFor(const Gang& gang, const std::vector<std::vector<Entry*>>& members)
{
    std::vector<Gang::Members> alike;
    std::int64_t total = 0;
    for (const std::vector<Entry*>& run : members) {
        Allowance allowance;
        alike.push_back({nextPodOf(*run.front(), {}, allowance)});
        for (const Entry* entry : run)
            alike.back().count += countToCreate(entry->pods);
        run.front()->created.count = std::min(run.front()->created.count, countToCreate(run.front()->pods));
        total += alike.back().count;
    }
    std::vector<Gang::Way> ways = gang.waysFor(alike, m_options);
    m_order.startAnywhere(ways);
    // A domain that takes only some may win.
    if (ways.size() > 1 && total > gang.lacking())
        m_order.noteDisturbance();
    if (const Entry& first = *members.front().front(); mayPreempt(first.pods))
        std::ranges::copy(gang.waysByPreemption(first.priority), std::back_inserter(ways));
    return ways;
}

std::int64_t SchedulingQueue::placeAll(const std::vector<std::vector<Entry*>>& members, const Gang::Way& way,
                                       std::vector<api::PodPtr>& victims)
{
    const Preempt takeAway = [&](const std::vector<api::PodPtr>& pods) {
        for (const api::PodPtr& pod : pods)
            m_cluster.removePods({victims.emplace_back(pod).get()});
    };
    std::int64_t placed = 0;
    for (const std::vector<Entry*>& run : members) {
        bool isFull = false;
        for (Entry* entry : run) {
            if (isFull && !entry->pods.isReported)
                continue;
            const std::int64_t before = entry->pods.report.fit;
            place(*entry, way, takeAway);
            placed += entry->pods.report.fit - before;
            isFull = entry->pods.isWaiting();
        }
    }
    return placed;
}

bool SchedulingQueue::attemptTogether(const Gang& gang)
{
    const std::vector<std::vector<Entry*>> members = waitingMembersOf(gang);
    const std::vector<Gang::Way> ways = waysFor(gang, members);
    const ClusterModel untouched = m_cluster;
    std::vector<Entry*> entries;
    std::deque<Entry> before;
    std::vector<Gang::Outcome> outcomes;
    std::int64_t existing = 0;
    for (const std::vector<Entry*>& run : members) {
        for (Entry* entry : run) {
            entries.push_back(entry);
            outcomes.push_back({entry->pods.report, before.emplace_back(*entry).pods.report});
            existing += countToCreate(entry->pods);
        }
    }

    std::vector<WorkloadReport> closest;
    const Gang::Way* closestWay = &ways.front();
    std::int64_t mostPlaced = -1;
    for (const Gang::Way& way : ways) {
        std::vector<api::PodPtr> victims;
        const std::int64_t placed = placeAll(members, way, victims);
        if (std::min(placed, existing) >= gang.lacking()) {
            gang.shareDoubts(outcomes);
            for (const Entry* entry : entries)
                noteStart(entry->pods);
            if (!victims.empty())
                m_preempt(victims);
            return true;
        }
        if (placed > mostPlaced) {
            mostPlaced = placed;
            closestWay = &way;
            closest.clear();
            for (const Entry* entry : entries)
                closest.push_back(entry->pods.report);
        }
        m_cluster = untouched;
        for (std::size_t index = 0; index < entries.size(); ++index)
            *entries[index] = before[index];
    }
    for (std::size_t index = 0; index < entries.size(); ++index)
        entries[index]->pods.report = std::move(closest[index]);
    gang.refuse(outcomes, existing, *closestWay);
    return false;
}

void SchedulingQueue::noteStart(const QueuedPods& pods)
{
    if (pods.origin != QueuedPods::Origin::Pending || pods.report.fit == 0)
        return;
    m_goneAhead.push_back(&pods);
    if (m_hasChanges && pods.report.verdict == Verdict::Fits)
        m_started.push_back({pods.pod->key(), pods.report.placements.front().node});
}

void SchedulingQueue::blameOthers(QueuedPods& pods, const PodInfo& podInfo)
{
    if (!pods.rollout && m_goneAhead.empty())
        return;
    const api::SnapshotPtr now = m_cluster.current();
    std::vector<Cause>& reasons = pods.report.reasons;
    if (pods.rollout && !nodeWithRoomWithout(pods.rollout->remaining(*now), podInfo).isEmpty()) {
        reasons.insert(reasons.begin(), blockedRollout(pods.subject->ref(), pods.rollout->isPerNode));
        return;
    }

    std::vector<const api::Pod*> ahead;
    for (const QueuedPods* other : m_goneAhead) {
        if (const auto* pod = now->find<api::Pod>(other->pod->ns, other->pod->name))
            ahead.push_back(pod);
    }
    const Atom node = nodeWithRoomWithout(ahead, podInfo);
    if (node.isEmpty())
        return;
    const auto isElsewhere = [&](const api::Pod* pod) { return pod->spec.nodeName != node; };
    if (!std::ranges::all_of(ahead, isElsewhere))
        std::erase_if(ahead, isElsewhere);
    Reason reason{ReasonCode::BehindOtherPods};
    std::vector<std::string> names;
    std::optional<Reason> doubt;
    for (const api::Pod* pod : ahead) {
        names.push_back(pod->key().toString());
        reason.subjects.push_back(pod->ref());
        if (const WorkloadReport& theirs = findPending(pod->key())->report; !theirs.doubts.empty())
            doubt = {theirs.doubts.front().code,
                     Phrase(QT_TRANSLATE_NOOP("Phrase", "Whether pod %1 is placed first is not known: %2"),
                            names.back(), theirs.doubts.front().message)};
    }
    reason.message =
        Phrase(QT_TRANSLATE_NOOP("Phrase",
                                 "It would fit on node %1, but the room goes to what is ahead of it in the queue: %2."),
               node, listOf(names));
    reasons.insert(reasons.begin(), reason);
    if (doubt) {
        reasons.insert(reasons.begin(), *doubt);
        pods.report.verdict = Verdict::Unknown;
    }
}

Atom SchedulingQueue::nodeWithRoomWithout(const std::vector<const api::Pod*>& gone, const PodInfo& podInfo)
{
    if (gone.empty())
        return {};
    ClusterModel without(m_cluster.current());
    without.removePods(gone);
    ClusterState state(without.current(), m_options.cache);
    Framework framework(makePodInfo(without.current(), podInfo.subject, podInfo.pod, m_options.now), state,
                        defaultProfile(), m_options.forScheduler());
    framework.filterAllLocally();
    const auto found =
        std::ranges::find_if(state.nodes(), [&](const NodeInfo& node) { return mayFitInBulk(framework, node); });
    return found != state.nodes().end() ? found->name() : Atom();
}

} // namespace claimboard::engine
