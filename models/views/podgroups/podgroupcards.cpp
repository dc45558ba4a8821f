#include "views/podgroups/podgroupcards.h"
#include "api/workloads/podgroup.h"
#include "base/text.h"
#include "views/kinds/objectcells.h"

#include "views/devices/statuscards.h"
#include <algorithm>

namespace claimboard::views::cards {

namespace {

/// A link to the one claim, or the names of several.
Cell memberClaimsCell(const api::PodGroup& group, const api::Pod& pod, bool areShared)
{
    std::vector<std::string> names;
    for (const api::ClaimEntry& entry : pod.spec.claims) {
        if ((api::groupEntryLike(&group, entry) != nullptr) == areShared && !entry.resolvedName().empty())
            names.push_back(entry.resolvedName());
    }
    return names.size() == 1 ? Cell::link({api::kind::ResourceClaim, pod.ns, names.front()})
                             : Cell::plain(join(names, ", "));
}

} // namespace

CardContent podGroupStatus(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* group = api::objectAs<api::PodGroup>(&object);
    if (!group)
        return {};
    std::vector<const api::Pod*> members = snapshot.podsReferringTo(group->ref());
    std::erase_if(members, [](const api::Pod* pod) { return pod->isFinished(); });

    CardContent card{CardContent::tr("Status")};
    card.addFact(CardContent::tr("Policy"),
                 Cell::plain(group->minCount > 0 ? CardContent::tr("Gang of at least %n pod(s)", nullptr,
                                                                   static_cast<int>(group->minCount))
                                                 : CardContent::tr("Each pod is scheduled by itself")));
    card.addFact(CardContent::tr("Members"), Cell::plain(CardContent::tr("%1 of %2 scheduled")
                                                             .arg(std::ranges::count_if(members, &api::Pod::isBound))
                                                             .arg(members.size())));
    for (const api::StatusCondition& condition : group->conditions)
        card.addFact(toQString(condition.type), conditionCell(condition));

    const auto missing = static_cast<int>(group->minCount - std::ssize(members));
    if (missing > 0 && !snapshot.mayLack(api::kind::Pod) && std::ranges::any_of(members, &api::Pod::isWaitingForNode))
        card.note = CardContent::tr("The gang waits for %n more pod(s) to be created.", nullptr, missing);
    else if (!group->claims.empty())
        card.note = CardContent::tr("The group holds its claims for all its members, and until it is deleted.");
    return card;
}

CardContent podGroupMembers(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* group = api::objectAs<api::PodGroup>(&object);
    if (!group)
        return {};
    CardContent card{CardContent::tr("Members"),
                     {},
                     {CardContent::tr("Pod"), CardContent::tr("State"), CardContent::tr("Node"),
                      CardContent::tr("Shared Claims"), CardContent::tr("Own Claims")}};
    card.list(snapshot.podsReferringTo(group->ref()), [group](const api::Pod* pod) -> CellRow {
        return {Cell::link(pod->ref()), cells::podState(*pod), cells::podNode(*pod),
                memberClaimsCell(*group, *pod, true), memberClaimsCell(*group, *pod, false)};
    });
    card.explainGaps(snapshot, api::kind::Pod, CardContent::tr("No pod names this group."));
    return card;
}

} // namespace claimboard::views::cards
