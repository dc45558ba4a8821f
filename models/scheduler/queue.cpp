#include "scheduler/queue.h"

#include "api/codec/encode.h"
#include "api/ownership.h"
#include "api/resource/digest.h"
#include "manifest/json/json.h"

#include <algorithm>
#include <map>

namespace claimboard::engine {

namespace {

/// The claim behind an entry, if it is still to be allocated.
const api::ResourceClaim* openClaimOf(const api::Pod& pod, const api::ClaimEntry& entry, const api::Snapshot& snapshot)
{
    const auto* claim = snapshot.find<api::ResourceClaim>(pod.ns, entry.resolvedName());
    return claim && !claim->allocation && claim->deleted == 0 ? claim : nullptr;
}

/// Without the names of the claims that are the pod's alone, and as good as made from a template.
api::PodSpec withOwnClaimsUnnamed(const api::Pod& pod, const api::Snapshot& snapshot)
{
    api::PodSpec spec = pod.spec;
    for (api::ClaimEntry& entry : spec.claims) {
        const api::ResourceClaim* claim = openClaimOf(pod, entry, snapshot);
        if (claim && claim->reservedFor.empty() && snapshot.podsReferringTo(claim->ref()).size() == 1)
            entry.claimName.clear();
    }
    return spec;
}

/// Whether the pod has a claim or a volume of its own that may differ from those of its siblings.
bool hasHistory(const api::Pod& pod, const api::Snapshot& snapshot)
{
    const auto isParticular = [&](const api::ClaimEntry& entry) {
        return !entry.templateName.empty() && !openClaimOf(pod, entry, snapshot);
    };
    return !pod.nominatedNode.isEmpty() || !pod.extras->extendedResourceClaim.empty() ||
           std::ranges::any_of(pod.spec.claims, isParticular) ||
           std::ranges::count(pod.spec.volumes, api::Volume::Kind::Ephemeral, &api::Volume::kind) > 0;
}

} // namespace

std::vector<api::PodPtr> schedulingQueue(const api::Snapshot& snapshot)
{
    std::vector<api::PodPtr> queue;
    for (const auto& [key, pod] : snapshot.pendingPods()) {
        if (pod->isWaitingForNode() && pod->spec.gates.empty())
            queue.push_back(pod);
    }
    std::ranges::stable_sort(
        queue, {}, [](const api::PodPtr& pod) { return std::pair(-std::int64_t{pod->priority()}, pod->created); });
    return queue;
}

PendingPods::PendingPods(const api::Snapshot& snapshot)
    : queue(schedulingQueue(snapshot))
{
    std::vector<const api::Pod*> pods;
    std::ranges::transform(queue, std::back_inserter(pods), [](const api::PodPtr& pod) { return pod.get(); });
    firstLike = firstLikeEach(pods, snapshot);
    for (std::size_t position = 0; position < queue.size(); ++position) {
        sorts += firstLike[position] == position ? 1 : 0;
        m_positions.emplace(queue[position].get(), position);
        if (!queue[position]->extras->refusal)
            unrefused.push_back(position);
        if (needsOtherPods(queue[position]->spec))
            needingOthers.push_back(position);
    }
}

std::optional<std::size_t> PendingPods::positionOf(const api::Pod* pod) const
{
    const auto found = m_positions.find(pod);
    return found != m_positions.end() ? std::optional(found->second) : std::nullopt;
}

bool needsOtherPods(const api::PodSpec& spec)
{
    return std::ranges::any_of(spec.spread, &api::SpreadConstraint::isRequired) ||
           std::ranges::any_of(spec.podAffinity,
                               [](const api::PodAffinityTerm& term) { return term.isRequired() && !term.isAnti; });
}

bool areAlike(const api::Pod& first, const api::Pod& second, const api::Snapshot& snapshot)
{
    const api::Owner* controller = first.controller();
    return controller && second.controller() && controller->name == second.controller()->name &&
           askForTheSame(first, second, snapshot);
}

bool askForTheSame(const api::Pod& first, const api::Pod& second, const api::Snapshot& snapshot)
{
    if (first.ns != second.ns || first.nominatedNode != second.nominatedNode)
        return false;
    if (first.spec != second.spec && (first.spec.claims == second.spec.claims ||
                                      withOwnClaimsUnnamed(first, snapshot) != withOwnClaimsUnnamed(second, snapshot)))
        return false;
    return std::ranges::equal(first.spec.claims, second.spec.claims,
                              [&](const api::ClaimEntry& one, const api::ClaimEntry& other) {
                                  if (snapshot.find<api::ResourceClaim>(first.ns, one.resolvedName()) ==
                                      snapshot.find<api::ResourceClaim>(first.ns, other.resolvedName()))
                                      return true;
                                  const api::ResourceClaim* ofFirst = openClaimOf(first, one, snapshot);
                                  const api::ResourceClaim* ofSecond = openClaimOf(second, other, snapshot);
                                  return ofFirst && ofSecond && ofFirst->unknownField == ofSecond->unknownField &&
                                         api::encodeClaimSpec(ofFirst->spec) == api::encodeClaimSpec(ofSecond->spec);
                              });
}

std::uint64_t digestOfAsk(const api::Pod& pod, const api::Snapshot& snapshot)
{
    const std::hash<std::string> hashOf;
    api::Digest digest;
    digest.add(pod.ns).add(pod.spec.demand()).add(pod.spec.nodeAffinity ? pod.spec.nodeAffinity->singleNode() : Atom());
    for (const api::Label& label : pod.spec.nodeSelector)
        digest.add(hashOf(label.value));
    for (const api::Volume& volume : pod.spec.volumes)
        digest.add(hashOf(volume.source));
    for (const api::ClaimEntry& entry : pod.spec.claims) {
        if (const api::ResourceClaim* claim = openClaimOf(pod, entry, snapshot))
            digest.add(hashOf(toJson(api::encodeClaimSpec(claim->spec))));
    }
    return digest.value();
}

bool haveLikeLabels(const api::Pod& first, const api::Pod& second, const api::Snapshot& snapshot)
{
    if (first.labels == second.labels)
        return true;
    if (!first.spec.podAffinity.empty() || !first.spec.spread.empty() || !snapshot.podsWithAffinity().empty())
        return false;
    // The scheduler spreads a pod among those of its Services.
    return std::ranges::all_of(snapshot.allIn<api::Service>(first.ns), [&](const api::Service* service) {
        const auto selector = api::LabelSelector::ofLabels(service->selector);
        return selector.matches(first.labels) == selector.matches(second.labels);
    });
}

std::vector<std::size_t> firstLikeEach(const std::vector<const api::Pod*>& pods, const api::Snapshot& snapshot)
{
    std::vector<std::size_t> firsts;
    std::map<std::pair<std::uint64_t, std::optional<api::ObjectRef>>, std::vector<std::size_t>> specimens;
    for (const api::Pod* pod : pods) {
        const std::size_t own = firsts.emplace_back(firsts.size());
        if (hasHistory(*pod, snapshot))
            continue;
        std::vector<std::size_t>& known = specimens[{digestOfAsk(*pod, snapshot), api::workloadOf(*pod, snapshot)}];
        const auto like = std::ranges::find_if(known, [&](std::size_t other) {
            return haveLikeLabels(*pods[other], *pod, snapshot) && askForTheSame(*pods[other], *pod, snapshot);
        });
        if (like != known.end())
            firsts.back() = *like;
        else
            known.push_back(own);
    }
    return firsts;
}

std::vector<const api::Pod*> boundMembersOf(const api::PodGroup& group, const api::Snapshot& snapshot)
{
    std::vector<const api::Pod*> members = snapshot.podsReferringTo(group.ref());
    std::erase_if(members, [](const api::Pod* pod) { return !pod->occupiesNode() || pod->deleted != 0; });
    return members;
}

} // namespace claimboard::engine
