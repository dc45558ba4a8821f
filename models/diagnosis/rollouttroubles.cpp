#include "diagnosis/rollouttroubles.h"

#include "api/ownership.h"
#include "diagnosis/trial.h"
#include "scheduler/wording.h"
#include "simulation/controllers/daemonset.h"
#include "simulation/controllers/rollout.h"
#include "simulation/rootcause.h"

#include <algorithm>
#include <map>

namespace claimboard::engine {

namespace {

std::string revisionOfPod(const api::Pod& pod)
{
    static const Atom revisionLabel("controller-revision-hash");
    const std::string* revision = api::findLabel(pod.labels, revisionLabel);
    return revision ? *revision : pod.controller()->name;
}

} // namespace

void blameRollout(WorkloadReport& report, const api::SnapshotPtr& snapshot, const api::Pod& pod, const Options& options)
{
    const std::optional<api::ObjectRef> ref = api::directWorkloadOf(pod, *snapshot);
    const auto workload = ref ? api::objectAs<api::Workload>(snapshot->find(*ref)) : nullptr;
    const bool isPerNode = workload && workload->traits().pods == api::WorkloadKind::Pods::OnePerNode;
    if (!workload || !(workload->traits().surges || isPerNode) || report.verdict != Verdict::Unschedulable ||
        !report.podInfo->blockers.empty())
        return;

    Rollout rollout{{}, workload->update, workload->replicas(), isPerNode};
    std::map<Atom, std::vector<api::ObjectRef>> oldByNode;
    std::int64_t placed = 0;
    for (const api::Pod* sibling : api::podsOf(*ref, *snapshot)) {
        if (!sibling->occupiesNode() || (isPerNode && sibling->spec.nodeName != nodeOfDaemon(pod)))
            continue;
        if (revisionOfPod(*sibling) == revisionOfPod(pod)) {
            placed += sibling->deleted == 0 ? 1 : 0;
        } else if (sibling->deleted != 0) {
            return;
        } else {
            rollout.oldPods.push_back(sibling->key());
            oldByNode[sibling->spec.nodeName].push_back(sibling->ref());
        }
    }
    // New pods that have their nodes will be ready, and then old ones may go.
    if (oldByNode.empty() || (!isPerNode && rollout.surplus(*snapshot, placed) > 0))
        return;

    Trial trial(report, options);
    const auto freed = std::ranges::find_if(oldByNode, [&](const auto& entry) {
        return report.nodes.find(entry.first) && trial.fitsWithout(entry.second, entry.first);
    });
    if (freed == oldByNode.end())
        return;
    Cause cause = blockedRollout(*ref, isPerNode);
    std::vector<std::string> names;
    for (const api::ObjectRef& old : freed->second) {
        names.push_back(old.name);
        cause.subjects.push_back(old);
    }
    cause.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "It would fit on node %1 in place of %2."), freed->first,
                               listOf(names));
    report.reasons.front().fixes.clear();
    report.reasons.insert(report.reasons.begin(), std::move(cause));
    report.verdict = Verdict::Stuck;
}

} // namespace claimboard::engine
