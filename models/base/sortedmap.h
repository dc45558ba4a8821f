#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

namespace claimboard::api {

/// An ordered map whose copies share every chunk of entries that neither has changed.
///
/// A copy costs one pointer for about a hundred entries, and a change copies one chunk. Different copies may be used
/// on different threads.
template <typename Key, typename Mapped>
class SortedMap
{
public:
    using Entry = std::pair<Key, Mapped>;

private:
    struct Chunk {
        std::vector<Entry> entries;
    };
    using Chunks = std::vector<std::shared_ptr<Chunk>>;
    static constexpr std::size_t largestChunk = 128;

public:
    class Iterator
    {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Entry;
        using difference_type = std::ptrdiff_t;
        using pointer = const Entry*;
        using reference = const Entry&;

        Iterator() = default;
        const Entry& operator*() const { return (*m_chunk)->entries[m_index]; }
        const Entry* operator->() const { return &**this; }
        Iterator& operator++()
        {
            if (++m_index == (*m_chunk)->entries.size())
                skipChunk();
            return *this;
        }
        Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        friend class SortedMap;
        Iterator(typename Chunks::const_iterator chunk, std::size_t index)
            : m_chunk(chunk)
            , m_index(index)
        {
        }
        void skipChunk()
        {
            ++m_chunk;
            m_index = 0;
        }

        typename Chunks::const_iterator m_chunk;
        std::size_t m_index = 0;
    };

    Iterator begin() const { return {m_chunks.begin(), 0}; }
    Iterator end() const { return {m_chunks.end(), 0}; }
    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }

    Iterator lowerBound(const Key& key) const
    {
        const std::size_t chunk = chunkFor(key);
        if (chunk == m_chunks.size())
            return end();
        return {m_chunks.begin() + static_cast<std::ptrdiff_t>(chunk), positionIn(*m_chunks[chunk], key)};
    }

    const Mapped* find(const Key& key) const
    {
        const Iterator found = lowerBound(key);
        return found != end() && found->first == key ? &found->second : nullptr;
    }

    /// The value for `key`, added if absent. The reference lasts until the next change or copy.
    Mapped& edit(const Key& key)
    {
        if (m_chunks.empty())
            m_chunks.push_back(std::make_shared<Chunk>());
        std::size_t index = m_size == 0 ? 0 : std::min(chunkFor(key), m_chunks.size() - 1);
        if (m_chunks[index]->entries.size() == largestChunk) {
            split(index);
            index += m_chunks[index]->entries.back().first < key ? 1 : 0;
        }
        Chunk& chunk = detached(index);
        auto position = chunk.entries.begin() + static_cast<std::ptrdiff_t>(positionIn(chunk, key));
        if (position == chunk.entries.end() || position->first != key) {
            position = chunk.entries.emplace(position, key, Mapped());
            ++m_size;
        }
        return position->second;
    }

    void erase(const Key& key)
    {
        if (!find(key))
            return;
        const std::size_t index = chunkFor(key);
        Chunk& chunk = detached(index);
        chunk.entries.erase(chunk.entries.begin() + static_cast<std::ptrdiff_t>(positionIn(chunk, key)));
        --m_size;
        if (chunk.entries.empty())
            m_chunks.erase(m_chunks.begin() + static_cast<std::ptrdiff_t>(index));
    }

    /// Calls `visit(old, new)` with pointers to each value that differs from `before`, null where there is none.
    /// Shared chunks are skipped, so the work follows the changes.
    template <typename Visitor>
    void forEachChangeSince(const SortedMap& before, Visitor visit) const
    {
        Iterator old = before.begin();
        Iterator now = begin();
        while (old != before.end() || now != end()) {
            if (now == end() || (old != before.end() && old->first < now->first)) {
                visit(&(old++)->second, static_cast<const Mapped*>(nullptr));
            } else if (old == before.end() || now->first < old->first) {
                visit(static_cast<const Mapped*>(nullptr), &(now++)->second);
            } else if (*old.m_chunk == *now.m_chunk) {
                old.skipChunk();
                now.skipChunk();
            } else {
                if (!(old->second == now->second))
                    visit(&old->second, &now->second);
                ++old;
                ++now;
            }
        }
    }

private:
    std::size_t chunkFor(const Key& key) const
    {
        const auto isBefore = [&](const auto& chunk) { return chunk->entries.back().first < key; };
        return static_cast<std::size_t>(std::partition_point(m_chunks.begin(), m_chunks.end(), isBefore) -
                                        m_chunks.begin());
    }

    static std::size_t positionIn(const Chunk& chunk, const Key& key)
    {
        const auto isBefore = [&](const Entry& entry) { return entry.first < key; };
        return static_cast<std::size_t>(std::partition_point(chunk.entries.begin(), chunk.entries.end(), isBefore) -
                                        chunk.entries.begin());
    }

    Chunk& detached(std::size_t index)
    {
        // use_count() alone is a relaxed read. Copying the pointer synchronises with the thread that dropped a copy.
        const std::shared_ptr<Chunk> held = m_chunks[index];
        if (held.use_count() > 2)
            m_chunks[index] = std::make_shared<Chunk>(*held);
        return *m_chunks[index];
    }

    void split(std::size_t index)
    {
        std::vector<Entry>& lower = detached(index).entries;
        const auto middle = lower.begin() + largestChunk / 2;
        auto upper = std::make_shared<Chunk>();
        upper->entries.assign(std::make_move_iterator(middle), std::make_move_iterator(lower.end()));
        lower.erase(middle, lower.end());
        // Keys mostly arrive in order, so the lower half seldom grows again.
        lower.shrink_to_fit();
        m_chunks.insert(m_chunks.begin() + static_cast<std::ptrdiff_t>(index) + 1, std::move(upper));
    }

    Chunks m_chunks;
    std::size_t m_size = 0;
};

} // namespace claimboard::api
