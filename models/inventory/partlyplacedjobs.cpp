#include "inventory/partlyplacedjobs.h"

#include "api/ownership.h"

#include <algorithm>
#include <map>

namespace claimboard::engine {

namespace {

/// The replicas of a service are of use one by one, so those make no job.
std::optional<api::ObjectRef> jobOf(const api::Pod& pod, const api::Snapshot& snapshot)
{
    const std::vector<api::ObjectRef> owners = api::controllersOf(pod, snapshot);
    if (!owners.empty() && owners.back().kind.group() != api::kind::Deployment.group())
        return owners.back();
    if (!pod.spec.podGroup.empty())
        return api::ObjectRef{api::kind::PodGroup, pod.ns, pod.spec.podGroup};
    return std::nullopt;
}

bool holdsAnyDevice(const api::Pod* pod)
{
    return pod->isBound() && (!pod->claimNames().empty() ||
                              std::ranges::any_of(pod->spec.demand(), [](const api::ResourceList::Entry& entry) {
                                  return api::isExtendedResource(entry.name) && entry.amount > Quantity();
                              }));
}

} // namespace

void findPartlyPlacedJobs(const api::Snapshot& snapshot, std::vector<Finding>& findings)
{
    std::map<api::ObjectRef, const api::Pod*> longestWaiting;
    for (const auto& [key, pod] : snapshot.pendingPods()) {
        const std::optional<api::ObjectRef> job =
            pod->isWaitingForNode() && pod->extras->refusal ? jobOf(*pod, snapshot) : std::nullopt;
        if (!job)
            continue;
        const api::Pod*& longest = longestWaiting[*job];
        if (!longest || pod->created < longest->created)
            longest = pod.get();
    }
    for (const auto& [job, waiting] : longestWaiting) {
        std::vector<const api::Pod*> pods = api::podsOf(job, snapshot);
        std::erase_if(pods, [](const api::Pod* pod) { return pod->isFinished() || pod->deleted != 0; });
        const auto holders = std::ranges::count_if(pods, holdsAnyDevice);
        if (holders == 0)
            continue;
        findings.push_back(
            {.code = FindingCode::PartlyPlaced,
             .subject = job,
             .message = Phrase(
                 QT_TRANSLATE_NOOP(
                     "Phrase",
                     "Only %1 of the %2 pods of %3 %4 have a node, and they hold devices while the others wait."),
                 std::ranges::count_if(pods, &api::Pod::isBound), pods.size(), job.kind, job.name),
             .details = {Phrase(QT_TRANSLATE_NOOP(
                 "Phrase",
                 "If its pods work together, those devices are idle. A gang or a queue starts all of them or none."))},
             .related = {waiting->ref()},
             .since = waiting->created});
    }
}

} // namespace claimboard::engine
