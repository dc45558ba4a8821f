#include "simulation/workloadchanges.h"

#include "api/codec/encode.h"
#include "api/computedomains.h"
#include "api/ownership.h"
#include "api/runtimes.h"
#include "simulation/admission/admission.h"
#include "simulation/apply.h"
#include "simulation/controllers/autoscaler.h"
#include "simulation/controllers/operatorpods.h"
#include "simulation/controllers/podcreation.h"
#include "simulation/controllers/replicas.h"
#include "simulation/controllers/statefulset.h"
#include "simulation/kueue/unqueued.h"

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

/// Of two objects with one name, the later replaces the earlier.
std::vector<api::ObjectPtr> latestOfEachName(const std::vector<api::ObjectPtr>& objects)
{
    std::map<api::ObjectRef, const api::Object*> latest;
    for (const api::ObjectPtr& object : objects)
        latest[object->ref()] = object.get();
    std::vector<api::ObjectPtr> kept;
    std::ranges::copy_if(objects, std::back_inserter(kept), [&](const api::ObjectPtr& object) {
        return latest[object->ref()] == object.get() || isStillToBeNamed(*object);
    });
    return kept;
}

std::set<api::ObjectRef> namedByPodsOf(const api::Object& object)
{
    std::set<api::ObjectRef> named;
    for (const api::PodSpec* spec : api::podSpecsOf(object)) {
        for (const api::ClaimEntry& entry : spec->claims) {
            named.insert({api::kind::ResourceClaim, object.ns, entry.resolvedName()});
            named.insert({api::kind::ResourceClaimTemplate, object.ns, entry.templateName});
        }
        for (const api::Volume& volume : spec->volumes)
            named.insert({api::kind::PersistentVolumeClaim, object.ns, volume.claimName(object.name)});
    }
    return named;
}

std::set<api::ObjectRef> namedByPods(const std::vector<api::ObjectPtr>& objects)
{
    std::set<api::ObjectRef> named;
    for (const api::ObjectPtr& object : objects)
        named.merge(namedByPodsOf(*object));
    return named;
}

/// A server creates a pod without its status. The claims made for it count only if they were submitted with it.
std::shared_ptr<api::Pod> asCreated(const api::Pod& pod, const api::Snapshot& snapshot)
{
    std::shared_ptr<api::Pod> created = freshPod(pod);
    created->spec.nodeName = pod.spec.nodeName;
    for (std::size_t index = 0; index < pod.spec.claims.size(); ++index) {
        const std::optional<std::string>& generated = pod.spec.claims[index].generatedName;
        if (generated && snapshot.find<api::ResourceClaim>(pod.ns, *generated))
            created->spec.claims[index].generatedName = generated;
    }
    return created;
}

const DryRun* findDryRun(const std::vector<DryRun>& dryRuns, const api::ObjectRef& object, std::string_view podSet)
{
    const auto found =
        std::ranges::find_if(dryRuns, [&](const DryRun& one) { return one.object == object && one.podSet == podSet; });
    return found != dryRuns.end() ? &*found : nullptr;
}

/// Adds to each set's count what its entries have placed. A workload with one set needs no such list.
std::vector<PodSetCount> withPlacedPods(std::vector<PodSetCount> podSets, const std::vector<QueuedPods*>& entries)
{
    if (podSets.size() < 2)
        return {};
    for (const QueuedPods* pods : entries) {
        const auto* workload = api::objectAs<api::Workload>(pods->subject.get());
        if (const api::PodSet* podSet = workload->podSetOf(*pods->pod))
            podSets[podSet - workload->podSets.data()].fit += pods->report.fit;
    }
    return podSets;
}

Reason refusalBy(const DryRun& dryRun)
{
    return {ReasonCode::AdmissionRefused,
            Phrase(QT_TRANSLATE_NOOP("Phrase", "The server refuses it: %1"), dryRun.refusal)};
}

