#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace claimboard {

/// Where in the user's input something is. Any part may be unknown: empty, or 0.
struct Place {
    QString file;
    int line = 0;   ///< From 1.
    int column = 0; ///< From 1, in characters.
    QString field;  ///< As the API server writes it: spec.devices.requests[0].exactly.count
};

/// One thing that is wrong, or suspect, in the user's input.
struct Problem {
    enum class Severity { Error, Warning };

    Place place;
    QString message;
    Severity severity = Severity::Error;

    /// "file:line:column: field: message", without the parts that are unknown.
    QString toString() const;
};

/// A failure as a value: what kind, why, and what to do next. Its texts are translated and hold no credential.
struct Error {
    enum class Category {
        BadInput,
        NotFound,
        AlreadyExists,
        Conflict,
        Immutable,
        Unauthorized,
        Forbidden,
        ReadOnly,
        NotServed,
        Unreachable,
        Server,
        Cancelled,
        Storage,
    };

    Category category = Category::BadInput;
    QString message;
    QString nextStep;
    Place place;
    std::vector<Problem> causes; ///< One for each field that was refused.
    int httpStatus = 0;

    static Error badInput(QString message, Place place = {});

    /// The place and message, then each cause and the next step on a line of its own.
    QString toString() const;
};

/// A value, or the error that took its place.
template <typename T = void>
class [[nodiscard]] Result
{
public:
    Result(T value)
        : m_content(std::in_place_index<0>, std::move(value))
    {
    }
    Result(Error error)
        : m_content(std::in_place_index<1>, std::move(error))
    {
    }

    explicit operator bool() const { return m_content.index() == 0; }
    T& operator*() & { return std::get<0>(m_content); }
    const T& operator*() const& { return std::get<0>(m_content); }
    T&& operator*() && { return std::get<0>(std::move(m_content)); }
    T* operator->() { return &std::get<0>(m_content); }
    const T* operator->() const { return &std::get<0>(m_content); }
    const Error& error() const { return std::get<1>(m_content); }

private:
    std::variant<T, Error> m_content;
};

template <>
class [[nodiscard]] Result<void>
{
public:
    Result() = default;
    Result(Error error)
        : m_error(std::move(error))
    {
    }

    explicit operator bool() const { return !m_error; }
    const Error& error() const { return m_error.value(); }

private:
    std::optional<Error> m_error;
};

} // namespace claimboard
