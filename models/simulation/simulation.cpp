#include "simulation/simulation.h"

#include "api/ownership.h"
#include "api/similarnames.h"
#include "base/text.h"
#include "scheduler/queue.h"
#include "simulation/missingpods.h"
#include "simulation/nodecopies.h"
#include "simulation/otherorders.h"
#include "simulation/passedover.h"
#include "simulation/workloadchanges.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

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

std::set<api::ObjectKey> podsRetriedIn(const std::vector<Change>& changes)
{
    std::set<api::ObjectKey> pods;
    for (const Change& change : changes) {
        if (const auto* retry = std::get_if<Retry>(&change); retry && retry->object.kind == api::kind::Pod)
            pods.insert(retry->object.key());
    }
    return pods;
}

ClusterModel withImpliedNodes(api::SnapshotPtr snapshot)
{
    ClusterModel cluster(std::move(snapshot));
    cluster.implyNodes();
    return cluster;
}

/// A report shows no placement, and counts none, that rests on a doubt.
void dropWhatIsInDoubt(WorkloadReport& report)
{
    if (report.inDoubt == 0)
        return;
    report.atMost = report.atMost.value_or(report.fit);
    report.fit = std::max<std::int64_t>(report.fit - report.inDoubt, 0);
    report.placements.resize(std::max<std::int64_t>(std::ssize(report.placements) - report.inDoubt, 0));
    report.inDoubt = 0;
}

/// What no longer counts as fitting comes off the sets that were placed last.
void trimPodSets(WorkloadReport& report)
{
    std::int64_t left = report.fit;
    for (PodSetCount& podSet : report.podSets) {
        podSet.fit = std::min(podSet.fit, left);
        left -= podSet.fit;
    }
}

/// Plays changes through once on a copy of a cluster. It borrows its arguments.
class Simulation
{
    Q_DECLARE_TR_FUNCTIONS(Simulation)

public:
    Simulation(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes, PlacementOrder& order,
               const Options& options, const Explainer& explain);

    Result<Report> run();

private:
    Result<> perform(const Submit& change);
    Result<> perform(const Remove& change);
    Result<> perform(const Scale& change);
    Result<> perform(const Cordon& change);
    Result<> perform(const Uncordon& change);
    Result<> perform(const Drain& change);
    Result<> perform(const Evict& change);
    Result<> perform(const TaintDevices& change);
    Result<> perform(const AddNodes& change);
    Result<> perform(const Retry& change);

    Result<> setCordoned(Atom name, bool isCordoned);
    void removeNode(const api::NodeEntry& node);
    void preempt(const std::vector<api::PodPtr>& victims);
    void settle();

    const std::vector<Change>& m_changes;
    PlacementOrder& m_order;
    const Options& m_options;
    ClusterModel m_cluster;
    SchedulingQueue m_queue;
    Evictions m_evictions;
    WorkloadChanges m_workloads;
    Report m_report;
};

Simulation::Simulation(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes, PlacementOrder& order,
                       const Options& options, const Explainer& explain)
    : m_changes(changes)
    , m_order(order)
    , m_options(options)
    , m_cluster(withImpliedNodes(snapshot))
    , m_queue(m_cluster, order, podsRetriedIn(changes), options, explain,
              [this](const std::vector<api::PodPtr>& victims) { preempt(victims); })
    , m_evictions(m_cluster, m_queue, order)
    , m_workloads(m_cluster, m_queue, m_evictions, options)
{
}

Result<Report> Simulation::run()
{
    if (m_options.scope != Scope::SchedulerOnly)
        queueMissingPods(m_cluster.current(), m_queue);
    settle();
    for (auto change = m_changes.begin(); change != m_changes.end(); ++change) {
        if (!std::holds_alternative<Retry>(*change))
            m_queue.beginChanges();
        if (std::holds_alternative<Drain>(*change) || std::holds_alternative<TaintDevices>(*change) ||
            std::holds_alternative<Remove>(*change) || std::holds_alternative<Evict>(*change))
            m_order.noteDisturbance();
        if (const Result<> done = std::visit([this](const auto& alternative) { return perform(alternative); }, *change);
            !done)
            return done.error();
        // kubectl cordons all the nodes of a drain before it evicts from any.
        const auto next = std::next(change);
        const bool isMidDrain =
            next != m_changes.end() && std::holds_alternative<Drain>(*change) && std::holds_alternative<Drain>(*next);
        m_workloads.askKueueAgain();
        if (!isMidDrain)
            settle();
        m_report.disruptedAfter.push_back(isMidDrain ? 0 : m_evictions.disruptedCount());
    }
    m_report.workloads = m_workloads.takeReports();
    m_report.started = m_queue.started();
    m_report.work = m_order.work();
    m_report.probes = m_queue.probes();
    m_evictions.addTo(m_report);
    // These are about `kubectl drain`, which takes no part in a single eviction.
    if (std::ranges::none_of(m_changes, [](const Change& one) { return std::holds_alternative<Drain>(one); }))
        std::erase_if(m_report.warnings,
                      [](const Warning& one) { return one.code == "DrainNeedsForce" || one.code == "LocalDataLost"; });
    if (m_options.keepSnapshot)
        m_report.after = m_cluster.current();
    return std::move(m_report);
}

