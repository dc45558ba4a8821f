#pragma once

#include "base/atom.h"

#include <map>
#include <span>
#include <vector>

namespace claimboard::engine {

/// The compatibility groups in which a device draws on one counter set.
struct GroupUse {
    int set = 0;              ///< Any number that tells it from the node's other sets.
    std::vector<Atom> groups; ///< Never empty: devices without a group make up a group without a name.
};

/// The groups of the devices that draw on each counter set, all of which must have one in common.
class CompatibilityTally
{
public:
    bool admits(std::span<const GroupUse> device) const;
    void add(std::span<const GroupUse> device) { count(device, 1); }
    void remove(std::span<const GroupUse> device) { count(device, -1); }

private:
    struct Set {
        int devices = 0;
        std::map<Atom, int> devicesInGroup;
    };

    void count(std::span<const GroupUse> device, int sign);

    std::map<int, Set> m_sets;
};

} // namespace claimboard::engine
