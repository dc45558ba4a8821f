#include "simulation/simulation.h"

#include "api/codec/encode.h"
#include "api/ownership.h"
#include "api/similarnames.h"
#include "base/text.h"
#include "scheduler/visibility.h"
#include "simulation/clustermodel.h"
#include "simulation/controllers/podcreation.h"
#include "simulation/controllers/replicas.h"
#include "simulation/controllers/tainteviction.h"
#include "simulation/nodecopies.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>
#include <set>

namespace claimboard::engine {

namespace {

/// A claim that is in the way, and that the scheduler would take back since no other pod has reserved it.
const api::ResourceClaim* claimToReallocate(const WorkloadReport& report)
{
    if (report.fit > 0 || report.verdict != Verdict::Unschedulable)
        return nullptr;
    for (const NodeAnswer& node : report.nodes) {
        if (node.filterReasons.empty() || node.filterReasons.front().code != ReasonCode::ClaimAllocatedElsewhere)
            continue;
        const PodClaim& ask = report.podInfo->claims[node.filterReasons.front().claim];
        const bool isInUse =
            std::ranges::any_of(report.judgedOn->podsReferringTo(ask.source->ref()),
                                [](const api::Pod* pod) { return pod->isBound() && !pod->isFinished(); });
        if (ask.otherConsumers == 0 && !isInUse)
            return api::objectAs<api::ResourceClaim>(ask.source.get());
    }
    return nullptr;
}

/// The node that comes closest to taking a pod back is often the one that was drained, which tells nobody anything.
Reason reasonElsewhere(const std::vector<Cause>& causes, Atom formerNode)
{
    const auto found = std::ranges::find_if(causes, [&](const Cause& cause) {
        return cause.code != ReasonCode::NodeUnschedulable || cause.node != formerNode;
    });
    if (found != causes.end())
        return *found;
    return {ReasonCode::NodeUnschedulable, Phrase(QT_TRANSLATE_NOOP("Phrase", "No schedulable node can take it."))};
}

std::set<api::ObjectRef> claimsUsedBy(const std::vector<api::ObjectPtr>& objects)
{
    std::set<api::ObjectRef> used;
    for (const api::ObjectPtr& object : objects) {
        for (const api::PodSpec* spec : api::podSpecsOf(*object)) {
            for (const api::ClaimEntry& entry : spec->claims) {
                used.insert({api::kind::ResourceClaim, object->ns, entry.resolvedName()});
                used.insert({api::kind::ResourceClaimTemplate, object->ns, entry.templateName});
            }
        }
    }
    return used;
}

/// A server creates a pod without its status. The claims made for it count only if they were submitted with it.
api::ObjectPtr asCreated(const api::Pod& pod, const api::Snapshot& snapshot)
{
    const std::shared_ptr<api::Pod> created = freshPod(pod);
    created->spec.nodeName = pod.spec.nodeName;
    for (std::size_t index = 0; index < pod.spec.claims.size(); ++index) {
        const std::optional<std::string>& generated = pod.spec.claims[index].generatedName;
        if (generated && snapshot.find<api::ResourceClaim>(pod.ns, *generated))
            created->spec.claims[index].generatedName = generated;
    }
    return created;
}

/// The pod of the cluster that a manifest was saved from, if that is still on the node that the manifest names.
const api::Pod* runningOriginalOf(const api::Object& object, const api::Snapshot& snapshot)
{
    const auto* saved = api::objectAs<api::Pod>(&object);
    const auto* original = saved && saved->isBound() ? snapshot.find<api::Pod>(saved->ns, saved->name) : nullptr;
    return original && original->spec.nodeName == saved->spec.nodeName && !original->isFinished() ? original : nullptr;
}

constexpr std::int64_t mostAddedNodes = 10'000;

api::ObjectRef nodeRef(Atom name)
{
    return {api::kind::Node, {}, name.string()};
}

/// The pods of a node that move when it goes, or those that stay with it.
std::vector<const api::Pod*> podsOn(const api::NodeEntry& node, bool belongToNode)
{
    std::vector<const api::Pod*> pods;
    for (const auto& pod : node.pods) {
        if (staysWithNode(*pod) == belongToNode)
            pods.push_back(pod.get());
    }
    std::ranges::sort(pods, {}, &api::Pod::key);
    return pods;
}

bool namesAnyDevice(const api::DeviceId& pattern, const api::Snapshot& snapshot)
{
    return std::any_of(snapshot.pools().begin(), snapshot.pools().end(), [&](const auto& entry) {
        const api::Pool& pool = *entry.second;
        return (pattern.driver.isEmpty() || pattern.driver == pool.id.driver) &&
               (pattern.pool.isEmpty() || pattern.pool == pool.id.name) &&
               (pattern.name.isEmpty() || pool.findDevice(pattern.name));
    });
}

/// Plays changes through on a copy of a cluster.
class Simulation
{
    Q_DECLARE_TR_FUNCTIONS(Simulation)

public:
    Simulation(api::SnapshotPtr snapshot, Options options, Explainer explain);

