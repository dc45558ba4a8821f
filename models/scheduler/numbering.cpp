#include "scheduler/numbering.h"

namespace claimboard::engine {

std::uint32_t Numbering::occupy(Slot& slot, std::uint64_t digest)
{
    slot = {digest, m_count++};
    if (m_count > m_slots.size() / 4) {
        for (const Slot& old : std::exchange(m_slots, std::vector<Slot>(m_slots.size() * 4))) {
            if (old.number != vacant)
                slotFor(old.digest) = old;
        }
    }
    return m_count - 1;
}

} // namespace claimboard::engine
