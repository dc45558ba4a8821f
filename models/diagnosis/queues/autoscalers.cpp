#include "diagnosis/queues/autoscalers.h"

namespace claimboard::engine {

namespace {

/// By default both autoscalers give a node up after this long.
constexpr api::Time longestProvisioning = 15 * 60;

bool isFromKarpenter(const api::Event& event)
{
    return event.source.view().starts_with("karpenter");
}

AutoscalerWord nodeRequested(std::string_view autoscaler, const api::Event& event, api::Time now)
{
    if (now != 0 && now - event.lastSeen > longestProvisioning)
        return {false, Phrase(QT_TRANSLATE_NOOP("Phrase", "A node is overdue. At %1, %2 said: %3"),
                              api::formatTime(event.lastSeen), autoscaler, event.message)};
    return {true, Phrase(QT_TRANSLATE_NOOP("Phrase", "A node is on its way. %1 says: %2"), autoscaler, event.message)};
}

AutoscalerWord nodeDeclined(std::string_view autoscaler, const api::Event& event)
{
    return {false,
            Phrase(QT_TRANSLATE_NOOP("Phrase", "No node is on its way. %1 says: %2"), autoscaler, event.message)};
}

} // namespace

std::optional<AutoscalerWord> autoscalerWordOn(const api::Pod& pod, const api::Snapshot& snapshot, api::Time now)
{
    constexpr std::string_view clusterAutoscaler = "Cluster Autoscaler";
    constexpr std::string_view karpenter = "Karpenter";
    for (const api::Event* event : snapshot.eventsAbout(pod.ref())) {
        if (!api::isSameObject(event->subject.name, event->subjectUid, pod))
            continue;
        if (event->reason == "TriggeredScaleUp")
            return nodeRequested(clusterAutoscaler, *event, now);
        if (event->reason == "NotTriggerScaleUp" || event->reason == "FailedScaleUp")
            return nodeDeclined(clusterAutoscaler, *event);
        if (!isFromKarpenter(*event))
            continue;
        if (event->reason == "FailedScheduling")
            return nodeDeclined(karpenter, *event);
        if (event->reason != "Nominated")
            continue;
        // It also nominates nodes that are ready, on which it believes the pod to fit.
        constexpr std::string_view prefix = " node/";
        const std::size_t named = event->message.find(prefix);
        const auto* node = named == std::string::npos
                               ? nullptr
                               : snapshot.find<api::Node>({}, event->message.substr(named + prefix.size()));
        const bool isNew = event->message.find("nodeclaim/") != std::string::npos &&
                           (!node || !api::findLabel(node->labels, Atom("karpenter.sh/initialized")));
        return isNew ? nodeRequested(karpenter, *event, now) : nodeDeclined(karpenter, *event);
    }
    return std::nullopt;
}

const api::Event* findSchedulerRefusal(const api::Pod& pod, const api::Snapshot& snapshot)
{
    for (const api::Event* event : snapshot.eventsAbout(pod.ref())) {
        if (event->reason == "FailedScheduling" && !isFromKarpenter(*event) &&
            api::isSameObject(event->subject.name, event->subjectUid, pod))
            return event;
    }
    return nullptr;
}

} // namespace claimboard::engine