    Result<> apply(const Change& change);
    Report finish();

private:
    Result<> perform(const Submit& change);
    Result<> perform(const Remove& change);
    Result<> perform(const Scale& change);
    Result<> perform(const Cordon& change);
    Result<> perform(const Uncordon& change);
    Result<> perform(const Drain& change);
    Result<> perform(const TaintDevices& change);
    Result<> perform(const AddNodes& change);
    Result<> perform(const Retry& change);

    Result<> setCordoned(Atom name, bool isCordoned);
    void store(const api::ObjectPtr& object, bool isUsedBySubmittedPod);
    void removeNode(const api::NodeEntry& node);
    void evict(const std::vector<const api::Pod*>& pods);
    void evictFor(const api::DeviceTaintRule& rule);
    /// Takes back the evictions of the pods that go with an object, since nothing is left to recreate them.
    void forgetEvicted(const api::ObjectRef& gone);
    void warnOfUnseenPods(Phrase message);
    void bringBackEvicted();
    WorkloadReport place(const api::ObjectPtr& subject, std::optional<std::int64_t> replicas, const Options& options);
    WorkloadReport placePods(const api::ObjectPtr& subject, const api::PodPtr& pod, std::int64_t replicas,
                             const Options& options);
    /// The cluster with the last placements in it, which are bound only when something looks at them.
    api::SnapshotPtr current();

