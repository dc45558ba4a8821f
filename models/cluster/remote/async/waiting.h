#pragma once

#include "cluster/remote/async/clock.h"
#include "cluster/remote/async/task.h"

#include <QtGlobal>

#include <functional>
#include <memory>
#include <vector>

namespace claimboard::cluster {

/// A condition variable for the Tasks of one thread. Waiters resume from the event loop, never inside notify(), so they
/// cannot destroy or re-enter the notifier.
class Condition
{
public:
    Condition() = default;
    ~Condition();
    Q_DISABLE_COPY_MOVE(Condition)

    /// Ends with the next notify(), or after `limit`.
    Task<> wait(std::optional<Milliseconds> limit = {});
    void notify();

private:
    class Waiter;
    std::vector<Waiter*> m_waiters;
};

Task<> sleepFor(Milliseconds duration);

/// Pauses that double, with jitter so that clients do not return to a server all at once.
class Backoff
{
public:
    Backoff(Milliseconds first, Milliseconds longest);

    Milliseconds next();
    void reset() { m_next = m_first; }

private:
    Milliseconds m_first;
    Milliseconds m_longest;
    Milliseconds m_next;
};

/// Runs `work` on the decoding pool, which only live clusters use. Once begun it runs to its end even if the task is
/// cancelled, so it must own all that it uses.
Task<> runOnPool(std::function<void()> work);

/// Calls a function on the decoding pool, with arguments that are moved there.
template <typename Function, typename... Arguments>
Task<std::invoke_result_t<Function, Arguments&...>> inBackground(Function function, Arguments... arguments)
{
    auto input = std::make_shared<std::tuple<Arguments...>>(std::move(arguments)...);
    auto output = std::make_shared<std::optional<std::invoke_result_t<Function, Arguments&...>>>();
    const Task<> running = runOnPool([function, input, output] { output->emplace(std::apply(function, *input)); });
    co_await running;
    co_return std::move(**output);
}

} // namespace claimboard::cluster
