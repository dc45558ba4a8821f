#include "allocator/selectorinputs.h"

#include "api/resource/digest.h"

#include <algorithm>

namespace claimboard::engine {

std::uint64_t digestOfReads(const cel::Reads& reads, Atom driver, const api::Device& device)
{
    const auto isRead = [&](const std::vector<Atom>& names, Atom name) {
        return reads.everything || std::ranges::find(names, name) != names.end();
    };

    api::Digest digest;
    digest.add(driver).add(device.isShareable);
    if (!reads.attributes.empty() || reads.everything || reads.failsOnListAttributes) {
        for (const cel::Attribute& attribute : device.attributes) {
            if (isRead(reads.attributes, attribute.name) || (reads.failsOnListAttributes && attribute.list))
                digest.add(api::digestOf(attribute));
        }
    }
    if (!reads.capacities.empty() || reads.everything) {
        for (const cel::Capacity& capacity : device.capacities) {
            if (isRead(reads.capacities, capacity.name))
                digest.add(capacity.name).add(capacity.value);
        }
    }
    return digest.value();
}

} // namespace claimboard::engine
