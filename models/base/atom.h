#pragma once

#include <compare>
#include <functional>
#include <string>
#include <string_view>

namespace claimboard {

/// An interned string: one pointer to copy, hash and compare for equality. Thread-safe.
///
/// Atoms are never freed, so they suit names that repeat or are bounded by the hardware (kinds, namespaces, nodes,
/// drivers, attributes), and not those that churn (pod names, UIDs).
class Atom
{
public:
    constexpr Atom() = default;
    explicit Atom(std::string_view text);

    std::string_view view() const { return m_text ? std::string_view(*m_text) : std::string_view(); }
    std::string string() const { return std::string(view()); }
    bool isEmpty() const { return m_text == nullptr; }
    operator std::string_view() const { return view(); }

    /// Differs between any two atoms, and between runs.
    std::size_t identity() const { return reinterpret_cast<std::size_t>(m_text); }

    bool operator==(const Atom&) const = default;
    bool operator==(std::string_view text) const { return view() == text; }
    std::strong_ordering operator<=>(const Atom& other) const
    {
        return m_text == other.m_text ? std::strong_ordering::equal : view() <=> other.view();
    }

private:
    const std::string* m_text = nullptr;
};

} // namespace claimboard

template <>
struct std::hash<claimboard::Atom> {
    std::size_t operator()(claimboard::Atom atom) const noexcept { return atom.identity() >> 4U; }
};
