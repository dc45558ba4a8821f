#include "cluster/logsubscription.h"

#include <algorithm>

namespace claimboard::cluster {

namespace {

constexpr std::chrono::milliseconds firstLogPause{500};
constexpr std::chrono::milliseconds longestLogPause{15'000};

bool mayWriteMore(const api::Pod& pod, std::string_view container)
{
    const auto found = std::ranges::find(pod.spec.containers, Atom(container), &api::Container::name);
    const bool isInit = found != pod.spec.containers.end() && found->role == api::Container::Role::Init;
    return !pod.isFinished() && (!isInit || pod.phase == api::Pod::Phase::Pending);
}

} // namespace

LogSubscription::LogSubscription(Cluster& cluster, LogSource source, QObject* parent)
    : QObject(parent)
    , m_cluster(&cluster)
    , m_source(std::move(source))
    , m_pause(firstLogPause)
{
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &LogSubscription::request);
    connect(&cluster, &QObject::destroyed, this, [this] {
        finish(Error{.category = Error::Category::Cancelled, .message = tr("The cluster was closed.")});
    });
    request();
}

void LogSubscription::request()
{
    // The server goes by whole seconds, so it sends some lines again.
    if (m_lastTime != LogTime()) {
        m_source.since = std::chrono::floor<std::chrono::seconds>(m_lastTime).count();
        m_source.lastLines = LogBuffer::mostLines;
        m_repeatsLeft = m_linesAtLastTime;
        m_repeatTime = {};
    }
    m_cluster->streamLog(
        m_source, this, [this](LogBuffer later) { keep(std::move(later)); },
        [this](const Result<>& end) { noteEnd(end); });
}

void LogSubscription::keep(LogBuffer later)
{
    if (std::exchange(m_interruption, std::nullopt))
        emit stateChanged();
    later = withoutRepeats(std::move(later));
    if (later.lines().empty())
        return;
    m_pause = firstLogPause;
    noteLastTime(later);
    m_buffer.append(std::move(later));
    emit linesArrived();
}

LogBuffer LogSubscription::withoutRepeats(LogBuffer later)
{
    if (!m_repeatsLeft)
        return later;
    LogBuffer fresh;
    for (const std::string& line : later.lines()) {
        std::string_view text = line;
        m_repeatTime = takeLogTime(text).value_or(m_repeatTime);
        if (m_repeatsLeft && m_repeatTime == m_lastTime && *m_repeatsLeft > 0)
            --*m_repeatsLeft;
        else if (m_repeatTime >= m_lastTime)
            m_repeatsLeft.reset();
        if (!m_repeatsLeft)
            fresh.append(line);
    }
    // Where nothing was repeated, the count of dropped lines is right too.
    return fresh.lines().size() == later.lines().size() ? later : fresh;
}

void LogSubscription::noteLastTime(const LogBuffer& later)
{
    std::optional<LogTime> last;
    std::size_t atLast = 0;
    std::size_t seen = 0;
    for (auto line = later.lines().rbegin(); line != later.lines().rend(); ++line) {
        ++seen;
        std::string_view text = *line;
        const std::optional<LogTime> time = takeLogTime(text);
        if (time && last && time != last)
            break;
        if (time) {
            last = time;
            atLast = seen;
        }
    }
    const bool isSameTime = last.value_or(m_lastTime) == m_lastTime;
    m_linesAtLastTime = isSameTime ? m_linesAtLastTime + later.lines().size() : atLast;
    m_lastTime = last.value_or(m_lastTime);
}

void LogSubscription::noteEnd(const Result<>& end)
{
    if (!mayGoOn(end))
        return finish(end);
    m_retry.start(std::exchange(m_pause, std::min(2 * m_pause, longestLogPause)));
    m_interruption = end ? std::nullopt : std::optional(end.error());
    emit stateChanged();
}

bool LogSubscription::mayGoOn(const Result<>& end) const
{
    using enum Error::Category;
    const Error::Category cause = end ? BadInput : end.error().category;
    if (cause != BadInput)
        return cause == Unreachable || cause == Server || cause == Unauthorized;
    // The container has ended or has yet to start, or a proxy has closed a quiet stream.
    const auto* pod = m_cluster->snapshot()->find<api::Pod>(m_source.ns, m_source.pod);
    return pod && !m_source.isPrevious && !m_source.container.empty() && mayWriteMore(*pod, m_source.container);
}

void LogSubscription::finish(Result<> outcome)
{
    if (m_outcome)
        return;
    m_retry.stop();
    m_interruption.reset();
    m_outcome = std::move(outcome);
    emit stateChanged();
}

} // namespace claimboard::cluster

#include "moc_logsubscription.cpp"
