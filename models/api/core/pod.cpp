#include "api/core/pod.h"

#include <algorithm>
#include <array>

namespace claimboard::api {

std::vector<std::string> Pod::claimNames() const
{
    std::vector<std::string> names;
    for (const ClaimEntry& entry : spec.claims) {
        if (std::string claimName = entry.resolvedName(); !claimName.empty())
            names.push_back(std::move(claimName));
    }
    if (!extras->extendedResourceClaim.empty())
        names.push_back(extras->extendedResourceClaim);
    return names;
}

const ContainerWait* Pod::findWait(Atom container) const
{
    const auto found = std::ranges::find(waits, container, &ContainerWait::container);
    return found != waits.end() ? &*found : nullptr;
}

const ContainerRuns* Pod::findRuns(Atom container) const
{
    const auto found = std::ranges::find(runs, container, &ContainerRuns::container);
    return found != runs.end() ? &*found : nullptr;
}

ResourceList Pod::usage() const
{
    ResourceList total = extras->resized.empty() ? spec.demand(claimCharges) : extras->resized;
    total.edit(resource::pods) = Quantity(1);
    return total;
}

std::string_view phaseName(Pod::Phase phase)
{
    constexpr std::array<std::string_view, 5> names{"Pending", "Running", "Succeeded", "Failed", "Unknown"};
    return names[static_cast<std::size_t>(phase)];
}

} // namespace claimboard::api