/// The pod with the spec and the labels that the server gave it. What its controller adds was not sent.
api::PodPtr withDryRun(const api::PodPtr& pod, const DryRun* dryRun)
{
    if (!dryRun || !dryRun->pod)
        return pod;
    const std::shared_ptr<api::Pod> merged = editableCopy(*pod);
    merged->spec = dryRun->pod->spec;
    if (merged->spec.claims == pod->spec.claims)
        merged->spec.claims = pod->spec.claims;
    for (const api::Volume& volume : pod->spec.volumes) {
        if (volume.kind != api::Volume::Kind::PerReplica)
            continue;
        std::erase_if(merged->spec.volumes.edit(), [&](const api::Volume& other) { return other.name == volume.name; });
        merged->spec.volumes.push_back(volume);
    }
    std::ranges::copy(pod->spec.tolerations, std::back_inserter(merged->spec.tolerations));
    for (const api::Label& label : dryRun->pod->labels) {
        if (!api::findLabel(merged->labels, label.key))
            merged->labels.push_back(label);
    }
    for (api::PodAffinityTerm& term : merged->spec.podAffinity.edit()) {
        api::requireLabelsOf(term.selector, term.matchLabelKeys, merged->labels);
        api::requireLabelsOf(term.selector, term.mismatchLabelKeys, merged->labels, api::Requirement::Operator::NotIn);
    }
    return merged;
}

} // namespace

WorkloadChanges::WorkloadChanges(ClusterModel& cluster, SchedulingQueue& queue, Evictions& evictions,
                                 const Options& options)
    : m_cluster(cluster)
    , m_queue(queue)
    , m_evictions(evictions)
    , m_options(options)
    , m_kueue(cluster.current())
{
}

std::vector<api::ObjectPtr> WorkloadChanges::store(const Submit& change)
{
    std::vector<api::ObjectPtr> objects = latestOfEachName(change.objects);
    m_refused.clear();
    // A namespace is there for what the same files put into it, and a runtime for their workloads.
    for (const api::ObjectPtr& object : objects) {
        if (object->kind == api::kind::Namespace || api::isRuntimeKind(object->kind))
            m_cluster.put(object);
    }
    for (api::ObjectPtr& object : objects)
        object = api::completed(object, *m_cluster.current());
    const std::set<api::ObjectRef> used = namedByPods(objects);
    for (const api::ObjectPtr& object : objects) {
        if (std::optional<Reason> refusal = refusalOf(*object, change))
            m_refused.emplace(object->ref(), std::move(*refusal));
        else
            storeOne(object, used.contains(object->ref()), change);
    }
    for (const api::ObjectPtr& object : objects) {
        if (object->kind != api::kind::ComputeDomain)
            continue;
        // What the server refuses of a domain is what keeps the pods that name its template from starting.
        const auto refusal = m_refused.find(object->ref());
        for (const api::ObjectPtr& made : api::templatesMadeFor(*object, *m_cluster.current())) {
            if (refusal != m_refused.end())
                m_refused.emplace(made->ref(), refusal->second);
            else
                m_cluster.put(made);
        }
    }
    m_cluster.implyNodes();
    for (const api::ObjectPtr& object : objects) {
        if (const auto* rule = api::objectAs<api::DeviceTaintRule>(object.get());
            rule && !m_refused.contains(rule->ref()))
            m_evictions.evictFor(*rule);
    }
    std::erase_if(objects, [&](const api::ObjectPtr& object) {
        return used.contains(object->ref()) || !(isPlaceable(*object) || m_refused.contains(object->ref()));
    });
    return objects;
}

