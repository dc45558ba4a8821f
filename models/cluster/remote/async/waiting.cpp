#include "cluster/remote/async/waiting.h"

#include <QBasicTimer>
#include <QFutureWatcher>
#include <QPromise>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QThreadPool>
#include <qapplicationstatic.h>

namespace claimboard::cluster {

// Not the global pool, where a few long questions would hold up every list.
Q_APPLICATION_STATIC(QThreadPool, decodingPool)

class Condition::Waiter : public QObject
{
public:
    struct Awaiter : std::suspend_always {
        Waiter* waiter;
        void await_suspend(std::coroutine_handle<> task) const { waiter->m_task = task; }
    };

    explicit Waiter(Condition* condition)
        : m_condition(condition)
    {
        condition->m_waiters.push_back(this);
    }
    ~Waiter() override
    {
        if (m_condition)
            std::erase(m_condition->m_waiters, this);
    }

    void resumeAfter(Milliseconds delay) { m_timer.start(static_cast<int>(delay.count()), Qt::PreciseTimer, this); }
    void detach() { m_condition = nullptr; }
    Awaiter operator co_await() { return {{}, this}; }

protected:
    void timerEvent(QTimerEvent* /*event*/) override
    {
        m_timer.stop();
        m_task.resume();
    }

private:
    Condition* m_condition;
    QBasicTimer m_timer;
    std::coroutine_handle<> m_task;
};

Condition::~Condition()
{
    for (Waiter* waiter : m_waiters)
        waiter->detach();
}

Task<> Condition::wait(std::optional<Milliseconds> limit)
{
    Waiter waiter(this);
    if (limit)
        waiter.resumeAfter(std::max(*limit, Milliseconds(0)));
    co_await waiter;
}

void Condition::notify()
{
    for (Waiter* waiter : std::exchange(m_waiters, {})) {
        waiter->detach();
        waiter->resumeAfter(Milliseconds(0));
    }
}

Task<> sleepFor(Milliseconds duration)
{
    Condition never;
    co_await never.wait(duration);
}

Backoff::Backoff(Milliseconds first, Milliseconds longest)
    : m_first(first)
    , m_longest(longest)
    , m_next(first)
{
}

Milliseconds Backoff::next()
{
    const Milliseconds pause = std::exchange(m_next, std::min(m_next * 2, m_longest));
    return pause - Milliseconds(QRandomGenerator::global()->bounded(qint64{pause.count()} / 4 + 1));
}

Task<> runOnPool(std::function<void()> work)
{
    Condition finished;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &watcher, [&finished] { finished.notify(); });
    const auto promise = std::make_shared<QPromise<void>>();
    watcher.setFuture(promise->future());
    promise->start();
    const auto abandoned = qScopeGuard([&watcher] { watcher.cancel(); });
    decodingPool->start([promise, work = std::move(work)] {
        if (!promise->isCanceled())
            work();
        promise->finish();
    });
    co_await finished.wait();
}

} // namespace claimboard::cluster
