#include "api/workloads/podgroup.h"

#include <algorithm>

namespace claimboard::api {

bool PodGroup::wasScheduled() const
{
    return std::ranges::any_of(conditions, [](const StatusCondition& condition) {
        return condition.isTrue() &&
               (condition.type == "PodGroupInitiallyScheduled" || condition.type == "PodGroupScheduled");
    });
}

const ClaimEntry* groupEntryLike(const PodGroup* group, const ClaimEntry& entry)
{
    if (!group)
        return nullptr;
    const auto found = std::ranges::find_if(group->claims, [&](const ClaimEntry& shared) {
        return shared.name == entry.name && shared.claimName == entry.claimName &&
               shared.templateName == entry.templateName;
    });
    return found != group->claims.end() ? &*found : nullptr;
}

} // namespace claimboard::api
