#include "cluster/remote/podlog.h"

#include "cluster/remote/http/apipath.h"
#include "cluster/remote/logwire.h"

namespace claimboard::cluster {

namespace {

Result<std::string> logPath(const LogSource& source)
{
    const Result<std::string> path = objectPath({.apiVersion = "v1", .plural = "pods"}, source.ns, source.pod, "log");
    if (!path)
        return path;
    std::string query = *path + (source.isPrevious ? "?previous=true" : "?follow=true");
    query = withQuery(query, "timestamps", "true");
    query = withQuery(query, "container", source.container);
    query = withQuery(query, "sinceTime", source.since != 0 ? api::formatTime(source.since) : std::string());
    return withQuery(query, "tailLines", std::to_string(source.lastLines));
}

Task<Result<>> receiveLog(ApiClient& api, std::string path, LogBuffer& lines, Condition& progress)
{
    std::string unfinished;
    HttpRequest request{.path = std::move(path), .mayFallSilent = true};
    request.consume = [&](std::string_view bytes) {
        takeLogLines(unfinished.append(bytes), lines);
        progress.notify();
        return true;
    };
    const Answer answer = co_await api.send(request);
    // A line that was cut off comes whole when the log is resumed.
    if (!unfinished.empty() && !answer.error)
        lines.append(std::move(unfinished));
    progress.notify();
    if (answer.error)
        co_return *answer.error;
    co_return Result<>();
}

} // namespace

Task<Result<>> followLog(Session& session, LogSource source, std::function<Task<>(LogBuffer)> consume)
{
    const Result<std::string> path = logPath(source);
    if (!path)
        co_return path.error();
    const Result<> ready = co_await session.ready();
    if (!ready)
        co_return ready;

    LogBuffer waiting;
    Condition progress;
    const Task<Result<>> receiving = receiveLog(session.api(), *path, waiting, progress);
    while (receiving.isRunning() || !waiting.lines().empty()) {
        if (waiting.lines().empty()) {
            co_await progress.wait();
            continue;
        }
        const Task<> consuming = consume(std::exchange(waiting, LogBuffer()));
        co_await consuming;
        co_await sleepFor(session.api().timings().batch);
    }
    co_return co_await receiving;
}

} // namespace claimboard::cluster