std::optional<Reason> WorkloadChanges::refusalOf(const api::Object& object, const Submit& change)
{
    if (m_options.scope == Scope::SchedulerOnly)
        return std::nullopt;
    if (const DryRun* dryRun = findDryRun(change.dryRuns, object.ref(), {}); dryRun && !dryRun->refusal.empty())
        return refusalBy(*dryRun);
    const api::SnapshotPtr now = m_cluster.current();
    const auto* workload = api::objectAs<api::Workload>(&object);
    if (std::optional<Reason> lack = workload ? lackOfHost(*workload, change.objects, *now) : std::nullopt)
        return lack;
    if (const api::ObjectPtr live = isStillToBeNamed(object) ? nullptr : now->find(object.ref())) {
        const auto* pod = api::objectAs<api::Pod>(live.get());
        return change.mode == Submit::Mode::Apply && !(pod && pod->isFinished())
                   ? immutableChangeOf(object, *live, *now)
                   : std::nullopt;
    }
    if (object.kind == api::kind::Pod || !api::findApiKind(object.kind))
        return std::nullopt;
    if (std::optional<Reason> refusal = refusalOfObject(object, *now))
        return refusal;
    const Headroom room = m_queue.quotas().roomForObject(object, *now);
    return room.count == 0 ? std::optional(room.obstacle) : std::nullopt;
}

std::optional<Reason> WorkloadChanges::refusalReaching(const api::Object& subject) const
{
    std::set<api::ObjectRef> concerned = m_refused.empty() ? std::set<api::ObjectRef>() : namedByPodsOf(subject);
    concerned.insert(subject.ref());
    for (const api::ObjectRef& ref : concerned) {
        if (const auto refused = m_refused.find(ref); refused != m_refused.end())
            return refused->second;
    }
    return std::nullopt;
}

void WorkloadChanges::storeOne(const api::ObjectPtr& object, bool isUsedByPod, const Submit& change)
{
    const api::ObjectPtr existing = m_cluster.current()->find(object->ref());
    if (const auto* claim = api::objectAs<api::ResourceClaim>(object.get())) {
        // Applying an unchanged claim again leaves it with the pods that it has.
        const auto* old = api::objectAs<api::ResourceClaim>(existing.get());
        const bool isUnchanged = old && isUsedByPod && !old->reservedFor.empty() &&
                                 (change.mode == Submit::Mode::Apply ||
                                  api::encodeClaimSpec(old->spec) == api::encodeClaimSpec(claim->spec));
        if (!isUnchanged)
            m_cluster.deallocate(*claim);
    } else if (const auto* deviceClass = api::objectAs<api::DeviceClass>(object.get())) {
        // Of the classes behind one extended resource the newest counts.
        const std::shared_ptr<api::DeviceClass> created = editableCopy(*deviceClass);
        created->created = existing ? existing->created : std::max(m_options.now, created->created);
        m_cluster.put(created);
    } else if (const auto* volumeClaim = api::objectAs<api::PersistentVolumeClaim>(object.get())) {
        // One that is there keeps its volume, and a new one comes without its status.
        const std::shared_ptr<api::PersistentVolumeClaim> created = editableCopy(*volumeClaim);
        created->phase = api::PersistentVolumeClaim::Phase::NotCreated;
        if (!existing)
            m_cluster.put(created);
    } else if (api::podSpecsOf(*object).empty()) {
        m_cluster.put(object);
    }
}

void WorkloadChanges::withdraw(const api::ObjectRef& gone)
{
    m_evictions.forget(gone);
    m_queue.withdraw(gone);
}

void WorkloadChanges::place(const api::ObjectPtr& object, const Submit& change)
{
    const std::optional<Reason> refusal = refusalReaching(*object);
    const auto* workload = api::objectAs<api::Workload>(object.get());
    if (const api::PodPtr pod = api::objectAs<api::Pod>(object); pod && !refusal) {
        placePod(pod, change);
    } else if (workload && !refusal) {
        placeWorkload(*workload, change);
    } else {
        const api::ObjectPtr stored =
            refusal || isStillToBeNamed(*object) ? object : m_cluster.current()->find(object->ref());
        const std::int64_t wanted =
            change.replicas.value_or(workload ? std::max<std::int64_t>(workload->replicas(), 1) : 1);
        follow(m_queue.add({.subject = stored,
                            .pod = firstPodFor(stored),
                            .refusal = refusal,
                            .report = {.workload = object->ref(), .wanted = wanted}}));
    }
}

