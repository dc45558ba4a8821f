#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace claimboard::engine {

/// Numbers digests in the order in which they are first met. It is asked once for each node and rule, where a
/// standard hash table would cost more than the rule.
class Numbering
{
public:
    /// The digest's number, and whether it is new.
    std::pair<std::uint32_t, bool> add(std::uint64_t digest)
    {
        Slot& slot = slotFor(digest);
        return slot.number != vacant ? std::pair(slot.number, false) : std::pair(occupy(slot, digest), true);
    }

private:
    static constexpr std::uint32_t vacant = UINT32_MAX;

    struct Slot {
        std::uint64_t digest = 0;
        std::uint32_t number = vacant;
    };

    Slot& slotFor(std::uint64_t digest)
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t position = (digest * 0x9e3779b97f4a7c15U >> 32U) & mask;
        while (m_slots[position].number != vacant && m_slots[position].digest != digest)
            position = (position + 1) & mask;
        return m_slots[position];
    }

    std::uint32_t occupy(Slot& slot, std::uint64_t digest);

    std::vector<Slot> m_slots = std::vector<Slot>(256);
    std::uint32_t m_count = 0;
};

} // namespace claimboard::engine
