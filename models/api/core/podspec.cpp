#include "api/core/podspec.h"

#include <algorithm>

namespace claimboard::api {

bool PodSpec::selectsNode(const Object& node) const
{
    const auto hasLabel = [&](const Label& label) {
        return std::ranges::find(node.labels, label) != node.labels.end();
    };
    return std::ranges::all_of(nodeSelector, hasLabel) && (!nodeAffinity || nodeAffinity->matches(node));
}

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

} // namespace claimboard::api
