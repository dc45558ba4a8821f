#include "diagnosis/queues/batchgroups.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

bool isRefusalByQueue(const api::BatchGroup::Refusal& refusal)
{
    return refusal.reason == "OverLimit" || refusal.reason == "NonPreemptibleOverQuota" ||
           refusal.reason == "QueueDoesNotExist";
}

} // namespace

BatchGroups::BatchGroups(const api::Snapshot& snapshot)
    : m_snapshot(snapshot)
{
    for (const api::BatchGroup* group : unadmitted()) {
        for (const api::Owner& owner : group->owners)
            m_byOwner[{owner.kind, group->ns, owner.name}] = group;
    }
}

const api::BatchGroup* BatchGroups::groupOf(const api::Object& object) const
{
    const auto* pod = api::objectAs<api::Pod>(&object);
    if (!pod) {
        const auto found = m_byOwner.find(object.ref());
        return found != m_byOwner.end() ? found->second : nullptr;
    }
    if (!pod->isWaitingForNode() || pod->extras->batchGroup.empty() || pod->spec.schedulerName.isEmpty())
        return nullptr;
    for (const api::GroupKind kind : {api::kind::VolcanoPodGroup, api::kind::KaiPodGroup}) {
        if (const api::ObjectPtr group = m_snapshot.find({kind, pod->ns, pod->extras->batchGroup}))
            return api::objectAs<api::BatchGroup>(group.get());
    }
    return nullptr;
}

std::vector<const api::BatchGroup*> BatchGroups::unadmitted() const
{
    std::vector<const api::BatchGroup*> groups = m_snapshot.all<api::BatchGroup>(api::kind::VolcanoPodGroup);
    std::erase_if(groups, [](const api::BatchGroup* group) { return !group->isUnadmitted || group->deleted != 0; });
    return groups;
}

QueueStanding BatchGroups::standingOf(const api::BatchGroup& group) const
{
    const bool isKai = group.kind == api::kind::KaiPodGroup;
    const std::string_view scheduler = isKai ? "KAI" : "Volcano";
    std::vector<api::BatchGroup::Refusal> refusals = group.refusals;
    // Volcano tells of a queue's quota only in an event.
    for (const api::Event* event : m_snapshot.eventsAbout(group.ref())) {
        if (group.isUnadmitted && event->message.find("queue") != std::string::npos &&
            api::isSameObject(event->subject.name, event->subjectUid, group)) {
            refusals.insert(refusals.begin(), {event->reason, event->message});
            break;
        }
    }
    std::stable_partition(refusals.begin(), refusals.end(), isRefusalByQueue);

    QueueObstacle obstacle{Phrase(QT_TRANSLATE_NOOP("Phrase", "It has not said why yet."))};
    for (const api::BatchGroup::Refusal& refusal : refusals) {
        Phrase quote(QT_TRANSLATE_NOOP("Phrase", "Its reason is %1: %2"), refusal.reason, refusal.message);
        if (&refusal == &refusals.front())
            obstacle.message = std::move(quote);
        else
            obstacle.details.push_back(std::move(quote));
    }
    if (!refusals.empty() && refusals.front().reason == "QueueDoesNotExist")
        obstacle.prospect = Prospect::WaitingCannotHelp;

    QueueStanding standing{.keeper = isKai ? Keeper::Kai : Keeper::Volcano,
                           .queue = group.queue.empty() ? "default" : group.queue,
                           .prospect = obstacle.prospect};
    if (!group.isUnadmitted && std::ranges::none_of(refusals, isRefusalByQueue))
        standing.state = refusals.empty() ? QueueStanding::State::Passed : QueueStanding::State::FindsNoNode;
    standing.reason = waitingInQueue(
        Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 has pod group %2 in queue %3."), scheduler, group.name, standing.queue),
        std::move(obstacle));
    return standing;
}

} // namespace claimboard::engine
