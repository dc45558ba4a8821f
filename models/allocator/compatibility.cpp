#include "allocator/compatibility.h"

#include <algorithm>

namespace claimboard::engine {

bool CompatibilityTally::admits(std::span<const GroupUse> device) const
{
    return std::ranges::all_of(device, [this](const GroupUse& use) {
        const auto set = m_sets.find(use.set);
        if (set == m_sets.end() || set->second.devices == 0)
            return true;
        return std::ranges::any_of(use.groups, [&](Atom group) {
            const auto members = set->second.devicesInGroup.find(group);
            return members != set->second.devicesInGroup.end() && members->second == set->second.devices;
        });
    });
}

void CompatibilityTally::count(std::span<const GroupUse> device, int sign)
{
    for (const GroupUse& use : device) {
        Set& set = m_sets[use.set];
        set.devices += sign;
        for (const Atom group : use.groups)
            set.devicesInGroup[group] += sign;
    }
}

} // namespace claimboard::engine
