#include "diagnosis/resourcetroubles.h"

#include "base/similar.h"
#include "diagnosis/driverchain.h"
#include "diagnosis/kubelettroubles.h"
#include "inventory/drivers.h"
#include "scheduler/wording.h"

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

std::vector<std::string> nodesOffering(const api::Snapshot& snapshot, Atom resource)
{
    std::vector<std::string> names;
    for (const api::Node* node : snapshot.all<api::Node>()) {
        if (!node->allocatable[resource].isZero())
            names.push_back(node->name);
    }
    return names;
}

std::string_view vendorOf(std::string_view resource)
{
    return resource.substr(0, resource.find('/'));
}

void tellOfLikeResources(Cause& cause, const api::Snapshot& snapshot, Atom resource)
{
    bool isFirst = true;
    for (const Atom like : likeResources(snapshot, resource)) {
        const Phrase offer(QT_TRANSLATE_NOOP("Phrase", "%1 is offered by %2."), like,
                           listOf(nodesOffering(snapshot, like)));
        if (std::exchange(isFirst, false))
            cause.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 %2"), cause.message, offer);
        else
            cause.details.push_back(offer);
    }
}

/// A cluster that has moved to DRA has the devices, and nothing that hands them out under the old name.
void tellOfDraInstead(Cause& cause, const api::Snapshot& snapshot, Atom resource)
{
    const std::string domain = concat(resource.view().substr(vendorOf(resource).size() + 1), ".", vendorOf(resource));
    const auto pool = snapshot.pools().lowerBound({Atom(domain), {}});
    if (pool != snapshot.pools().end() && pool->first.driver == std::string_view(domain))
        cause.details.emplace_back(
            QT_TRANSLATE_NOOP("Phrase", "Driver %1 publishes devices through DRA. Ask for them with a claim, or give "
                                        "their class the extendedResourceName %2."),
            domain, resource);
}

void tellOfPlugin(Cause& cause, const api::Snapshot& snapshot, Atom resource, const api::NodeEntry* node)
{
    const DriverPresence presence = node ? driverOn(*node, resource) : worstPresenceOf(snapshot, resource);
    if (presence.state == DriverPresence::State::Running) {
        cause.subjects.push_back(presence.pod->ref());
        cause.fixes.push_back(
            {.summary = Phrase(QT_TRANSLATE_NOOP("Phrase", "Read the log of the device plugin's pod %1."),
                               presence.pod->key().toString()),
             .log = logOf(*presence.pod)});
        return;
    }
    const auto told = static_cast<std::ptrdiff_t>(cause.details.size());
    const DriverFinding finding = traceDriver(cause, snapshot, resource, node);
    if (finding == DriverFinding::NotRecognised || (finding == DriverFinding::NotSelected && node))
        return;
    cause.code = ReasonCode::DriverNotRunning;
    cause.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 Its device plugin is not running. %2"), cause.message,
                           cause.details[told]);
    cause.details.erase(cause.details.begin() + told);
}

} // namespace

void explainExtendedResource(Cause& cause, const PodInfo& podInfo, const api::NodeEntry& node)
{
    const api::Snapshot& snapshot = *podInfo.snapshot;
    const Atom resource = cause.shortage.resource;
    const Quantity capacity = node.node->capacity[resource];
    const Quantity allocatable = node.node->allocatable[resource];
    if (capacity > allocatable) {
        cause.message = Phrase(
            QT_TRANSLATE_NOOP("Phrase", "Node %1: %2 Its capacity is %3, and the kubelet counts %4 as unhealthy."),
            node.name, cause.message, capacity.toString(), (capacity - allocatable).toString());
        tellOfPlugin(cause, snapshot, resource, &node);
        if (allocatable.isZero())
            tellOfLikeResources(cause, snapshot, resource);
    } else if (allocatable.isZero() && nodesOffering(snapshot, resource).empty()) {
        cause.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "No node offers %1."), resource);
        tellOfLikeResources(cause, snapshot, resource);
        tellOfDraInstead(cause, snapshot, resource);
        if (likeResources(snapshot, resource).empty())
            tellOfPlugin(cause, snapshot, resource, nullptr);
    } else if (allocatable.isZero()) {
        cause.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "Node %1 does not offer %2."), node.name, resource);
        tellOfPlugin(cause, snapshot, resource, &node);
    }
}

std::vector<Atom> likeResources(const api::Snapshot& snapshot, Atom wanted)
{
    constexpr std::size_t most = 4;
    std::set<std::string> offered;
    for (const api::Node* node : snapshot.all<api::Node>()) {
        for (const auto& [name, amount] : node->allocatable) {
            if (name != wanted && !amount.isZero() && api::isExtendedResource(name))
                offered.insert(name.string());
        }
    }
    const std::optional<std::string> closest = closestMatch(wanted, {offered.begin(), offered.end()});
    std::vector<Atom> like;
    if (closest)
        like.emplace_back(*closest);
    for (const std::string& name : offered) {
        if (name != closest && vendorOf(name) == vendorOf(wanted) && like.size() < most)
            like.emplace_back(name);
    }
    return like;
}

} // namespace claimboard::engine
