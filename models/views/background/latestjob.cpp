#include "views/background/latestjob.h"

#include <QThreadPool>

#include <mutex>

namespace claimboard::views {

/// Lets a worker post to the job without racing its destructor.
struct LatestJob::Mailbox {
    std::mutex mutex;
    LatestJob* job = nullptr;
};

LatestJob::LatestJob(QObject* parent)
    : LatestJob(PoolFor::Questions, parent)
{
}

LatestJob::LatestJob(PoolFor pool, QObject* parent)
    : QObject(parent)
    , m_pool(pool)
    , m_mailbox(std::make_shared<Mailbox>())
{
    m_mailbox->job = this;
}

LatestJob::~LatestJob()
{
    m_stop.request_stop();
    const std::scoped_lock lock(m_mailbox->mutex);
    m_mailbox->job = nullptr;
}

void LatestJob::cancel()
{
    m_waiting.reset();
    m_stop.request_stop();
}

void LatestJob::enqueue(Task task)
{
    m_waiting = std::move(task);
    startWaiting();
}

void LatestJob::startWaiting()
{
    if (m_deliver || !m_waiting)
        return;
    Task task = *std::exchange(m_waiting, std::nullopt);
    m_deliver = std::move(task.deliver);
    m_stop = {};
    threadPool(m_pool)->start([work = std::move(task.work), stop = m_stop.get_token(), mailbox = m_mailbox] {
        if (!stop.stop_requested())
            work(stop);
        const std::scoped_lock lock(mailbox->mutex);
        if (mailbox->job)
            QMetaObject::invokeMethod(mailbox->job, &LatestJob::finish, Qt::QueuedConnection);
    });
}

void LatestJob::finish()
{
    const std::function<void()> deliver = std::exchange(m_deliver, nullptr);
    const bool isWanted = !m_stop.stop_requested();
    startWaiting();
    // Last, since the receiver may destroy this job.
    if (isWanted)
        deliver();
}

} // namespace claimboard::views
