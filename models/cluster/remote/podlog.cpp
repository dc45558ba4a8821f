#include "cluster/remote/podlog.h"

#include "cluster/remote/http/apipath.h"

namespace claimboard::cluster {

namespace {

constexpr std::size_t longestLogLine = std::size_t{16} << 10U;

/// The last place at or before `end` where a UTF-8 character starts.
std::size_t characterBoundary(std::string_view text, std::size_t end)
{
    constexpr int mostContinuationBytes = 3;
    for (int i = 0; i < mostContinuationBytes && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U; ++i)
        --end;
    return end;
}

/// Moves the whole lines of `text` into `lines`, and leaves the unfinished one.
void takeLines(std::string& text, LogBuffer& lines)
{
    std::string_view rest = text;
    while (true) {
        if (const std::size_t end = rest.substr(0, longestLogLine + 1).find('\n'); end != std::string_view::npos) {
            const std::string_view line = rest.substr(0, end);
            lines.append(std::string(line.ends_with('\r') ? line.substr(0, end - 1) : line));
            rest.remove_prefix(end + 1);
        } else if (rest.size() > longestLogLine) {
            const std::size_t cut = characterBoundary(rest, longestLogLine);
            lines.append(std::string(rest.substr(0, cut)));
            rest.remove_prefix(cut);
        } else {
            break;
        }
    }
    text.erase(0, text.size() - rest.size());
}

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
        takeLines(unfinished.append(bytes), lines);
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
