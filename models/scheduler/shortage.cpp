#include "scheduler/shortage.h"

#include "scheduler/extendedresources.h"

#include <algorithm>

namespace claimboard::engine {

std::optional<Reason> shortageOn(const api::NodeEntry& node, const api::ResourceList& demand, const PodInfo& podInfo)
{
    if (node.node->isImplied)
        return std::nullopt;
    for (const api::ResourceList::Entry& wanted : demand) {
        const Quantity allocatable = node.node->allocatable[wanted.name];
        const Quantity left = allocatable - node.used[wanted.name];
        const auto providesIt = [&](const BackedResource& resource) {
            return resource.name == wanted.name &&
                   leavesToDra(*node.node, resource, ReleaseRules(podInfo.snapshot->release()));
        };
        if (wanted.amount.isZero() || wanted.amount <= left || std::ranges::any_of(podInfo.backedResources, providesIt))
            continue;
        if (wanted.name == api::resource::pods)
            return Reason{
                ReasonCode::InsufficientResource,
                Phrase(QT_TRANSLATE_NOOP("Phrase", "All %1 pod slots of the node are taken."), allocatable.toString())};
        return Reason{ReasonCode::InsufficientResource,
                      Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod needs %1 of %2; the node has %3 left of %4."),
                             wanted.amount.toString(), wanted.name, std::max(left, Quantity()).toString(),
                             allocatable.toString())};
    }
    return std::nullopt;
}

} // namespace claimboard::engine