void WorkloadChanges::placePod(const api::PodPtr& pod, const Submit& change)
{
    api::SnapshotPtr now = m_cluster.current();
    const api::PodPtr live = isStillToBeNamed(*pod) ? nullptr : api::objectAs<api::Pod>(now->find(pod->ref()));
    const bool staysAsItIs = live && !live->isFinished() && !change.replicas && change.mode != Submit::Mode::Recreate &&
                             !immutableChangeOf(*pod, *live, *now);
    if (staysAsItIs && live->isBound()) {
        m_followed.push_back({.ready = reportOnBoundPod(now, live, m_options.now)});
        return;
    }
    if (!isStillToBeNamed(*pod))
        withdraw(pod->ref());
    if (live) {
        m_cluster.removePods({live.get()});
        now = m_cluster.current();
    }
    const std::shared_ptr<api::Pod> created = asCreated(*pod, *now);
    const DryRun* dryRun = findDryRun(change.dryRuns, pod->ref(), {});
    const api::PodPtr admitted = withDryRun(created, dryRun);
    Followed& followed = m_followed.emplace_back();
    followed.kueue = askKueue(admitted, {{{}, admitted, change.replicas.value_or(1)}}, false, dryRun);
    followed.kueue.enqueue({},
                           {.subject = admitted,
                            .pod = admitted,
                            .isAdmitted = dryRun && dryRun->pod,
                            .report = {.workload = pod->ref(), .wanted = change.replicas.value_or(1)}},
                           m_queue, followed.entries);
}

void WorkloadChanges::placeWorkload(const api::Workload& applied, const Submit& change)
{
    const api::SnapshotPtr before = m_cluster.current();
    const bool isNew = isStillToBeNamed(applied);
    const auto* live = isNew ? nullptr : api::objectAs<api::Workload>(before->find(applied.ref()).get());
    const std::shared_ptr<api::Workload> workload = editableCopy(applied);
    for (std::size_t index = 0; !isNew && index < workload->podSets.size(); ++index)
        workload->podSets[index].count = countAfterApply(applied, index, *before);
    keepWithinAutoscaler(*workload, change.objects, *before);
    if (change.replicas.value_or(maxReplicas) != maxReplicas)
        workload->scaleTo(*change.replicas);
    if (refuseUncountable(workload, change.replicas))
        return;
    workload->uid = live ? live->uid : api::Uid();
    workload->wasCountApplied = applied.setsCount;
    // A webhook may have chosen its queue.
    if (const DryRun* dryRun = findDryRun(change.dryRuns, applied.ref(), {}); dryRun && dryRun->workload)
        workload->labels = dryRun->workload->labels;

    if (live)
        keepLiveSettings(*workload, *live);

    const bool isMadeAnew = isNew || change.mode == Submit::Mode::Recreate || workload->traits().runsOnSchedule ||
                            (live && immutableChangeOf(applied, *live, *before));
    Update update{isMadeAnew ? Update::Kind::Recreate : kindOfUpdate(*workload, live, change), live};
    if (std::optional<Reason> obstacle =
            update.kind == Update::Kind::OneByOne ? obstacleToUpdate(*workload, *before) : std::nullopt) {
        follow(m_queue.add({.subject = workload,
                            .pod = firstPodFor(workload),
                            .refusal = std::move(obstacle),
                            .report = {.workload = workload->ref(), .wanted = workload->replicas()}}));
    } else {
        if (!isNew)
            withdraw(applied.ref());
        m_cluster.put(workload);
        if (workload->podGroup)
            m_cluster.put(workload->podGroup);
        if (!isNew)
            beginUpdate(update, *workload, change, *before);
        enqueue(workload, change.replicas, update, change.dryRuns);
    }
    // A change is assumed, unless the server would refuse it.
    const std::string_view fixed = workload->traits().immutableField;
    if (live && !isMadeAnew && applied.templateChangeFrom(*live) == api::TemplateChange::Unknown)
        m_followed.back().doubtedVerdict =
            fixed.empty() || fixed == "spec.selector" ? Verdict::Unschedulable : Verdict::Fits;
}

