#include "views/background/livejob.h"

#include <algorithm>

namespace claimboard::views {

namespace {

std::chrono::milliseconds restAfter(std::chrono::milliseconds work)
{
    using namespace std::chrono_literals;
    // A change that just misses one run shows after the rest and the next. This leaves time for that run to be slower,
    // and for the change to arrive and be drawn.
    constexpr std::chrono::milliseconds longestDelay = 1100ms;
    const std::chrono::milliseconds wanted = std::clamp(longestDelay - 2 * work, work / 4, 4 * work);
    return std::max<std::chrono::milliseconds>(wanted, 200ms);
}

} // namespace

LiveJob::LiveJob(QObject* parent)
    : QObject(parent)
{
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &LiveJob::startIfDue);
}

void LiveJob::begin(cluster::Cluster& cluster, Starter starter)
{
    stop();
    m_cluster = &cluster;
    m_starter = std::move(starter);
    connect(&cluster, &cluster::Cluster::snapshotChanged, this, &LiveJob::startIfDue);
    connect(&cluster, &QObject::destroyed, this, &LiveJob::stop);
    start();
}

void LiveJob::followClock()
{
    constexpr int intervalMs = 30'000;
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] {
        m_asked.reset();
        startIfDue();
    });
    timer->start(intervalMs);
}

void LiveJob::stop()
{
    if (m_cluster)
        m_cluster->disconnect(this);
    m_cluster = nullptr;
    m_job.cancel();
    m_rest.stop();
}

void LiveJob::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    startIfDue();
}

bool LiveJob::isCurrent() const
{
    return !m_cluster || (!m_job.isBusy() && m_asked.lock() == m_cluster->snapshot());
}

void LiveJob::start()
{
    m_asked = m_cluster->snapshot();
    m_clock.start();
    m_starter(m_cluster->snapshot());
}

void LiveJob::startIfDue()
{
    if (!m_isPaused && !m_job.isBusy() && !m_rest.isActive() && !isCurrent())
        start();
}

void LiveJob::rest()
{
    m_rest.start(restAfter(std::chrono::milliseconds(m_clock.elapsed())));
}

} // namespace claimboard::views
