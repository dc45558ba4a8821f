#include "diagnosis/kubelettroubles.h"

#include "base/text.h"
#include "diagnosis/patience.h"

#include <algorithm>
#include <array>

namespace claimboard::engine {

namespace {

/// A snapshot leaves out the messages that may hold secrets.
Phrase withKubeletsWords(const Phrase& sentence, const std::string& words)
{
    return words.empty() ? sentence : Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 The kubelet says: %2"), sentence, words);
}

api::ObjectRef homeOf(const api::Pod& pod)
{
    return {api::kind::Node, {}, pod.spec.nodeName.string()};
}

Fix readingOf(const LogRef& log)
{
    return {.summary =
                Phrase(log.isPrevious
                           ? QT_TRANSLATE_NOOP("Phrase", "Read the log of the previous run of container %1 in pod %2.")
                           : QT_TRANSLATE_NOOP("Phrase", "Read the log of container %1 in pod %2."),
                       log.container, log.pod.key().toString()),
            .log = log};
}

Cause endByKubelet(const api::Snapshot& snapshot, const api::Pod& pod)
{
    const api::Event* event = snapshot.findEvent(pod, pod.extras->statusReason);
    const std::string& words = pod.extras->statusMessage.empty() && event ? event->message : pod.extras->statusMessage;
    const Phrase sentence(isRejected(pod) ? QT_TRANSLATE_NOOP("Phrase", "The kubelet on node %1 rejected the pod (%2).")
                                          : QT_TRANSLATE_NOOP("Phrase", "The pod was ended on node %1 (%2)."),
                          pod.spec.nodeName, pod.extras->statusReason);
    Cause cause(Reason{isRejected(pod) ? ReasonCode::KubeletRejected : ReasonCode::PodNotRunning,
                       withKubeletsWords(sentence, words),
                       {},
                       {homeOf(pod)}});
    if (!pod.controller())
        cause.details.emplace_back(QT_TRANSLATE_NOOP(
            "Phrase", "A pod that has failed is not tried again, and no controller replaces this one."));
    return cause;
}

/// The kubelet mounts volumes, prepares devices and makes the sandbox, in that order, and old events outlive their
/// cause. So only the newest counts, and only while no container has been touched.
const api::Event* lastSetupFailure(const api::Snapshot& snapshot, const api::Pod& pod)
{
    static constexpr std::array<std::string_view, 7> reasons{"FailedMount",
                                                             "FailedAttachVolume",
                                                             "FailedMapVolume",
                                                             "FailedCreatePodSandBox",
                                                             "NetworkNotReady",
                                                             "FailedCreatePodContainer",
                                                             "FailedPrepareDynamicResources"};
    const auto isUntouched = &api::ContainerWait::isRoutine;
    const bool hasLostSandbox = !pod.waits.empty() && std::ranges::none_of(pod.runs, &api::ContainerRuns::isRunning) &&
                                pod.waits.size() == pod.spec.containers.size();
    const bool isBeingCreated = pod.phase == api::Pod::Phase::Pending && pod.runs.empty();
    if (!(isBeingCreated || hasLostSandbox) || !std::ranges::all_of(pod.waits, isUntouched))
        return nullptr;

    const api::Event* timeout = nullptr;
    for (const api::Event* event : snapshot.eventsAbout(pod.ref())) {
        if (std::ranges::count(reasons, event->reason.view()) == 0 ||
            !api::isSameObject(event->subject.name, event->subjectUid, pod))
            continue;
        // This one only says that the kubelet gave up waiting. Another says why.
        if (!event->message.starts_with("Unable to attach or mount volumes"))
            return event;
        timeout = timeout ? timeout : event;
    }
    return timeout;
}

std::optional<Reason> setupTrouble(const api::Snapshot& snapshot, const api::Pod& pod)
{
    const api::Event* event = lastSetupFailure(snapshot, pod);
    if (!event || event->reason == "FailedPrepareDynamicResources")
        return std::nullopt;
    const bool isOfVolume = event->reason == "FailedMount" || event->reason.view().ends_with("Volume");
    const Phrase sentence(isOfVolume
                              ? QT_TRANSLATE_NOOP("Phrase", "Node %1 cannot mount a volume of the pod.")
                              : QT_TRANSLATE_NOOP("Phrase", "Node %1 cannot set up the pod's sandbox and network."),
                          pod.spec.nodeName);
    return Reason{isOfVolume ? ReasonCode::VolumeMountFailed : ReasonCode::SandboxFailed,
                  withKubeletsWords(sentence, event->message),
                  {},
                  {homeOf(pod)}};
}

Phrase exitText(const api::ContainerExit& exit)
{
    const std::string code = std::to_string(exit.code);
    const std::string status = exit.reason.isEmpty() ? code : concat(code, " (", exit.reason, ")");
    return exit.message.empty()
               ? Phrase(QT_TRANSLATE_NOOP("Phrase", "It last exited with code %1."), status)
               : Phrase(QT_TRANSLATE_NOOP("Phrase", "It last exited with code %1: %2"), status, exit.message);
}

Cause crashOf(const api::Pod& pod, const api::Container& container)
{
    const api::ContainerRuns* runs = pod.findRuns(container.name);
    const api::ContainerWait* wait = pod.findWait(container.name);
    const bool repeats = wait || runs->restarts > 0;
    Cause cause(Reason{ReasonCode::ContainerFailing,
                       Phrase(repeats ? QT_TRANSLATE_NOOP("Phrase", "Container %1 keeps crashing.")
                                      : QT_TRANSLATE_NOOP("Phrase", "Container %1 has failed."),
                              container.name)});
    if (runs && runs->lastExit)
        cause.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 %2"), cause.message, exitText(*runs->lastExit));
    if (runs && runs->restarts > 0)
        cause.details.push_back(
            Phrase(QT_TRANSLATE_N_NOOP("Phrase", "It has been restarted %n time(s).")).withCount(runs->restarts));
    if (const Quantity* limit = container.limits.find(api::resource::memory);
        limit && runs && runs->lastExit && runs->lastExit->reason == "OOMKilled")
        cause.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Its memory is limited to %1."), limit->toString());
    cause.fixes.push_back(readingOf({pod.ref(), container.name, !(runs && runs->hasEnded)}));
    return cause;
}

Cause failureToStart(const api::Snapshot& snapshot, const api::Pod& pod, const api::Container& container,
                     const api::ContainerWait& wait)
{
    const std::string_view reason = wait.reason;
    if (reason.find("Image") == std::string_view::npos && reason != "RegistryUnavailable")
        return Reason{ReasonCode::ContainerFailing,
                      withKubeletsWords(Phrase(QT_TRANSLATE_NOOP("Phrase", "Container %1 cannot be started (%2)."),
                                               container.name, reason),
                                        wait.message)};

    // While the kubelet backs off, only an event has the registry's answer.
    std::string words = wait.message;
    for (const api::Event* event : snapshot.eventsAbout(pod.ref())) {
        if (event->message.starts_with(concat("Failed to pull image \"", container.image, "\""))) {
            words = event->message;
            break;
        }
    }
    return Reason{
        ReasonCode::ContainerFailing,
        withKubeletsWords(Phrase(QT_TRANSLATE_NOOP("Phrase", "Image %1 of container %2 cannot be pulled (%3)."),
                                 container.image, container.name, reason),
                          words)};
}

bool isFailureToStart(const api::ContainerWait& wait)
{
    return !wait.reason.isEmpty() && !wait.isRoutine();
}

/// A crash loop is seen backing off, just ended, or running again for a moment.
bool isCrashing(const api::Pod& pod, Atom container)
{
    if (const api::ContainerWait* wait = pod.findWait(container))
        return wait->reason == "CrashLoopBackOff";
    const api::ContainerRuns* runs = pod.findRuns(container);
    return runs && runs->lastExit && runs->lastExit->code != 0 &&
           (runs->hasEnded || (!runs->isReady && runs->restarts > 1));
}

/// The spec's containers, and any that only the status names.
std::vector<api::Container> containersOf(const api::Pod& pod)
{
    std::vector<api::Container> containers = pod.spec.containers;
    const auto add = [&](Atom name) {
        if (std::ranges::count(containers, name, &api::Container::name) == 0)
            containers.push_back({.name = name});
    };
    std::ranges::for_each(pod.waits, add, &api::ContainerWait::container);
    std::ranges::for_each(pod.runs, add, &api::ContainerRuns::container);
    return containers;
}

Cause unreadinessOf(const api::Snapshot& snapshot, const api::Pod& pod, api::Time since)
{
    const api::Event* probe = snapshot.findEvent(pod, "Unhealthy");
    Cause cause(
        Reason{ReasonCode::ContainerFailing,
               withKubeletsWords(Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod has started, and does not become ready.")),
                                 probe ? probe->message : std::string())});
    if (since != 0)
        cause.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "That has been so since %1."), api::formatTime(since));
    cause.fixes.push_back(readingOf(logOf(pod)));
    return cause;
}

