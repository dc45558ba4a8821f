#include "api/codec/decodeprogress.h"

#include "api/codec/decoders.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::api::decoding {

namespace {

void addRuns(Pod& pod, const Value& status)
{
    const Value& state = status["state"];
    ContainerRuns runs{.container = status["name"].atom(),
                       .restarts = static_cast<std::int32_t>(status["restartCount"].toInt()),
                       .isRunning = state["running"].isObject(),
                       .isReady = status["ready"].toBool(),
                       .hasEnded = state["terminated"].isObject()};
    if (const Value& exit = (runs.hasEnded ? state : status["lastState"])["terminated"]; exit.isObject())
        runs.lastExit = {static_cast<std::int32_t>(exit["exitCode"].toInt()), exit["reason"].atom(),
                         exit["message"].string(), parseTime(exit["finishedAt"].text())};
    if (runs.lastExit || runs.restarts > 0 || (runs.isRunning && !runs.isReady))
        pod.runs.push_back(std::move(runs));
}

/// Empty for a container that runs.
std::string wordForContainer(const Value& state)
{
    const Value& exit = state["terminated"];
    if (!exit.isObject())
        return state["waiting"]["reason"].string();
    if (!exit["reason"].text().empty())
        return exit["reason"].string();
    return exit["signal"].toInt() != 0 ? concat("Signal:", std::to_string(exit["signal"].toInt()))
                                       : concat("ExitCode:", std::to_string(exit["exitCode"].toInt()));
}

/// Empty once every init container has done its work.
std::string wordForInitialization(const Pod& pod, const Value& statuses)
{
    for (std::size_t index = 0; index < statuses.items().size(); ++index) {
        const Value& status = statuses.at(index);
        const Value& exit = status["state"]["terminated"];
        const auto container = std::ranges::find(pod.spec.containers, status["name"].atom(), &Container::name);
        const bool isSidecar = container != pod.spec.containers.end() && container->role == Container::Role::Sidecar;
        if ((exit.isObject() && exit["exitCode"].toInt() == 0) || (isSidecar && status["started"].toBool()))
            continue;
        const std::string word = wordForContainer(status["state"]);
        if (!word.empty() && word != "PodInitializing")
            return "Init:" + word;
        const auto all = std::ranges::count_if(pod.spec.containers,
                                               [](const Container& one) { return one.role != Container::Role::Main; });
        return concat("Init:", std::to_string(index), "/", std::to_string(all));
    }
    return {};
}

/// The first container that does not run speaks for the pod, but one that has completed hides none that has not.
std::string wordForContainers(const Pod& pod, const Value& statuses)
{
    bool hasCompleted = false;
    bool hasRunning = false;
    for (const Value& status : statuses.items()) {
        std::string word = wordForContainer(status["state"]);
        if (!word.empty() && word != "Completed")
            return word;
        hasCompleted |= !word.empty();
        hasRunning |= word.empty() && status["ready"].toBool();
    }
    if (!hasCompleted)
        return {};
    if (!hasRunning)
        return "Completed";
    return pod.isReady ? "Running" : "NotReady";
}

Atom stateOfPod(const Pod& pod, const Value& status, bool isInitialized)
{
    if (pod.deleted != 0 && pod.extras->statusReason == "NodeLost")
        return Atom("Unknown");
    if (pod.deleted != 0 && !pod.isFinished())
        return Atom("Terminating");
    std::string word = wordForInitialization(pod, status["initContainerStatuses"]);
    if (std::string ofMain = word.empty() || isInitialized ? wordForContainers(pod, status["containerStatuses"]) : "";
        !ofMain.empty())
        word = std::move(ofMain);
    if (!word.empty())
        return Atom(word);
    if (pod.isWaitingForNode() && !pod.spec.gates.empty())
        return Atom("SchedulingGated");
    return pod.extras->statusReason.isEmpty() ? Atom(phaseName(pod.phase)) : pod.extras->statusReason;
}

/// Of a list such as "1,3-5".
std::int64_t countIndexes(std::string_view list)
{
    std::int64_t count = 0;
    for (const QString& range : toQString(list).split(u',', Qt::SkipEmptyParts))
        count += std::int64_t{range.section(u'-', -1).toInt()} - range.section(u'-', 0, 0).toInt() + 1;
    return count;
}

} // namespace

void decodeProgress(Pod& pod, const Value& status)
{
    bool isInitialized = false;
    for (const Value& condition : status["conditions"].items()) {
        const std::string_view type = condition["type"].text();
        const bool isTrue = condition["status"].text() == "True";
        if (type == "PodScheduled" && isTrue)
            pod.scheduled = parseTime(condition["lastTransitionTime"].text());
        else if (type == "Ready" && !isTrue)
            pod.unreadySince = parseTime(condition["lastTransitionTime"].text());
        isInitialized |= type == "Initialized" && isTrue;
    }
    for (const char* listName : {"initContainerStatuses", "containerStatuses"}) {
        for (const Value& container : status[listName].items())
            addRuns(pod, container);
    }
    pod.state = stateOfPod(pod, status, isInitialized);
}

WorkloadProgress decodeWorkloadProgress(const Value& manifest)
{
    const Value& status = manifest["status"];
    const std::int64_t generation = manifest["metadata"]["generation"].toInt();
    WorkloadProgress progress{.conditions = decodeConditions(status["conditions"]),
                              .isObserved = status["observedGeneration"].toInt(generation) >= generation,
                              .changed = parseTime(status["startTime"].text()),
                              .pods = std::max({status["replicas"].toInt(), status["active"].toInt(),
                                                status["currentNumberScheduled"].toInt()}),
                              .succeeded = std::max<std::int64_t>(status["succeeded"].toInt(), 0)};
    for (const Value& condition : status["conditions"].items())
        progress.changed = std::max({progress.changed, parseTime(condition["lastTransitionTime"].text()),
                                     parseTime(condition["lastUpdateTime"].text())});
    if (const Value& completions = manifest["spec"]["completions"]; completions.isNumber())
        progress.completions =
            std::clamp<std::int64_t>(completions.toInt(), 0, INT32_MAX) - countIndexes(status["failedIndexes"].text());
    return progress;
}

} // namespace claimboard::api::decoding
