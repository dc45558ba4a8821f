#include "api/workloads/workload.h"

#include <algorithm>

namespace claimboard::api {

std::int64_t RollingUpdate::maxSurge(std::int64_t replicas) const
{
    return surge.roundedUp(replicas);
}

std::int64_t RollingUpdate::maxUnavailable(std::int64_t replicas) const
{
    const std::int64_t pods = unavailable.roundedDown(replicas);
    // Where rounding leaves no room either way, the controller lets one pod go.
    return pods == 0 && maxSurge(replicas) == 0 ? 1 : pods;
}

std::int64_t Workload::replicas() const
{
    std::int64_t pods = 0;
    for (const PodSet& podSet : podSets)
        pods += podSet.count;
    return pods;
}

TemplateChange Workload::templateChangeFrom(const Workload& live) const
{
    auto change = std::ranges::includes(templateValues, live.appliedTemplateValues) ? TemplateChange::None
                                                                                    : TemplateChange::Changed;
    for (const TemplateValue& own : templateValues) {
        const auto stored = std::ranges::lower_bound(live.templateValues, own.field, {}, &TemplateValue::field);
        const bool isStored = stored != live.templateValues.end() && stored->field == own.field;
        if (!isStored || stored->value != own.value)
            change = std::max(change, !isStored && live.isAbridged ? TemplateChange::Unknown : TemplateChange::Changed);
    }
    return change;
}

std::vector<const PodSpec*> podSpecsOf(const Object& object)
{
    std::vector<const PodSpec*> specs;
    if (const auto* pod = objectAs<Pod>(&object))
        specs.push_back(&pod->spec);
    if (const auto* workload = objectAs<Workload>(&object)) {
        for (const PodSet& podSet : workload->podSets)
            specs.push_back(&podSet.spec);
    }
    return specs;
}

} // namespace claimboard::api
