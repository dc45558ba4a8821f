#include "api/workloads/workload.h"

#include <algorithm>
#include <limits>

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

std::optional<std::int64_t> Workload::scale() const
{
    const auto scales = [](const PodSet& podSet) { return podSet.traits.podsPerReplica > 0; };
    const auto first = std::ranges::find_if(podSets, scales);
    if (first == podSets.end() || traits().pods == WorkloadKind::Pods::OnePerNode ||
        (traits().countField.empty() && std::ranges::count_if(podSets, scales) > 1))
        return std::nullopt;
    return first->count / first->traits.podsPerReplica;
}

void Workload::scaleTo(std::int64_t replicas)
{
    constexpr std::int64_t most = std::numeric_limits<std::int32_t>::max();
    for (PodSet& podSet : podSets) {
        if (podSet.traits.podsPerReplica > 0)
            podSet.count = std::min(std::min(replicas, most) * podSet.traits.podsPerReplica, most);
    }
}

const PodSet* Workload::podSetOf(const Pod& pod) const
{
    if (podSets.size() == 1)
        return &podSets.front();
    const auto isOnPod = [&](const Label& label) { return std::ranges::count(pod.labels, label) > 0; };
    const PodSet* closest = nullptr;
    for (const PodSet& podSet : podSets) {
        const Labels& identity = podSet.traits.identity;
        if (std::ranges::all_of(identity, isOnPod) && (!closest || identity.size() > closest->traits.identity.size()))
            closest = &podSet;
    }
    return closest;
}

std::vector<const Pod*> Workload::podsIn(const PodSet& podSet, std::vector<const Pod*> pods) const
{
    std::erase_if(pods, [&](const Pod* pod) { return podSetOf(*pod) != &podSet; });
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
