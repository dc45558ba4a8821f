#pragma once

#include <QSharedData>

#include <algorithm>
#include <array>
#include <functional>
#include <vector>

namespace claimboard {

/// A value behind one pointer, which copies share until one of them is edited. Until it is set, it is T's default and
/// takes no memory. For the parts of an object that most objects lack, or have alike.
template <typename T>
class Shared
{
public:
    Shared() = default;
    explicit Shared(T value)
        : m_data(new Data{{}, std::move(value)})
    {
    }

    const T& operator*() const { return m_data ? m_data->value : unset; }
    const T* operator->() const { return &**this; }
    bool isSet() const { return m_data.constData() != nullptr; }
    bool isSharedWith(const Shared& other) const { return m_data.constData() == other.m_data.constData(); }

    /// The reference lasts until the next copy is made.
    T& edit()
    {
        if (!m_data)
            m_data.reset(new Data);
        return m_data->value;
    }

    bool operator==(const Shared& other) const { return isSharedWith(other) || **this == *other; }

private:
    struct Data : QSharedData {
        T value;
    };

    static inline const T unset{};

    QSharedDataPointer<Data> m_data;
};

/// A Shared vector, which reads as a plain one.
template <typename T>
class SharedList
{
public:
    using value_type = T;

    SharedList() = default;
    SharedList(std::vector<T> items)
        : m_items(items.empty() ? Shared<std::vector<T>>() : Shared(std::move(items)))
    {
    }
    SharedList(std::initializer_list<T> items)
        : SharedList(std::vector<T>(items))
    {
    }

    operator const std::vector<T>&() const { return *m_items; }
    auto begin() const { return m_items->begin(); }
    auto end() const { return m_items->end(); }
    bool empty() const { return m_items->empty(); }
    std::size_t size() const { return m_items->size(); }
    const T& front() const { return m_items->front(); }
    const T& back() const { return m_items->back(); }
    const T& operator[](std::size_t index) const { return (*m_items)[index]; }
    bool isSharedWith(const SharedList& other) const { return m_items.isSharedWith(other.m_items); }

    std::vector<T>& edit() { return m_items.edit(); }
    void push_back(T item) { edit().push_back(std::move(item)); }
    void clear() { m_items = {}; }

    bool operator==(const SharedList&) const = default;

private:
    Shared<std::vector<T>> m_items;
};

/// The items, in the memory of an equal list if this thread has lately interned one. Replicas come one after another,
/// so a short memory finds most of them, and unlike a table of all lists it needs no lock and cannot grow.
template <typename T, typename Equal = std::equal_to<>>
SharedList<T> interned(std::vector<T> items, Equal areEqual = {})
{
    if (items.empty())
        return {};
    thread_local std::array<SharedList<T>, 32> recent;
    auto found = std::ranges::find_if(
        recent, [&](const SharedList<T>& known) { return std::ranges::equal(known, items, areEqual); });
    if (found == recent.end()) {
        items.shrink_to_fit();
        *--found = std::move(items);
    }
    std::rotate(recent.begin(), found, found + 1);
    return recent.front();
}

} // namespace claimboard