bool WorkloadChanges::refuseUncountable(const std::shared_ptr<const api::Workload>& workload,
                                        std::optional<std::int64_t> replicas)
{
    const std::optional<Reason> obstacle = obstacleToCounting(*workload, replicas == maxReplicas);
    if (obstacle)
        follow(m_queue.add({.subject = workload,
                            .pod = firstPodFor(workload),
                            .refusal = obstacle,
                            .report = {.workload = workload->ref(),
                                       .wanted = replicas == maxReplicas ? maxReplicas : workload->replicas()}}));
    return obstacle.has_value();
}

WorkloadChanges::Update::Kind WorkloadChanges::kindOfUpdate(const api::Workload& applied, const api::Workload* live,
                                                            const Submit& change)
{
    using enum api::WorkloadKind::Pods;
    // Where only its pods can be seen, they are taken to be of an older template.
    if (live && (applied.templateChangeFrom(*live) == api::TemplateChange::None || !applied.replacesPods))
        return Update::Kind::Keep;
    const api::WorkloadKind& traits = applied.traits();
    if (change.replicas == maxReplicas)
        return Update::Kind::Recreate;
    if (live && traits.overlaps)
        return Update::Kind::Beside;
    if (live && traits.pods == Numbered)
        return Update::Kind::OneByOne;
    return traits.surges || (traits.pods == OnePerNode && applied.update.maxSurge(1) > 0) ? Update::Kind::Roll
                                                                                          : Update::Kind::Recreate;
}

/// A Deployment that gets more replicas with a new template first makes them from the old one.
void WorkloadChanges::growOldRevision(const api::Workload& live, std::int64_t replicas)
{
    const api::SnapshotPtr now = m_cluster.current();
    const std::vector<const api::Pod*> pods = replicasOf(live, *now);
    if (pods.empty() || replicas <= live.replicas())
        return;
    const PodBatch batch = podsToCreate(live, live.podSets.front(), replicas - live.replicas(), pods, *now).front();
    QueuedPods& added = m_queue.add({.subject = now->find(live.ref()),
                                     .pod = batch.pod,
                                     .isReported = false,
                                     .report = {.workload = live.ref(), .wanted = batch.count}});
    m_queue.settle();
    // The rollout begins by removing those that found no node.
    added.isWithdrawn = true;
}

/// Removes the pods that go at once, and sorts the others into those that stay and those that a rollout replaces.
void WorkloadChanges::beginUpdate(Update& update, const api::Workload& workload, const Submit& change,
                                  const api::Snapshot& before)
{
    if (update.kind == Update::Kind::Beside)
        return;
    if (update.kind == Update::Kind::Recreate) {
        m_cluster.removePods(api::podsOf(workload.ref(), before));
        return;
    }
    if (update.kind == Update::Kind::Keep) {
        update.keeps = trim(workload, change.replicas.value_or(workload.replicas()));
        return;
    }
    if (workload.traits().surges && update.live)
        growOldRevision(*update.live, workload.replicas());
    Rollout rollout{
        {}, workload.update, workload.replicas(), workload.traits().pods == api::WorkloadKind::Pods::OnePerNode};
    for (const api::Pod* pod :
         workload.traits().surges ? replicasOf(workload, *m_cluster.current()) : trim(workload, workload.replicas())) {
        if (isSparedByUpdate(workload, *pod))
            update.keeps.push_back(pod);
        else
            rollout.oldPods.push_back(pod->key());
    }
    if (!rollout.oldPods.empty())
        update.rollout = std::move(rollout);
}

void WorkloadChanges::scale(const api::Workload& workload, std::int64_t replicas)
{
    const std::shared_ptr<api::Workload> scaled = editableCopy(workload);
    if (replicas != maxReplicas)
        scaled->scaleTo(replicas);
    if (refuseUncountable(scaled, replicas))
        return;
    // It keeps alive the pods that trim() returns and removes.
    const api::SnapshotPtr before = m_cluster.current();
    m_queue.withdraw(workload.ref());
    m_cluster.put(scaled);
    enqueue(scaled, replicas, {.keeps = trim(*scaled, replicas)}, {});
}

