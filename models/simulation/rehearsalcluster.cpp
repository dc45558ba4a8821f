// The changes of a Rehearsal that alter the cluster itself.

#include "simulation/rehearsal.h"

#include "api/ownership.h"
#include "base/text.h"
#include "simulation/nodecopies.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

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

} // namespace

Result<> Rehearsal::perform(const Remove& change)
{
    const api::SnapshotPtr snapshot = current();
    const api::ObjectRef& ref = change.object;
    const api::ObjectPtr object = snapshot->find(ref);
    std::vector<const api::Pod*> pods = podsOf(ref, *snapshot);
    // A Job, say, is known only through its pods.
    if (!object && pods.empty())
        return notFound(ref, *snapshot);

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

void Rehearsal::removeNode(const api::NodeEntry& node)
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

Result<> Rehearsal::setCordoned(Atom name, bool isCordoned)
{
    const auto* existing = current()->find<api::Node>({}, name);
    if (!existing)
        return notFound(nodeRef(name), *current());
    const std::shared_ptr<api::Node> node = editableCopy(*existing);
    node->isCordoned = isCordoned;
    std::erase_if(node->taints,
                  [](const api::Taint& taint) { return taint.key == "node.kubernetes.io/unschedulable"; });
    m_cluster.put(node);
    return {};
}

Result<> Rehearsal::perform(const Cordon& change)
{
    return setCordoned(change.node, true);
}

Result<> Rehearsal::perform(const Uncordon& change)
{
    return setCordoned(change.node, false);
}

Result<> Rehearsal::perform(const Drain& change)
{
    if (Result<> cordoned = setCordoned(change.node, true); !cordoned)
        return cordoned;
    const api::SnapshotPtr snapshot = current();
    evict(podsOn(*snapshot->findNode(change.node), false));
    return {};
}

Result<> Rehearsal::perform(const TaintDevices& change)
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

Result<> Rehearsal::perform(const AddNodes& change)
{
    const api::SnapshotPtr snapshot = current();
    const api::NodeEntry* original = snapshot->findNode(change.like);
    if (!original || !original->node)
        return notFound(nodeRef(change.like), *snapshot);
    if (change.count < 0 || change.count > mostAddedNodes)
        return Error::badInput(tr("Between 0 and %1 nodes can be added at once.").arg(mostAddedNodes));
    addCopiesOfNode(m_cluster, *original, change.count);
    return {};
}

} // namespace claimboard::engine
