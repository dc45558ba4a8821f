#include "inventory/heldsince.h"

#include "inventory/claimaudit.h"

#include <algorithm>

namespace claimboard::engine {

api::Time heldSince(const api::Pod& pod)
{
    return pod.started != 0 ? pod.started : pod.created;
}

api::Time heldSince(const api::ResourceClaim& claim, const api::Snapshot& snapshot)
{
    if (claim.allocation && claim.allocation->time != 0)
        return claim.allocation->time;
    const std::vector<const api::Pod*> pods = podsUsing(snapshot, claim);
    const auto since = [](const api::Pod* pod) { return heldSince(*pod); };
    return pods.empty() ? claim.created : since(std::ranges::min(pods, {}, since));
}

} // namespace claimboard::engine