/// Removes the pods that are too many, and those without a node, which are placed afresh. Returns the others.
std::vector<const api::Pod*> WorkloadChanges::trim(const api::Workload& workload, std::int64_t replicas)
{
    std::vector<const api::Pod*> pods = replicasOf(workload, *m_cluster.current());
    const bool keepsAll = replicas == maxReplicas || workload.traits().pods == api::WorkloadKind::Pods::OnePerNode;
    auto surplus = keepsAll ? pods.end() : pods.begin() + std::min(std::ssize(pods), replicas);
    if (!keepsAll && workload.traits().isCustom) {
        const std::vector<const api::Pod*> unwanted = surplusOf(workload, pods);
        const std::set<const api::Pod*> going(unwanted.begin(), unwanted.end());
        surplus =
            std::stable_partition(pods.begin(), pods.end(), [&](const api::Pod* pod) { return !going.contains(pod); });
    }
    const auto leaving = std::stable_partition(pods.begin(), surplus, std::mem_fn(&api::Pod::isBound));
    m_cluster.removePods({leaving, pods.end()});
    pods.erase(leaving, pods.end());
    return pods;
}

void WorkloadChanges::enqueue(const std::shared_ptr<const api::Workload>& workload,
                              std::optional<std::int64_t> replicas, const Update& update,
                              const std::vector<DryRun>& dryRuns)
{
    const std::vector<const api::Pod*>& keeps = update.keeps;
    const bool isOneByOne = update.kind == Update::Kind::OneByOne;
    Followed followed{.kueue = askKueue(workload, podsBeforeKueue(*workload, replicas, update),
                                        update.rollout.has_value(), findDryRun(dryRuns, workload->ref(), {}))};
    for (const api::PodSet& podSet : workload->podSets) {
        const std::int64_t staying = std::ssize(workload->podsIn(podSet, keeps));
        const std::int64_t kept = std::min(staying, podSet.count);
        followed.kept += staying;
        followed.podSets.push_back({podSet.name, podSet.count, kept});
        const api::SnapshotPtr now = m_cluster.current();

        for (const PodBatch& batch :
             isOneByOne ? podsOfUpdate(*workload, *update.live, keeps,
                                       update.rollout.value_or(Rollout()).remaining(*now), *now)
                        : podsToCreate(*workload, podSet, replicas == maxReplicas ? maxReplicas : podSet.count - kept,
                                       keeps, *now)) {
            const DryRun* dryRun = batch.isOfOldTemplate ? nullptr : findDryRun(dryRuns, workload->ref(), podSet.name);
            const std::optional<Rollout> step =
                batch.replaces ? std::optional(Rollout{{*batch.replaces}, {.unavailable = {1}}, 1}) : std::nullopt;
            followed.kueue.enqueue(
                podSet.name,
                {.subject = workload,
                 .pod = confinedToDomain(withDryRun(batch.pod, dryRun), podSet),
                 .refusal = dryRun && !dryRun->refusal.empty() ? std::optional(refusalBy(*dryRun)) : std::nullopt,
                 .isAdmitted = dryRun && dryRun->pod,
                 .after =
                     (workload->startsInOrder || step) && !followed.entries.empty() ? followed.entries.back() : nullptr,
                 .rollout = isOneByOne ? step : update.rollout,
                 .report = {.workload = workload->ref(), .wanted = batch.count},
                 .endsFirst = podSet.traits.endsFirst},
                m_queue, followed.entries);
        }
    }
    if (update.kind == Update::Kind::Beside)
        followed.entries.front()->report.warnings.push_back(
            {"UpdateOverlaps",
             Phrase(
                 QT_TRANSLATE_NOOP("Phrase", "The new pods of %1 are judged beside the old, which serve until then."),
                 workload->name)});
    m_followed.push_back(std::move(followed));
}

