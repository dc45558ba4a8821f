#include "api/ownership.h"

#include <algorithm>

namespace claimboard::api {

namespace {

std::optional<ObjectRef> parentByName(const ObjectRef& child, const Labels& podLabels)
{
    for (const WorkloadKind& parent : workloadKinds()) {
        if (std::optional<std::string> name =
                parent.child == child.kind ? parent.nameBehind(child.name, podLabels) : std::nullopt)
            return ObjectRef{parent.kind, child.ns, std::move(*name)};
    }
    return std::nullopt;
}

} // namespace

std::vector<ObjectRef> controllersOf(const Object& object, const Snapshot& snapshot)
{
    // A file can hold owners that own each other.
    constexpr std::size_t longestChain = 8;
    std::vector<ObjectRef> chain;
    const Owner* owner = object.controller();
    while (owner && chain.size() < longestChain) {
        const ObjectRef& link = chain.emplace_back(ObjectRef{owner->kind, object.ns, owner->name});
        const ObjectPtr found = snapshot.find(link);
        owner = found ? found->controller() : nullptr;
        if (std::optional<ObjectRef> parent = found ? std::nullopt : parentByName(link, object.labels))
            chain.push_back(std::move(*parent));
    }
    return chain;
}

std::optional<ObjectRef> workloadOf(const Pod& pod, const Snapshot& snapshot)
{
    const std::vector<ObjectRef> chain = controllersOf(pod, snapshot);
    if (chain.empty())
        return std::nullopt;
    return chain[chain.size() > 1 && chain.front().kind == kind::ReplicaSet ? 1 : 0];
}

bool belongsTo(const Pod& pod, const ObjectRef& workload, const Snapshot& snapshot)
{
    return pod.ns == workload.ns && std::ranges::count(controllersOf(pod, snapshot), workload) > 0;
}

const WorkloadKind* controllerKindOf(const Pod& pod)
{
    const Owner* controller = pod.controller();
    return controller ? findWorkloadKind(controller->kind) : nullptr;
}

bool staysWithNode(const Pod& pod)
{
    if (const WorkloadKind* known = controllerKindOf(pod))
        return known->pods == WorkloadKind::Pods::OnePerNode;
    return pod.controller() && pod.controller()->kind == kind::Node;
}

std::vector<const Pod*> podsOf(const ObjectRef& object, const Snapshot& snapshot)
{
    std::vector<const Pod*> pods = snapshot.podsReferringTo(object);
    const WorkloadKind* known = findWorkloadKind(object.kind);
    if (!known || known->child.isEmpty())
        return pods;
    for (const std::string& child : snapshot.namesReferredTo(known->child, object.ns)) {
        const std::vector<const Pod*> ofChild = snapshot.podsReferringTo({known->child, object.ns, child});
        if (belongsTo(*ofChild.front(), object, snapshot))
            pods.insert(pods.end(), ofChild.begin(), ofChild.end());
    }
    std::ranges::sort(pods, {}, &Pod::name);
    return pods;
}

} // namespace claimboard::api