Cause slowStartOf(const api::Pod& pod, api::Time since)
{
    Cause cause(Reason{.code = ReasonCode::PodNotRunning, .subjects = {homeOf(pod)}});
    const auto running = std::ranges::find_if(pod.runs, &api::ContainerRuns::isRunning);
    if (running != pod.runs.end() && pod.state.view().starts_with("Init:")) {
        cause.message =
            Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod waits for its init container %1 to end."), running->container);
        cause.fixes.push_back(readingOf({pod.ref(), running->container}));
    } else if (pod.waits.empty() && pod.runs.empty()) {
        cause.message =
            Phrase(QT_TRANSLATE_NOOP("Phrase", "The kubelet on node %1 has not taken up the pod."), pod.spec.nodeName);
    } else {
        cause.message =
            Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod is still %1 on node %2, and no failure is reported."),
                   pod.state, pod.spec.nodeName);
        cause.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "The kubelet may be pulling a large image."));
    }
    if (since != 0)
        cause.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "That has been so since %1."), api::formatTime(since));
    return cause;
}

Cause slowEndOf(const api::Snapshot& snapshot, const api::Pod& pod)
{
    const api::Event* failure = snapshot.findEvent(pod, "FailedKillPod");
    Cause cause(Reason{
        ReasonCode::PodNotRunning,
        withKubeletsWords(
            Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod is still terminating on node %1, past its grace period."),
                   pod.spec.nodeName),
            failure ? failure->message : std::string()),
        {Phrase(QT_TRANSLATE_NOOP("Phrase", "That has been so since %1."), api::formatTime(pod.deleted))},
        {homeOf(pod)}});
    if (!pod.finalizers.empty())
        cause.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Its finalizers are %1."), join(pod.finalizers, ", "));
    return cause;
}

