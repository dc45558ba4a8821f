#include "simulation/controllers/replicas.h"

#include "api/ownership.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::engine {

ScaleDownRank::ScaleDownRank(const std::vector<const api::Pod*>& pods, bool isReplicaSet)
    : m_isReplicaSet(isReplicaSet)
{
    for (const api::Pod* pod : pods)
        m_podsOnNode[pod->spec.nodeName] += isReplicaSet && !pod->isFinished() && pod->deleted == 0 ? 1 : 0;
}

std::tuple<bool, bool, bool, bool, std::int64_t, int> ScaleDownRank::operator()(const api::Pod* pod) const
{
    const auto onNode = m_podsOnNode.find(pod->spec.nodeName);
    return {!pod->isBound(),
            pod->phase == api::Pod::Phase::Pending,
            pod->phase == api::Pod::Phase::Unknown,
            !pod->isReady,
            m_isReplicaSet ? -std::int64_t{pod->deletionCost} : 0,
            onNode != m_podsOnNode.end() ? onNode->second : 0};
}

std::vector<const api::Pod*> replicasOf(const api::Workload& workload, const api::Snapshot& snapshot)
{
    std::vector<const api::Pod*> pods = api::podsOf(workload.ref(), snapshot);
    std::erase_if(pods, [](const api::Pod* pod) { return pod->isFinished() || pod->deleted != 0; });
    if (workload.traits().pods == api::WorkloadKind::Pods::Numbered) {
        std::ranges::stable_sort(pods, {}, [](const api::Pod* pod) { return ordinalOf(*pod); });
        return pods;
    }

    const ScaleDownRank rankOf(pods, workload.traits().pods == api::WorkloadKind::Pods::Interchangeable);
    std::ranges::stable_sort(pods, {}, [&](const api::Pod* pod) { return std::pair(rankOf(pod), pod->created); });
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
