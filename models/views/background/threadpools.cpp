#include "views/background/threadpools.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <algorithm>
#include <array>

namespace claimboard::views {

namespace {

struct ThreadPools {
    ThreadPools()
    {
        // More than a small machine has cores, so that the long questions of one page leave room for a short one.
        constexpr int leastForQuestions = 4;
        of(PoolFor::Questions).setMaxThreadCount(std::max(leastForQuestions, QThread::idealThreadCount()));
        of(PoolFor::Lists).setMaxThreadCount(2);
        qAddPostRoutine(waitForThreadPools);
    }

    QThreadPool& of(PoolFor pool) { return all[static_cast<std::size_t>(pool)]; }

    std::array<QThreadPool, 2> all;
};

Q_GLOBAL_STATIC(ThreadPools, threadPools)

} // namespace

QThreadPool* threadPool(PoolFor pool)
{
    return &threadPools->of(pool);
}

void waitForThreadPools()
{
    for (QThreadPool& pool : threadPools->all)
        pool.waitForDone();
}

} // namespace claimboard::views
