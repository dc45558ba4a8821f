#include "api/core/pod.h"

#include <algorithm>
#include <array>

namespace claimboard::api {

ResourceList PodSpec::containerDemand() const
{
    ResourceList running;
    ResourceList peakOfInit;
    for (const Container& container : containers) {
        if (container.role != Container::Role::Init) {
            running += container.requests;
            continue;
        }
        // Init containers come first, so all that runs beside one is the sidecars before it.
        ResourceList whileItRuns = running;
        whileItRuns += container.requests;
        peakOfInit.raiseTo(whileItRuns);
    }
    running.raiseTo(peakOfInit);
    return running;
}

ResourceList PodSpec::demand(const ResourceList& charges) const
{
    ResourceList total = containerDemand();
    total += charges;
    for (const auto& [name, amount] : podRequests)
        total.edit(name) = amount;
    total += overhead;
    return total;
}

std::vector<std::string> Pod::claimNames() const
{
    std::vector<std::string> names;
    for (const ClaimEntry& entry : spec.claims) {
        if (std::string claimName = entry.resolvedName(); !claimName.empty())
            names.push_back(std::move(claimName));
    }
    if (!extendedResourceClaim.empty())
        names.push_back(extendedResourceClaim);
    return names;
}

ResourceList Pod::usage() const
{
    ResourceList total = spec.demand(claimCharges);
    total.edit(resource::pods) = Quantity(1);
    return total;
}

std::optional<ObjectRef> Pod::workload() const
{
    static const Atom templateHash("pod-template-hash");
    if (owners.empty())
        return std::nullopt;
    const Owner& owner = owners.front();
    // A Deployment names its ReplicaSets after itself and this label, so they need not be watched.
    const std::string* hash = findLabel(labels, templateHash);
    if (owner.kind == kind::ReplicaSet && hash && owner.name.ends_with('-' + *hash))
        return ObjectRef{kind::Deployment, ns, owner.name.substr(0, owner.name.size() - hash->size() - 1)};
    return ObjectRef{owner.kind, ns, owner.name};
}

std::string_view phaseName(Pod::Phase phase)
{
    constexpr std::array<std::string_view, 5> names{"Pending", "Running", "Succeeded", "Failed", "Unknown"};
    return names[static_cast<std::size_t>(phase)];
}

bool Workload::selects(const Pod& pod) const
{
    return pod.ns == ns && !selector.empty() && std::ranges::all_of(selector, [&](const Requirement& requirement) {
               return requirement.accepts(findLabel(pod.labels, requirement.key));
           });
}

std::int64_t RollingUpdate::maxSurge(std::int64_t replicas) const
{
    return surge.isPercentage ? (replicas * surge.amount + 99) / 100 : surge.amount;
}

std::int64_t RollingUpdate::maxUnavailable(std::int64_t replicas) const
{
    const std::int64_t pods = unavailable.isPercentage ? replicas * unavailable.amount / 100 : unavailable.amount;
    // Where rounding leaves no room either way, the controller lets one pod go.
    return pods == 0 && maxSurge(replicas) == 0 ? 1 : pods;
}

} // namespace claimboard::api
