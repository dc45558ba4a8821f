#include "api/snapshot.h"

#include <algorithm>
#include <set>

namespace claimboard::api {

namespace {

template <typename T, typename Index>
std::vector<const T*> referrersOf(const Index& index, const ObjectRef& target)
{
    std::vector<const T*> found;
    for (auto entry = index.lowerBound({target, {}}); entry != index.end() && entry->first.first == target; ++entry)
        found.push_back(static_cast<const T*>(entry->second));
    return found;
}

Load nonZeroDemandOf(const Pod& pod)
{
    const Load ofSpec = pod.spec.nonZeroDemand();
    return pod.extras->resized.empty()
               ? ofSpec
               : ofSpec + Load::of(pod.extras->resized) - Load::of(pod.spec.demand(pod.claimCharges));
}

} // namespace

void NodeEntry::addPod(const PodPtr& pod)
{
    pods.push_back(pod);
    const ResourceList usage = pod->usage();
    used += usage;
    requested = requested + Load::of(usage);
    nonZeroRequested = nonZeroRequested + nonZeroDemandOf(*pod);
    lowestPriority = std::min(lowestPriority, pod->priority());
}

void NodeEntry::removePod(const Pod& pod)
{
    const ResourceList usage = pod.usage();
    used -= usage;
    requested = requested - Load::of(usage);
    nonZeroRequested = nonZeroRequested - nonZeroDemandOf(pod);
    pods.erase(std::ranges::find(pods, &pod, [](const PodPtr& one) { return one.get(); }));
}

Coverage Snapshot::coverage(GroupKind kind) const
{
    const auto found = m_coverage.find(kind);
    return found != m_coverage.end() ? found->second : Coverage::Complete;
}

bool Snapshot::mayLack(GroupKind kind) const
{
    const Coverage known = coverage(kind);
    return known != Coverage::Complete && known != Coverage::NotServed;
}

std::vector<GroupKind> Snapshot::kinds() const
{
    std::vector<GroupKind> names;
    for (const auto& [kind, objects] : m_tables) {
        if (!objects.empty())
            names.push_back(kind);
    }
    return names;
}

const Snapshot::Table& Snapshot::table(GroupKind kind) const
{
    static const Table none;
    const auto found = m_tables.find(kind);
    return found != m_tables.end() ? found->second : none;
}

ObjectPtr Snapshot::find(const ObjectRef& ref) const
{
    const ObjectPtr* found = table(ref.kind).find(ref.key());
    return found ? *found : nullptr;
}

const NodeEntry* Snapshot::findNode(Atom name) const
{
    const auto* found = m_nodes.find(name);
    return found ? found->get() : nullptr;
}

const Pool* Snapshot::findPool(const PoolId& id) const
{
    const PoolPtr* found = m_pools.find(id);
    return found ? found->get() : nullptr;
}

std::vector<const Pod*> Snapshot::podsReferringTo(const ObjectRef& target) const
{
    return referrersOf<Pod>(m_referringPods, target);
}

std::vector<std::string> Snapshot::namesReferredTo(GroupKind kind, Atom ns) const
{
    std::vector<std::string> names;
    auto entry = m_referringPods.lowerBound({{kind, ns, {}}, {}});
    while (entry != m_referringPods.end() && entry->first.first.kind == kind && entry->first.first.ns == ns) {
        names.push_back(entry->first.first.name);
        entry = m_referringPods.lowerBound({{kind, ns, names.back() + '\0'}, {}});
    }
    return names;
}

std::vector<const Event*> Snapshot::eventsAbout(const ObjectRef& subject) const
{
    std::vector<const Event*> events = referrersOf<Event>(m_events, subject);
    std::ranges::stable_sort(events, std::greater(), &Event::lastSeen);
    return events;
}

const Event* Snapshot::findEvent(const Object& subject, std::string_view reason) const
{
    for (const Event* event : eventsAbout(subject.ref())) {
        if (event->reason == reason && isSameObject(event->subject.name, event->subjectUid, subject))
            return event;
    }
    return nullptr;
}

std::vector<ObjectChange> Snapshot::changesSince(const Snapshot& before) const
{
    std::set<GroupKind> allKinds;
    for (const Snapshot* snapshot : {this, &before}) {
        for (const auto& entry : snapshot->m_tables)
            allKinds.insert(entry.first);
    }

    std::vector<ObjectChange> changes;
    for (const GroupKind kind : allKinds) {
        table(kind).forEachChangeSince(before.table(kind), [&](const ObjectPtr* old, const ObjectPtr* now) {
            changes.push_back({old ? *old : nullptr, now ? *now : nullptr});
        });
    }
    return changes;
}

} // namespace claimboard::api
