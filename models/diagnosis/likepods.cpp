#include "diagnosis/likepods.h"

#include "api/ownership.h"
#include "scheduler/queue.h"

#include <algorithm>
#include <map>

namespace claimboard::engine {

namespace {

/// Whether the pod has a claim or a volume of its own that may differ from those of its siblings.
bool hasHistory(const api::Pod& pod, const api::Snapshot& snapshot)
{
    const auto isParticular = [&](const api::ClaimEntry& entry) {
        const auto* claim = snapshot.find<api::ResourceClaim>(pod.ns, entry.resolvedName());
        return !entry.templateName.empty() && (!claim || claim->allocation || claim->deleted != 0);
    };
    return !pod.nominatedNode.isEmpty() || !pod.extendedResourceClaim.empty() ||
           std::ranges::any_of(pod.spec.claims, isParticular) ||
           std::ranges::count(pod.spec.volumes, api::Volume::Kind::Ephemeral, &api::Volume::kind) > 0;
}

} // namespace

std::vector<std::size_t> firstLikeEach(const std::vector<const api::Pod*>& pods, const api::Snapshot& snapshot)
{
    std::vector<std::size_t> firsts;
    std::map<std::pair<std::uint64_t, LikenessKey>, std::vector<std::size_t>> specimens;
    for (const api::Pod* pod : pods) {
        const std::size_t own = firsts.emplace_back(firsts.size());
        if (hasHistory(*pod, snapshot))
            continue;
        // Replicas differ in their index labels, which only rules about other pods read.
        const bool doLabelsMatter =
            !pod->spec.podAffinity.empty() || !pod->spec.spread.empty() || !snapshot.podsWithAffinity().empty();
        std::vector<std::size_t>& known = specimens[{digestOfAsk(*pod, snapshot), likenessOf(*pod, {}, snapshot)}];
        const auto like = std::ranges::find_if(known, [&](std::size_t other) {
            return (!doLabelsMatter || pods[other]->labels == pod->labels) &&
                   askForTheSame(*pods[other], *pod, snapshot);
        });
        if (like != known.end())
            firsts.back() = *like;
        else
            known.push_back(own);
    }
    return firsts;
}

LikenessKey likenessOf(const api::Pod& pod, const std::string& words, const api::Snapshot& snapshot)
{
    return {api::workloadOf(pod, snapshot).value_or(api::ObjectRef{api::kind::Pod, pod.ns}), words};
}

void markRepeats(std::vector<WorkloadReport>& reports, const api::Snapshot& snapshot)
{
    std::map<LikenessKey, api::ObjectRef> firsts;
    for (WorkloadReport& report : reports) {
        const auto pod = api::objectAs<api::Pod>(snapshot.find(report.workload));
        if (!pod || report.reasons.empty())
            continue;
        const std::string words = report.reasons.front().message.toString(Language::English).toStdString();
        if (const auto [first, isNew] = firsts.try_emplace(likenessOf(*pod, words, snapshot), pod->ref()); !isNew)
            report.sameAs = first->second;
    }
}

} // namespace claimboard::engine