void Simulation::settle()
{
    m_evictions.evictWhatBudgetsAllow();
    do {
        m_queue.settle();
    } while (m_evictions.evictWhatBudgetsAllow());
}

void Simulation::preempt(const std::vector<api::PodPtr>& victims)
{
    const api::SnapshotPtr snapshot = m_cluster.current();
    std::vector<const api::Pod*> pods;
    std::ranges::transform(victims, std::back_inserter(pods), [](const api::PodPtr& pod) { return pod.get(); });
    for (const api::PodPtr& victim : victims) {
        const auto* group = snapshot->find<api::PodGroup>(victim->ns, victim->spec.podGroup);
        if (group && group->isPreemptedWhole)
            std::ranges::copy_if(boundMembersOf(*group, *snapshot), std::back_inserter(pods),
                                 [&](const api::Pod* member) { return std::ranges::count(pods, member) == 0; });
    }
    m_evictions.evict(std::move(pods), Eviction::Trigger::Preemption);
}

Result<> Simulation::perform(const Submit& change)
{
    if (std::optional<Warning> passedOver = passedOverAmong(change.objects))
        addOnce(m_report.warnings, std::move(*passedOver));
    const std::vector<api::ObjectPtr> objects = m_workloads.store(change);
    m_workloads.askKueueAgain();
    for (const api::ObjectPtr& object : objects) {
        settle();
        m_workloads.place(object, change);
    }
    return {};
}

Result<> Simulation::perform(const Scale& change)
{
    const api::SnapshotPtr snapshot = m_cluster.current();
    const auto existing = api::objectAs<api::Workload>(snapshot->find(change.workload));
    if (!existing)
        return api::notFound(*snapshot, change.workload);
    if (!existing->scale() || change.replicas < maxReplicas)
        return Error::badInput(
            tr("%1 cannot be scaled to %2.").arg(toQString(existing->name), QString::number(change.replicas)));
    m_workloads.scale(*existing, change.replicas);
    return {};
}

Result<> Simulation::perform(const Retry& change)
{
    if (QueuedPods* pending =
            change.object.kind == api::kind::Pod ? m_queue.findPending(change.object.key()) : nullptr) {
        m_workloads.follow(*pending);
        return {};
    }
    const api::ObjectPtr object = m_cluster.current()->find(change.object);
    if (!object)
        return api::notFound(*m_cluster.current(), change.object);
    if (const auto* claim = api::objectAs<api::ResourceClaim>(object.get()); !claim || claim->allocation)
        return Error::badInput(
            tr("%1 %2 is not waiting to be placed.").arg(toQString(object->kind), toQString(object->key().toString())));
    m_workloads.placeClaim(object);
    return {};
}

Result<> Simulation::perform(const Drain& change)
{
    if (Result<> cordoned = setCordoned(change.node, true); !cordoned)
        return cordoned;
    const api::SnapshotPtr snapshot = m_cluster.current();
    m_evictions.drain(podsOn(*snapshot->findNode(change.node), false));
    return {};
}

Result<> Simulation::perform(const Evict& change)
{
    const api::SnapshotPtr snapshot = m_cluster.current();
    const auto* pod = snapshot->find<api::Pod>(change.pod.ns, change.pod.name);
    if (!pod)
        return api::notFound(*snapshot, {api::kind::Pod, change.pod.ns, change.pod.name});
    if (!pod->occupiesNode())
        return Error::badInput(tr("Pod %1 is not running on a node.").arg(toQString(change.pod.toString())));
    m_evictions.drain({pod});
    return {};
}