    Options m_options;
    Explainer m_explain;
    ClusterModel m_cluster;
    bool m_mayLackPods = false;
    Report m_report;
    std::shared_ptr<const PodInfo> m_unboundQuestion;
    std::vector<Placement> m_unboundPlacements;
    /// The pods that will be recreated, each with its place in Report::evicted.
    std::vector<std::pair<std::size_t, std::shared_ptr<const api::Pod>>> m_returning;
};

Simulation::Simulation(api::SnapshotPtr snapshot, Options options, Explainer explain)
    : m_options(std::move(options))
    , m_explain(std::move(explain))
    , m_cluster(std::move(snapshot))
    , m_mayLackPods(mayLackPods(*m_cluster.current()))
{
    m_cluster.implyNodes();
}

Result<> Simulation::apply(const Change& change)
{
    current();
    return std::visit([this](const auto& alternative) { return perform(alternative); }, change);
}

Report Simulation::finish()
{
    bringBackEvicted();
    if (m_options.keepSnapshot)
        m_report.after = current();
    return std::move(m_report);
}

api::SnapshotPtr Simulation::current()
{
    if (!m_unboundPlacements.empty())
        m_cluster.bind(*m_unboundQuestion, std::exchange(m_unboundPlacements, {}));
    return m_cluster.current();
}

WorkloadReport Simulation::place(const api::ObjectPtr& subject, std::optional<std::int64_t> replicas,
                                 const Options& options)
{
    const auto* workload = api::objectAs<api::Workload>(subject.get());
    if (!workload)
        return placePods(subject, firstPodFor(subject), replicas.value_or(1), options);

    std::optional<WorkloadReport> whole;
    for (const api::PodSet& podSet : workload->podSets) {
        WorkloadReport part = placePods(subject, podOf(*workload, podSet), replicas.value_or(podSet.count), options);
        whole = whole ? combined(std::move(*whole), std::move(part)) : std::move(part);
    }
    return std::move(*whole);
}

WorkloadReport Simulation::placePods(const api::ObjectPtr& subject, const api::PodPtr& pod, std::int64_t replicas,
                                     const Options& options)
{
    const auto attempt = [&] {
        return assess(makePodInfo(current(), subject, pod, options.now), replicas, options, m_explain);
    };
    WorkloadReport report = attempt();
    std::vector<Warning> reallocations;
    while (const api::ResourceClaim* claim = claimToReallocate(report)) {
        reallocations.push_back(
            {"ClaimReallocated",
             Phrase(QT_TRANSLATE_NOOP("Phrase", "Claim %1 has devices where the pod cannot go and no pod uses them, so "
                                                "the scheduler will release them and allocate it again."),
                    claim->name)});
        m_cluster.deallocate(*claim);
        report = attempt();
    }
    report.warnings.insert(report.warnings.end(), reallocations.begin(), reallocations.end());

    m_unboundQuestion = report.podInfo;
    m_unboundPlacements = report.placements;
    return report;
}

void Simulation::evict(const std::vector<const api::Pod*>& pods)
{
    if (m_mayLackPods)
        warnOfUnseenPods(Phrase(
            current()->fileSource()
                ? QT_TRANSLATE_NOOP("Phrase", "The file lacks pods, so more may be evicted than are shown.")
                : QT_TRANSLATE_NOOP("Phrase", "Not all pods can be read, so more may be evicted than are shown.")));
    for (const api::Pod* pod : pods) {
        if (isReplacedAlready(*pod))
            continue;
        if (isRecreated(*pod))
            m_returning.emplace_back(m_report.evicted.size(), freshPod(*pod));
        m_report.evicted.push_back({pod->key(), pod->spec.nodeName});
    }
    m_cluster.removePods(pods);
}

void Simulation::evictFor(const api::DeviceTaintRule& rule)
{
    if (rule.taint.effect != api::TaintEffect::NoExecute)
        return;
    const api::SnapshotPtr snapshot = current();
    // Only its claim says that a pod has the device.
    if (!m_mayLackPods && snapshot->mayLack(api::kind::ResourceClaim))
        warnOfUnseenPods(notVisible(*snapshot, api::kind::ResourceClaim).message);
    std::vector<const api::Pod*> pods;
    std::vector<std::int64_t> delays;
    for (const TaintVictim& victim : victimsOf(rule, *snapshot)) {
        if (isReplacedAlready(*victim.pod))
            continue;
        if (victim.mayBeOverlooked) {
            m_report.warnings.push_back(
                {"EvictionUncertain",
                 Phrase(QT_TRANSLATE_NOOP("Phrase", "Pod %1 has a tainted device through an extended resource. "
                                                    "Kubernetes overlooks such pods, so it may not be evicted."),
                        victim.pod->key().toString())});
            continue;
        }
        pods.push_back(victim.pod);
        delays.push_back(victim.afterSeconds);
    }
    const std::size_t first = m_report.evicted.size();
    evict(pods);
    for (std::size_t index = 0; index < delays.size(); ++index)
        m_report.evicted[first + index].afterSeconds = delays[index];
}

void Simulation::forgetEvicted(const api::ObjectRef& gone)
{
    const api::SnapshotPtr snapshot = current();
    std::size_t forgotten = 0;
    for (const auto& [index, pod] : std::exchange(m_returning, {})) {
        const std::size_t position = index - forgotten;
        const bool goesWithIt = pod->ref() == gone || belongsTo(*pod, gone, *snapshot) ||
                                (gone.kind == api::kind::Namespace && pod->ns == std::string_view(gone.name));
        if (goesWithIt) {
            m_report.evicted.erase(m_report.evicted.begin() + static_cast<std::ptrdiff_t>(position));
            ++forgotten;
        } else {
            m_returning.emplace_back(position, pod);
        }
    }
}

void Simulation::warnOfUnseenPods(Phrase message)
{
    if (std::ranges::find(m_report.warnings, message, &Warning::message) == m_report.warnings.end())
        m_report.warnings.push_back({"PodsNotVisible", std::move(message)});
}

void Simulation::bringBackEvicted()
{
    const Options plain{.now = m_options.now, .stop = m_options.stop, .stepsPerNode = m_options.stepsPerNode};
    for (const auto& [index, pod] : std::exchange(m_returning, {})) {
        if (plain.stop.stop_requested())
            return;
        const WorkloadReport report = place(pod, 1, plain);
        if (report.verdict == Verdict::Fits)
            m_report.evicted[index].returnsTo = report.placements.front().node;
        else
            m_report.evicted[index].reason = reasonElsewhere(report.reasons, m_report.evicted[index].node);
    }
}

Result<> Simulation::perform(const Submit& change)
{
    // Of two objects with one name, the later replaces the earlier.
    std::map<api::ObjectRef, const api::Object*> latest;
    for (const api::ObjectPtr& object : change.objects)
        latest[object->ref()] = object.get();
    std::vector<api::ObjectPtr> objects;
    std::ranges::copy_if(change.objects, std::back_inserter(objects), [&](const api::ObjectPtr& object) {
        return latest[object->ref()] == object.get() || isStillToBeNamed(*object);
    });

    const api::SnapshotPtr before = current();
    // A pod that runs already stays as it is, and so do the claims that came with it.
    std::set<api::ObjectRef> untouched;
    for (const api::ObjectPtr& object : objects) {
        if (const api::Pod* running = runningOriginalOf(*object, *before)) {
            untouched.insert(running->ref());
            for (const std::string& claim : running->claimNames())
                untouched.insert({api::kind::ResourceClaim, running->ns, claim});
            m_report.workloads.push_back(
                reportOnBoundPod(before, api::objectAs<api::Pod>(before->find(running->ref())), m_options.now));
        }
    }
    std::erase_if(objects, [&](const api::ObjectPtr& object) { return untouched.contains(object->ref()); });

    std::vector<const api::Pod*> replaced;
    for (const api::ObjectPtr& object : objects) {
        if (isStillToBeNamed(*object))
            continue;
        forgetEvicted(object->ref());
        if (const auto* pod = api::objectAs<api::Pod>(before->find(object->ref()).get()))
            replaced.push_back(pod);
        else if (api::objectAs<api::Workload>(object.get()))
            std::ranges::copy(api::podsOf(object->ref(), *before), std::back_inserter(replaced));
    }
    m_cluster.removePods(replaced);

    const std::set<api::ObjectRef> used = claimsUsedBy(objects);
    for (const api::ObjectPtr& object : objects)
        store(object, used.contains(object->ref()));
    m_cluster.implyNodes();
    for (const api::ObjectPtr& object : objects) {
        if (const auto* rule = api::objectAs<api::DeviceTaintRule>(object.get()))
            evictFor(*rule);
    }
    bringBackEvicted();

    for (const api::ObjectPtr& object : objects) {
        if (!isPlaceable(*object) || used.contains(object->ref()) || m_options.stop.stop_requested())
            continue;
        const auto* pod = api::objectAs<api::Pod>(object.get());
        api::ObjectPtr subject = object;
        if (pod)
            subject = asCreated(*pod, *current());
        else if (!isStillToBeNamed(*object))
            subject = current()->find(object->ref());
        m_report.workloads.push_back(place(subject, change.replicas, m_options));
    }
    return {};
}

void Simulation::store(const api::ObjectPtr& object, bool isUsedBySubmittedPod)
{
    if (const auto* claim = api::objectAs<api::ResourceClaim>(object.get())) {
        // Applying an unchanged claim again leaves it with the pods that it has.
        const auto* existing = m_cluster.current()->find<api::ResourceClaim>(claim->ns, claim->name);
        const bool isUnchanged = existing && isUsedBySubmittedPod && !existing->reservedFor.empty() &&
                                 api::encodeClaimSpec(existing->spec) == api::encodeClaimSpec(claim->spec);
        if (!isUnchanged)
            m_cluster.deallocate(*claim);
    } else if (const auto* deviceClass = api::objectAs<api::DeviceClass>(object.get())) {
        // Of the classes behind one extended resource the newest counts.
        const std::shared_ptr<api::DeviceClass> created = editableCopy(*deviceClass);
        const api::ObjectPtr existing = m_cluster.current()->find(object->ref());
        created->created = existing ? existing->created : std::max(m_options.now, created->created);
        m_cluster.put(created);
    } else if (!api::objectAs<api::Pod>(object.get())) {
        m_cluster.put(object);
    }
}

Result<> Simulation::perform(const Scale& change)
{
    bringBackEvicted();
    const api::SnapshotPtr snapshot = current();
    const auto existing = api::objectAs<api::Workload>(snapshot->find(change.workload));
    if (!existing)
        return api::notFound(*snapshot, change.workload);
    if (existing->traits().pods == api::WorkloadKind::Pods::OnePerNode || change.replicas < maxReplicas)
        return Error::badInput(
            tr("%1 cannot be scaled to %2.").arg(toQString(existing->name), QString::number(change.replicas)));

    // Those that stay and have no node yet are placed afresh.
    std::vector<const api::Pod*> pods = replicasOf(*existing, *snapshot);
    const auto surplus =
        change.replicas == maxReplicas ? pods.end() : pods.begin() + std::min(std::ssize(pods), change.replicas);
    const auto leaving = std::stable_partition(pods.begin(), surplus, std::mem_fn(&api::Pod::isBound));
    const std::int64_t kept = leaving - pods.begin();
    m_cluster.removePods({leaving, pods.end()});

    WorkloadReport report =
        place(existing, change.replicas == maxReplicas ? maxReplicas : change.replicas - kept, m_options);
    report.wanted = change.replicas;
    report.fit += kept;
    m_report.workloads.push_back(std::move(report));
    return {};
}

Result<> Simulation::perform(const Retry& change)
{
    bringBackEvicted();
    const api::ObjectPtr object = current()->find(change.object);
    if (!object)
        return api::notFound(*current(), change.object);
    const auto* pod = api::objectAs<api::Pod>(object.get());
    const auto* claim = api::objectAs<api::ResourceClaim>(object.get());
    if (!(pod && pod->isWaitingForNode()) && !(claim && !claim->allocation))
        return Error::badInput(
            tr("%1 %2 is not waiting to be placed.").arg(toQString(object->kind), toQString(object->key().toString())));
    m_report.workloads.push_back(place(object, 1, m_options));
    return {};
}

Result<> Simulation::perform(const Remove& change)
{
    const api::SnapshotPtr snapshot = current();
    const api::ObjectRef& ref = change.object;
    const api::ObjectPtr object = snapshot->find(ref);
    std::vector<const api::Pod*> pods = podsOf(ref, *snapshot);
    // A Job, say, is known only through its pods.
    if (!object && pods.empty())
        return api::notFound(*snapshot, ref);

    forgetEvicted(ref);
    if (const auto* pod = api::objectAs<api::Pod>(object.get())) {
        m_cluster.removePods({pod});
    } else if (ref.kind == api::kind::Node) {
        removeNode(*snapshot->findNode(Atom(ref.name)));
    } else if (ref.kind == api::kind::Namespace) {
        pods = snapshot->all<api::Pod>();
        std::erase_if(pods, [&](const api::Pod* one) { return one->ns != std::string_view(ref.name); });
        m_cluster.removePods(pods);
        for (const Atom kind : snapshot->kinds()) {
            const api::Snapshot::Table& table = snapshot->table(kind);
            for (auto entry = table.lowerBound({Atom(ref.name), {}});
                 entry != table.end() && entry->first.ns == std::string_view(ref.name); ++entry)
                m_cluster.remove(entry->second->ref());
        }
    } else if (ref.kind == api::kind::ResourceClaim) {
        // A claim goes only once its pods have.
        std::erase_if(pods, [](const api::Pod* one) { return !one->isBound() || one->isFinished(); });
        evict(pods);
    } else if (ref.kind != api::kind::ResourceClaimTemplate) {
        m_cluster.removePods(pods);
    }

    if (ref.kind == api::kind::PodGroup && object) {
        for (const api::ResourceClaim* claim : snapshot->all<api::ResourceClaim>()) {
            if (claim->ns == ref.ns && claim->reservedFor.size() == 1 && claim->reservedFor.front().is(*object))
                m_cluster.deallocate(*claim);
        }
    }
    m_cluster.remove(ref);
    return {};
}

void Simulation::removeNode(const api::NodeEntry& node)
{
    evict(podsOn(node, false));
    m_cluster.removePods(podsOn(node, true));
    for (const api::PoolPtr& pool : node.pools) {
        for (const auto& slice : pool->slices) {
            if (slice->reach.node == node.name)
                m_cluster.remove(slice->ref());
        }
    }
}

Result<> Simulation::setCordoned(Atom name, bool isCordoned)
{
    const auto* existing = current()->find<api::Node>({}, name);
    if (!existing)
        return api::notFound(*current(), nodeRef(name));
    const std::shared_ptr<api::Node> node = editableCopy(*existing);
    node->isCordoned = isCordoned;
    std::erase_if(node->taints, [](const api::Taint& taint) { return taint.key == api::cordonTaintKey; });
    m_cluster.put(node);
    return {};
}

Result<> Simulation::perform(const Cordon& change)
{
    return setCordoned(change.node, true);
}

Result<> Simulation::perform(const Uncordon& change)
{
    return setCordoned(change.node, false);
}

Result<> Simulation::perform(const Drain& change)
{
    if (Result<> cordoned = setCordoned(change.node, true); !cordoned)
        return cordoned;
    const api::SnapshotPtr snapshot = current();
    evict(podsOn(*snapshot->findNode(change.node), false));
    return {};
}

Result<> Simulation::perform(const TaintDevices& change)
{
    const api::DeviceId& devices = change.devices;
    if (!namesAnyDevice(devices, *current()))
        return Error{.category = Error::Category::NotFound,
                     .message = tr("No slice lists the device %1.").arg(toQString(devices.toString()))};

    const api::Release release = current()->release();
    if (release.gate(api::Feature::DeviceTaints) != api::Gate::On ||
        release.gate(api::Feature::DeviceTaintRules) != api::Gate::On) {
        m_report.warnings.push_back(
            {"FeatureAssumed",
             Phrase(QT_TRANSLATE_NOOP(
                 "Phrase",
                 "This cluster is not known to have device taint rules on. The answer assumes that it has."))});
        m_cluster.enable(api::Feature::DeviceTaints);
        m_cluster.enable(api::Feature::DeviceTaintRules);
    }

    const auto rule = std::make_shared<api::DeviceTaintRule>();
    rule->kind = api::kind::DeviceTaintRule;
    rule->name = concat("what-if ", devices.toString(), " ", change.taint.toString());
    rule->selector = {devices.driver, devices.pool, devices.name};
    rule->taint = change.taint;
    m_cluster.put(rule);
    evictFor(*rule);
    return {};
}

Result<> Simulation::perform(const AddNodes& change)
{
    const api::SnapshotPtr snapshot = current();
    const api::NodeEntry* original = snapshot->findNode(change.like);
    if (!original || !original->node)
        return api::notFound(*snapshot, nodeRef(change.like));
    if (change.count < 0 || change.count > mostAddedNodes)
        return Error::badInput(tr("Between 0 and %1 nodes can be added at once.").arg(mostAddedNodes));
    addCopiesOfNode(m_cluster, *original, change.count);
    return {};
}

} // namespace

Result<Report> simulate(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes, const Options& options,
                        const Explainer& explain)
{
    Simulation simulation(snapshot, options, explain);
    for (const Change& change : changes) {
        if (const Result<> applied = simulation.apply(change); !applied)
            return applied.error();
    }
    Report report = simulation.finish();
    if (options.stop.stop_requested())
        return cancellation();
    return report;
}

Error cancellation()
{
    return {.category = Error::Category::Cancelled, .message = Simulation::tr("Cancelled.")};
}

} // namespace claimboard::engine
