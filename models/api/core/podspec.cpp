#include "api/core/podspec.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::api {

namespace {

/// The most that the containers have at once.
ResourceList peakOf(const std::vector<Container>& containers, const ResourceList Container::*amounts)
{
    ResourceList running;
    ResourceList peakOfInit;
    for (const Container& container : containers) {
        if (container.role != Container::Role::Init) {
            running += container.*amounts;
            continue;
        }
        // Init containers come first, so all that runs beside one is the sidecars before it.
        ResourceList whileItRuns = running;
        whileItRuns += container.*amounts;
        peakOfInit.raiseTo(whileItRuns);
    }
    running.raiseTo(peakOfInit);
    return running;
}

} // namespace

bool ClaimEntry::operator==(const ClaimEntry& other) const
{
    return name == other.name && claimName == other.claimName && templateName == other.templateName;
}

bool HostPort::conflictsWith(const HostPort& other) const
{
    return number == other.number && protocol == other.protocol &&
           (address.isEmpty() || other.address.isEmpty() || address == other.address);
}

std::string Volume::claimName(std::string_view podName) const
{
    if (kind == Kind::Ephemeral)
        return concat(podName, "-", name);
    if (kind == Kind::PerReplica)
        return concat(name, "-", podName);
    return kind == Kind::Claim ? source : std::string();
}

Load Load::of(const ResourceList& amounts)
{
    // Scores multiply these by 100, and a node sums them.
    constexpr std::int64_t largest = std::int64_t{1} << 54;
    return {std::clamp<std::int64_t>((amounts[resource::cpu] * Quantity(1000)).wholeUnits(), 0, largest),
            std::clamp<std::int64_t>(amounts[resource::memory].wholeUnits(), 0, largest)};
}

ResourceList PodSpec::containerDemand() const
{
    return peakOf(containers, &Container::requests);
}

ResourceList PodSpec::limits() const
{
    ResourceList total = peakOf(containers, &Container::limits);
    for (const auto& [name, amount] : podLimits)
        total.edit(name) = amount;
    for (const auto& [name, amount] : overhead) {
        if (!total[name].isZero())
            total.edit(name) += amount;
    }
    return total;
}

Load PodSpec::nonZeroDemand() const
{
    constexpr Load assumed{100, 200 * 1024 * 1024};
    const auto orElse = [](const ResourceList& amounts, Load otherwise) {
        const Load given = amounts.empty() ? Load() : Load::of(amounts);
        return Load{amounts.find(resource::cpu) ? given.cpu : otherwise.cpu,
                    amounts.find(resource::memory) ? given.memory : otherwise.memory};
    };
    Load running;
    Load peak;
    for (const Container& container : containers) {
        const Load withIt = running + orElse(container.requests, assumed);
        peak = {std::max(peak.cpu, withIt.cpu), std::max(peak.memory, withIt.memory)};
        if (container.role != Container::Role::Init)
            running = withIt;
    }
    return orElse(podRequests, peak) + orElse(overhead, {});
}

bool PodSpec::selectsNode(const Object& node) const
{
    const auto hasLabel = [&](const Label& label) {
        return std::ranges::find(node.labels, label) != node.labels.end();
    };
    return std::ranges::all_of(nodeSelector, hasLabel) && (!nodeAffinity || nodeAffinity->matches(node));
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

} // namespace claimboard::api