std::vector<KueueAdmission::Pods> WorkloadChanges::podsBeforeKueue(const api::Workload& workload,
                                                                   std::optional<std::int64_t> replicas,
                                                                   const Update& update)
{
    const api::SnapshotPtr now = m_cluster.current();
    std::vector<KueueAdmission::Pods> pods;
    for (const api::PodSet& podSet : workload.podSets) {
        const std::int64_t kept = std::min(std::ssize(workload.podsIn(podSet, update.keeps)), podSet.count);
        const std::vector<PodBatch> first = podsToCreate(workload, podSet, 1, {}, *now);
        if (!first.empty())
            pods.push_back(
                {podSet.name, first.front().pod, replicas == maxReplicas ? maxReplicas : podSet.count - kept, kept});
    }
    return pods;
}

KueueTicket WorkloadChanges::askKueue(const api::ObjectPtr& subject, std::vector<KueueAdmission::Pods> pods,
                                      bool replacesPods, const DryRun* dryRun)
{
    if (m_options.scope == Scope::SchedulerOnly)
        return {};
    const api::SnapshotPtr now = m_cluster.current();
    const api::ObjectPtr admitted = !dryRun ? nullptr : (dryRun->pod ? dryRun->pod : dryRun->workload);
    KueueDecision decision =
        KueueAdmission::manages(*subject, *now)
            ? m_kueue.decide(*subject, pods, replacesPods, *now)
            : KueueAdmission::decideWithoutQueue(pods, holdForLackOfQueue(*subject, admitted.get(), *now));
    return {std::move(decision), subject, std::move(pods)};
}

void WorkloadChanges::askKueueAgain()
{
    std::vector<Followed*> waiting;
    for (Followed& followed : m_followed) {
        if (!followed.kueue.isWaiting())
            continue;
        waiting.push_back(&followed);
        m_kueue.leaveLine(followed.kueue.subject());
    }
    std::ranges::stable_sort(waiting, std::greater(), [](const Followed* one) { return one->kueue.priority(); });
    for (Followed* followed : waiting)
        followed->kueue.askAgain(m_kueue, *m_cluster.current(), m_queue, followed->entries);
}

void WorkloadChanges::placeClaim(const api::ObjectPtr& claim)
{
    follow(m_queue.add({.subject = claim, .pod = firstPodFor(claim), .report = {.workload = claim->ref()}}));
}

void WorkloadChanges::follow(QueuedPods& pods)
{
    m_followed.push_back({{&pods}});
}

std::vector<WorkloadReport> WorkloadChanges::takeReports()
{
    std::vector<WorkloadReport> reports;
    for (Followed& followed : m_followed) {
        std::optional<WorkloadReport> whole = std::move(followed.ready);
        std::vector<PodSetCount> podSets = withPlacedPods(std::move(followed.podSets), followed.entries);
        for (QueuedPods* pods : followed.entries) {
            if (pods->wasTried())
                whole = whole ? combined(std::move(*whole), std::move(pods->report)) : std::move(pods->report);
            else if (whole)
                whole->wanted = pods->report.wanted == maxReplicas ? maxReplicas : whole->wanted + pods->report.wanted;
        }
        if (!whole)
            continue;
        whole->podSets = std::move(podSets);
        whole->fit += followed.kept;
        whole->wanted += whole->wanted == maxReplicas ? 0 : followed.kept;
        if (whole->wanted == maxReplicas && whole->fit > 0 && whole->verdict == Verdict::Unschedulable)
            whole->verdict = whole->inDoubt > 0 ? Verdict::Unknown : Verdict::Fits;
        if (whole->verdict == followed.doubtedVerdict) {
            whole->verdict = Verdict::Unknown;
            whole->inDoubt = whole->fit;
            whole->reasons.insert(
                whole->reasons.begin(),
                Reason{ReasonCode::NotVisible,
                       Phrase(QT_TRANSLATE_NOOP("Phrase", "The snapshot left out parts of the template of %1, so "
                                                          "whether this changes it is not known."),
                              whole->workload.name)});
        }
        followed.kueue.addWordTo(*whole);
        reports.push_back(std::move(*whole));
    }
    return reports;
}

} // namespace claimboard::engine
