#pragma once

#include "views/background/threadpools.h"

#include <QObject>

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <type_traits>

namespace claimboard::views {

/// Runs work on a thread pool, one piece at a time, and delivers only the answer to the newest question.
///
/// Make it a member or a child of the object that wants the answers. Destroying it sets the work's stop token and
/// delivers nothing more, but does not wait. So the work must own all that it reads, as it does by capturing a
/// SnapshotPtr. For the GUI thread.
class LatestJob : public QObject
{
    Q_OBJECT

public:
    explicit LatestJob(QObject* parent = nullptr);
    explicit LatestJob(PoolFor pool, QObject* parent = nullptr);
    ~LatestJob() override;

    /// Stops what is running and drops its answer. `work(stop_token)` runs on the pool, and `done(answer)` here.
    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        m_stop.request_stop();
        refresh(std::move(work), std::move(done));
    }

    /// Asks the same question of newer data. What is running finishes and is delivered first, so that a cluster that
    /// changes without pause still gets answers.
    template <typename Work, typename Done>
    void refresh(Work work, Done done)
    {
        using Answer = std::invoke_result_t<Work&, std::stop_token>;
        auto answer = std::make_shared<std::optional<Answer>>();
        enqueue({[answer, work = std::move(work)](const std::stop_token& stop) mutable { answer->emplace(work(stop)); },
                 [answer, done = std::move(done)]() mutable { done(std::move(**answer)); }});
    }

    void cancel();
    /// Whether an answer is still to come.
    bool isBusy() const { return m_waiting || (m_deliver && !m_stop.stop_requested()); }

private:
    struct Task {
        std::function<void(const std::stop_token&)> work;
        std::function<void()> deliver;
    };
    struct Mailbox;

    void enqueue(Task task);
    void startWaiting();
    void finish();

    PoolFor m_pool;
    std::shared_ptr<Mailbox> m_mailbox;
    std::optional<Task> m_waiting;
    std::function<void()> m_deliver; ///< Set while work runs.
    std::stop_source m_stop;
};

} // namespace claimboard::views
