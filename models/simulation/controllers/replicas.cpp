#include "simulation/controllers/replicas.h"

#include "api/ownership.h"
#include "base/text.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>

namespace claimboard::engine {

std::vector<const api::Pod*> replicasOf(const api::Workload& workload, const api::Snapshot& snapshot)
{
    std::vector<const api::Pod*> pods = api::podsOf(workload.ref(), snapshot);
    std::erase_if(pods, [](const api::Pod* pod) { return pod->isFinished() || pod->deleted != 0; });
    if (workload.traits().pods == api::WorkloadKind::Pods::Numbered) {
        std::ranges::stable_sort(pods, {}, [](const api::Pod* pod) { return ordinalOf(*pod); });
        return pods;
    }

    // A ReplicaSet also weighs what its pods cost to delete, and thins out the nodes that have most of them.
    const bool isReplicaSet = workload.traits().pods == api::WorkloadKind::Pods::Interchangeable;
    std::unordered_map<Atom, int> podsOnNode;
    for (const api::Pod* pod : pods)
        ++podsOnNode[pod->spec.nodeName];
    std::ranges::stable_sort(pods, {}, [&](const api::Pod* pod) {
        return std::tuple(!pod->isBound(), pod->phase == api::Pod::Phase::Pending,
                          pod->phase == api::Pod::Phase::Unknown, !pod->isReady,
                          isReplicaSet ? -std::int64_t{pod->deletionCost} : 0,
                          isReplicaSet ? podsOnNode[pod->spec.nodeName] : 0, pod->created);
    });
    return pods;
}

std::int64_t ordinalOf(const api::Object& object)
{
    bool isNumber = false;
    const int ordinal = toQString(object.name).section(u'-', -1).toInt(&isNumber);
    return isNumber ? ordinal : -1;
}

bool isRecreated(const api::Pod& pod)
{
    return pod.controller() && pod.controller()->kind != api::kind::Node;
}

bool isReplacedAlready(const api::Pod& pod)
{
    const api::WorkloadKind* controller = api::controllerKindOf(pod);
    return pod.deleted != 0 && !(controller && controller->pods == api::WorkloadKind::Pods::Numbered);
}

} // namespace claimboard::engine