Result<> Simulation::perform(const Remove& change)
{
    const api::SnapshotPtr snapshot = m_cluster.current();
    const api::ObjectRef& ref = change.object;
    const api::ObjectPtr object = snapshot->find(ref);
    std::vector<const api::Pod*> pods = podsOf(ref, *snapshot);
    // A Job, say, is known only through its pods.
    if (!object && pods.empty())
        return api::notFound(*snapshot, ref);

    m_evictions.forget(ref);
    m_queue.withdraw(ref);
    if (const auto* pod = api::objectAs<api::Pod>(object.get())) {
        m_cluster.removePods({pod});
    } else if (ref.kind == api::kind::Node) {
        removeNode(*snapshot->findNode(Atom(ref.name)));
    } else if (ref.kind == api::kind::Namespace) {
        pods = snapshot->all<api::Pod>();
        std::erase_if(pods, [&](const api::Pod* one) { return one->ns != std::string_view(ref.name); });
        m_cluster.removePods(pods);
        for (const api::GroupKind kind : snapshot->kinds()) {
            const api::Snapshot::Table& table = snapshot->table(kind);
            for (auto entry = table.lowerBound({Atom(ref.name), {}});
                 entry != table.end() && entry->first.ns == std::string_view(ref.name); ++entry)
                m_cluster.remove(entry->second->ref());
        }
    } else if (ref.kind == api::kind::ResourceClaim) {
        // A claim goes only once its pods have.
        std::erase_if(pods, [](const api::Pod* one) { return !one->occupiesNode(); });
        m_evictions.evict(pods, Eviction::Trigger::Drain);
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
    m_evictions.evict(podsOn(node, false), Eviction::Trigger::Drain);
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
    const auto* existing = m_cluster.current()->find<api::Node>({}, name);
    if (!existing)
        return api::notFound(*m_cluster.current(), nodeRef(name));
    const std::shared_ptr<api::Node> node = editableCopy(*existing);
    node->isCordoned = isCordoned;
    std::erase_if(node->taints.edit(), [](const api::Taint& taint) { return taint.key == api::cordonTaintKey; });
    // The node lifecycle controller adds it, and a spread that honours taints then leaves the node out.
    if (isCordoned)
        node->taints.push_back({api::cordonTaintKey, {}, api::TaintEffect::NoSchedule});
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

Result<> Simulation::perform(const TaintDevices& change)
{
    const api::DeviceId& devices = change.devices;
    if (!namesAnyDevice(devices, *m_cluster.current()))
        return Error{.category = Error::Category::NotFound,
                     .message = tr("No slice lists the device %1.").arg(toQString(devices.toString()))};

    const api::Release release = m_cluster.current()->release();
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
    m_evictions.evictFor(*rule);
    return {};
}

Result<> Simulation::perform(const AddNodes& change)
{
    const api::SnapshotPtr snapshot = m_cluster.current();
    const api::NodeEntry* original = snapshot->findNode(change.like);
    if (!original || !original->node)
        return api::notFound(*snapshot, nodeRef(change.like));
    if (change.count < 0 || change.count > AddNodes::most)
        return Error::badInput(tr("Between 0 and %1 nodes can be added at once.").arg(AddNodes::most));
    addCopiesOfNode(m_cluster, *original, change.count);
    return {};
}

} // namespace

Result<Report> simulate(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes, const Options& given,
                        const Explainer& explain)
{
    const Options options = given.withCache();
    PlacementOrder order;
    Result<Report> report = Simulation(snapshot, changes, order, options, explain).run();
    if (report && order.mayMatter() && options.scope != Scope::SchedulerOnly) {
        const Options plain = options.forTrial(options.scope);
        allowForOtherOrders(*report, order, options.orders, [&](PlacementOrder& other) {
            Result<Report> again = Simulation(snapshot, changes, other, plain, {}).run();
            report->work += other.work();
            report->probes += again ? again->probes : 0;
            return again ? std::optional(*std::move(again)) : std::nullopt;
        });
    }
    if (options.stop.stop_requested())
        return cancellation();
    if (report) {
        std::ranges::for_each(report->workloads, dropWhatIsInDoubt);
        std::ranges::for_each(report->workloads, trimPodSets);
    }
    return report;
}

Error cancellation()
{
    return {.category = Error::Category::Cancelled, .message = Simulation::tr("Cancelled.")};
}

} // namespace claimboard::engine
