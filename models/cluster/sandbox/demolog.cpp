#include "cluster/sandbox/demolog.h"

#include "api/ownership.h"
#include "base/text.h"

#include <QPointer>
#include <QTimer>

#include <algorithm>

namespace claimboard::cluster {

namespace {

constexpr api::Time secondsPerDemoLine = 2;
constexpr api::Time demoLogSeconds = 600;

std::string stamped(api::Time time, std::string_view text)
{
    return concat(api::formatTime(time), " ", text);
}

/// A driver reports on the pods of its node that have claims, and keeps failing for one that it cannot prepare.
std::string driverLine(const api::Snapshot& snapshot, const api::Pod& driver, std::size_t step)
{
    std::vector<api::PodPtr> served = snapshot.findNode(driver.spec.nodeName)->pods;
    std::erase_if(served, [](const api::PodPtr& pod) { return pod->claimNames().empty(); });
    if (served.empty() || step % 3 == 0)
        return concat("INFO  health check passed node=", driver.spec.nodeName);
    const api::Pod& pod = *served[step / 3 % served.size()];
    const std::string claim = concat("claim=", pod.ns, "/", pod.claimNames().front());
    const api::Event* failure = pod.isReady ? nullptr : snapshot.findEvent(pod, "FailedPrepareDynamicResources");
    if (step % 3 == 1)
        return "INFO  checking devices " + claim;
    return failure ? concat("ERROR ", claim, " ", failure->message) : "INFO  devices are prepared " + claim;
}

std::string workerLine(const api::Pod& pod, std::size_t step)
{
    const std::size_t noise = std::hash<std::string>()(pod.name + std::to_string(step));
    if (noise % 23 == 0)
        return concat("WARN  batch ", std::to_string(step), " waited ", std::to_string(900 + noise % 700),
                      " ms for its input");
    return concat("INFO  batch ", std::to_string(step), " done items=", std::to_string(48 + noise % 17),
                  " took=", std::to_string(180 + noise % 90), "ms");
}

LogBuffer runningLog(const api::Snapshot& snapshot, const api::Pod& pod, api::Time from, api::Time until)
{
    LogBuffer lines;
    for (api::Time time = std::max({from, pod.created, until - demoLogSeconds}); time < until; ++time) {
        if ((time - pod.created) % secondsPerDemoLine != 0)
            continue;
        const auto step = static_cast<std::size_t>((time - pod.created) / secondsPerDemoLine);
        lines.append(stamped(time, api::staysWithNode(pod) ? driverLine(snapshot, pod, step) : workerLine(pod, step)));
    }
    return lines;
}

LogBuffer crashLog(const api::Pod& pod, bool isPrevious)
{
    api::Time time = pod.created + (isPrevious ? 0 : demoLogSeconds / 2);
    LogBuffer lines;
    for (const char* text : {"INFO  starting", "INFO  looking for the GPU driver in /run/nvidia/driver",
                             "ERROR cannot initialise NVML: the kernel module is not loaded", "FATAL exit status 1"})
        lines.append(stamped(time++, text));
    return lines;
}

/// Sends what has been written since `next`, and moves that on. Returns how the log has ended, if it has.
std::optional<Result<>> sendDemoLines(const api::Snapshot& snapshot, const LogSource& source, api::Time& next,
                                      const LogConsumer& consume)
{
    const auto* pod = snapshot.find<api::Pod>(source.ns, source.pod);
    if (!pod || !pod->occupiesNode())
        return Result<>();
    if (std::ranges::count(pod->waits, Atom("CrashLoopBackOff"), &api::ContainerWait::reason) > 0) {
        consume(crashLog(*pod, source.isPrevious));
        return Result<>();
    }
    if (source.isPrevious || pod->phase != api::Pod::Phase::Running) {
        return Error::badInput(
            toQString(concat("container \"", source.container, "\" in pod \"", pod->name,
                             source.isPrevious ? "\" has no previous run" : "\" is waiting to start")));
    }
    const api::Time until = QDateTime::currentSecsSinceEpoch() + 1;
    if (LogBuffer lines = runningLog(snapshot, *pod, std::exchange(next, until), until); !lines.lines().empty())
        consume(std::move(lines));
    return std::nullopt;
}

} // namespace

void streamDemoLog(Cluster& demo, const LogSource& source, QObject* context, const LogConsumer& consume,
                   Callback<void> done)
{
    auto* timer = new QTimer(&demo);
    QObject::connect(context, &QObject::destroyed, timer, &QObject::deleteLater);
    const auto send = [&demo, timer, source, consume, receiver = QPointer(context), done = std::move(done),
                       next = std::make_shared<api::Time>(source.since)] {
        timer->setInterval(std::chrono::seconds(1));
        const std::optional<Result<>> end = sendDemoLines(*demo.snapshot(), source, *next, consume);
        if (!end)
            return;
        timer->stop();
        timer->deleteLater();
        if (receiver)
            done(*end);
    };
    QObject::connect(timer, &QTimer::timeout, context, send);
    timer->start();
}

} // namespace claimboard::cluster