/// The node lifecycle controller taints a node that it has lost, and marks its pods as not ready.
bool isOnLostNode(const api::Snapshot& snapshot, const api::Pod& pod)
{
    const auto* node = snapshot.find<api::Node>({}, pod.spec.nodeName);
    return pod.phase == api::Pod::Phase::Unknown ||
           (node && !node->isReady && std::ranges::any_of(node->taints, [](const api::Taint& taint) {
                return taint.key == "node.kubernetes.io/not-ready" || taint.key == "node.kubernetes.io/unreachable";
            }));
}

} // namespace

bool isRejected(const api::Pod& pod)
{
    const std::string_view reason = pod.extras->statusReason;
    return pod.phase == api::Pod::Phase::Failed &&
           (pod.extras->statusMessage.starts_with("Pod was rejected") || reason.starts_with("OutOf") ||
            reason.ends_with("Error") || reason.ends_with("NotSupported") || reason == "NodeAffinity" ||
            reason == "NodePorts" || reason == "SysctlForbidden" || reason == "AppArmor");
}

std::vector<Cause> kubeletTroubles(const api::Snapshot& snapshot, const api::Pod& pod)
{
    const bool hasFailed = pod.phase == api::Pod::Phase::Failed;
    if (hasFailed && !pod.extras->statusReason.isEmpty())
        return {endByKubelet(snapshot, pod)};
    // Containers that are stopped end with any code.
    if (pod.phase == api::Pod::Phase::Succeeded || (pod.deleted != 0 && !hasFailed))
        return {};

    std::vector<Cause> causes;
    if (std::optional<Reason> setup = setupTrouble(snapshot, pod))
        causes.emplace_back(std::move(*setup));
    for (const api::Container& container : containersOf(pod)) {
        const api::ContainerWait* wait = pod.findWait(container.name);
        if (isCrashing(pod, container.name))
            causes.push_back(crashOf(pod, container));
        else if (wait && isFailureToStart(*wait) && !namesCdiDevice(wait->message))
            causes.push_back(failureToStart(snapshot, pod, container, *wait));
    }
    if (hasFailed && causes.empty())
        causes.emplace_back(
            Reason{ReasonCode::PodNotRunning, Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod has failed."))});
    return causes;
}

std::optional<Cause> stallOf(const api::Snapshot& snapshot, const api::Pod& pod, api::Time now)
{
    if (pod.isFinished() || (pod.isRunning() && !pod.unreadySince))
        return std::nullopt;
    if (isOnLostNode(snapshot, pod))
        return Reason{
            ReasonCode::PodNotRunning,
            Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod is on node %1, which is not ready."), pod.spec.nodeName),
            {},
            {homeOf(pod)}};
    // The time of deletion is the end of the grace period.
    if (pod.deleted != 0)
        return isOverdue(pod, pod.deleted, kubeletGrace, now) ? std::optional(slowEndOf(snapshot, pod)) : std::nullopt;

    const api::Time bound = std::max({pod.created, pod.scheduled, pod.started});
    if (pod.phase == api::Pod::Phase::Pending)
        return isOverdue(pod, bound, kubeletGrace, now) ? std::optional(slowStartOf(pod, bound)) : std::nullopt;
    const api::Time since = std::max(bound, pod.unreadySince.value_or(0));
    if (!isOverdue(pod, since, pod.isRunning() ? readinessGrace : kubeletGrace, now))
        return std::nullopt;
    return unreadinessOf(snapshot, pod, since);
}

bool namesCdiDevice(const std::string& message)
{
    return message.find("CDI device") != std::string::npos;
}

LogRef logOf(const api::Pod& pod)
{
    const std::vector<api::Container> containers = containersOf(pod);
    for (const api::Container& container : containers) {
        const api::ContainerRuns* runs = pod.findRuns(container.name);
        if (isCrashing(pod, container.name))
            return {pod.ref(), container.name, !(runs && runs->hasEnded)};
        if (runs && runs->isRunning && !runs->isReady)
            return {pod.ref(), container.name};
    }
    const auto first = std::ranges::find(containers, api::Container::Role::Main, &api::Container::role);
    return {pod.ref(), first != containers.end() ? first->name : Atom()};
}

} // namespace claimboard::engine
