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

bool isCustomWorkload(const ObjectRef& ref)
{
    const WorkloadKind* row = findWorkloadKind(ref.kind);
    return row && row->isCustom;
}

std::optional<ObjectRef> ancestorByLabel(const Object& object)
{
    for (const Label& label : object.labels) {
        const auto rows = workloadKinds();
        if (const auto row = std::ranges::find(rows, label.key.view(), &WorkloadKind::nameLabel);
            row != rows.end() && row->isCustom && row->kind != object.kind)
            return ObjectRef{row->kind, object.ns, label.value};
    }
    return std::nullopt;
}

std::optional<ObjectRef> controllerRefOf(const Object& object)
{
    const Owner* owner = object.controller();
    return owner ? std::optional(ObjectRef{owner->kind, object.ns, owner->name}) : std::nullopt;
}

std::optional<ObjectRef> directWorkloadIn(const std::vector<ObjectRef>& chain)
{
    if (chain.empty())
        return std::nullopt;
    return chain[chain.size() > 1 && chain.front().kind == kind::ReplicaSet ? 1 : 0];
}

} // namespace

std::vector<ObjectRef> controllersOf(const Object& object, const Snapshot& snapshot)
{
    // A file can hold owners that own each other.
    constexpr std::size_t longestChain = 8;
    std::vector<ObjectRef> chain;
    for (std::optional<ObjectRef> link = controllerRefOf(object); link && chain.size() < longestChain;) {
        chain.push_back(*link);
        const ObjectPtr found = snapshot.find(*link);
        link = found ? controllerRefOf(*found) : parentByName(*link, object.labels);
        if (!found && !link && std::ranges::none_of(chain, isCustomWorkload))
            link = ancestorByLabel(object);
    }
    return chain;
}

std::optional<ObjectRef> workloadOf(const Pod& pod, const Snapshot& snapshot)
{
    const std::vector<ObjectRef> chain = controllersOf(pod, snapshot);
    const auto top = std::find_if(chain.rbegin(), chain.rend(), isCustomWorkload);
    return top != chain.rend() ? *top : directWorkloadIn(chain);
}

std::optional<ObjectRef> directWorkloadOf(const Pod& pod, const Snapshot& snapshot)
{
    return directWorkloadIn(controllersOf(pod, snapshot));
}

bool belongsTo(const Pod& pod, const ObjectRef& workload, const Snapshot& snapshot)
{
    return pod.ns == workload.ns && std::ranges::count(controllersOf(pod, snapshot), workload) > 0;
}

bool mayOwnPodsIndirectly(const ObjectRef& object, const Snapshot& snapshot)
{
    // A LeaderWorkerSet's leader owns its workers through a StatefulSet of its own name.
    return object.kind != kind::Pod || snapshot.find({kind::StatefulSet, object.ns, object.name});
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
    if (!known || (known->child.isEmpty() && known->podOwners.empty()))
        return pods;
    for (const GroupKind owner : known->isCustom ? known->podOwners : std::vector{known->child}) {
        for (const std::string& child : snapshot.namesReferredTo(owner, object.ns)) {
            const std::vector<const Pod*> ofChild = snapshot.podsReferringTo({owner, object.ns, child});
            if (belongsTo(*ofChild.front(), object, snapshot))
                pods.insert(pods.end(), ofChild.begin(), ofChild.end());
        }
    }
    std::ranges::sort(pods, {}, &Pod::name);
    return pods;
}

} // namespace claimboard::api
