#include "scheduler/shortage.h"

#include "scheduler/extendedresources.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

Shortage::Supply supplyOf(const api::Node& node, const api::ResourceList::Entry& wanted)
{
    const Quantity all = std::max(node.capacity[wanted.name], node.allocatable[wanted.name]);
    if (all.isZero())
        return Shortage::Supply::None;
    return all < wanted.amount ? Shortage::Supply::TooLittle : Shortage::Supply::Enough;
}

Phrase shortageText(const api::NodeEntry& node, const Shortage& shortage, Quantity wanted)
{
    const Atom name = shortage.resource;
    const Quantity allocatable = node.node->allocatable[name];
    if (name == api::resource::pods)
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "All %1 pod slots of the node are taken."), allocatable.toString());
    if (shortage.supply == Shortage::Supply::None)
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "The node does not offer %1."), name);
    return Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod needs %1 of %2; the node has %3 left of %4."), wanted.toString(),
                  name, std::max(allocatable - node.used[name], Quantity()).toString(), allocatable.toString());
}

} // namespace

std::optional<Reason> shortageOn(const api::NodeEntry& node, const api::ResourceList& demand, const PodInfo& podInfo)
{
    if (node.node->isImplied)
        return std::nullopt;
    Shortage shortage;
    // Devices are scarcer than CPU and memory, and those that the node does not have are scarcer still.
    int worstScarcity = -1;
    for (const api::ResourceList::Entry& wanted : demand) {
        const Quantity left = node.node->allocatable[wanted.name] - node.used[wanted.name];
        const auto providesIt = [&](const BackedResource& resource) {
            return resource.name == wanted.name &&
                   leavesToDra(*node.node, resource, ReleaseRules(podInfo.snapshot->release()));
        };
        if (wanted.amount.isZero() || wanted.amount <= left || std::ranges::any_of(podInfo.backedResources, providesIt))
            continue;
        shortage.missing += static_cast<float>(1 - std::max(left.toDouble(), 0.0) / wanted.amount.toDouble());
        int scarcity = 0;
        if (api::isExtendedResource(wanted.name)) {
            const Shortage::Supply supply = supplyOf(*node.node, wanted);
            shortage.supply = std::min(shortage.supply, supply);
            scarcity = supply == Shortage::Supply::None ? 2 : 1;
        }
        if (scarcity > worstScarcity) {
            worstScarcity = scarcity;
            shortage.resource = wanted.name;
        }
    }
    if (shortage.resource.isEmpty())
        return std::nullopt;

    return Reason{.code = ReasonCode::InsufficientResource,
                  .message = shortageText(node, shortage, demand[shortage.resource]),
                  .shortage = shortage};
}

} // namespace claimboard::engine
