#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace claimboard::cluster {

namespace detail {

template <typename T>
struct TaskOutcome {
    std::optional<T> value;

    void return_value(T result) { value.emplace(std::move(result)); }
    T take() { return std::move(*value); }
};

template <>
struct TaskOutcome<void> {
    void return_void() {}
    void take() {}
};

} // namespace detail

/// A coroutine on the current thread's event loop. Calling it starts it, awaiting it gives its result once, and
/// destroying it cancels it along with all that it awaits.
///
/// A coroutine takes by value whatever its caller may not keep. g++ 12 destroys twice the members of a lambda or an
/// aggregate that is made inside a co_await expression, so give those a name first.
template <typename T = void>
class [[nodiscard]] Task
{
public:
    struct promise_type;
    using Handle = std::coroutine_handle<promise_type>;

    struct ResumeAwaiter : std::suspend_always {
        std::coroutine_handle<> await_suspend(Handle finished) noexcept { return finished.promise().awaiter; }
    };

    struct promise_type : detail::TaskOutcome<T> {
        std::coroutine_handle<> awaiter = std::noop_coroutine();

        Task get_return_object() { return Task(Handle::from_promise(*this)); }
        std::suspend_never initial_suspend() { return {}; }
        ResumeAwaiter final_suspend() noexcept { return {}; }
        void unhandled_exception() { std::terminate(); }
    };

    struct Awaiter {
        Handle task;

        bool await_ready() const { return task.done(); }
        void await_suspend(std::coroutine_handle<> awaiter) { task.promise().awaiter = awaiter; }
        T await_resume() { return task.promise().take(); }
    };

    Task() = default;
    Task(Task&& other) noexcept
        : m_handle(std::exchange(other.m_handle, {}))
    {
    }
    Task& operator=(Task other) noexcept
    {
        std::swap(m_handle, other.m_handle);
        return *this;
    }
    ~Task()
    {
        if (m_handle)
            m_handle.destroy();
    }

    bool isRunning() const { return m_handle && !m_handle.done(); }
    Awaiter operator co_await() const { return {m_handle}; }

private:
    explicit Task(Handle handle)
        : m_handle(handle)
    {
    }

    Handle m_handle;
};

} // namespace claimboard::cluster
