#include "views/kinds/objectcells.h"

#include "api/resource/computedomain.h"
#include "api/snapshot.h"
#include "base/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace claimboard::views::cells {

namespace {

struct States {
    Q_DECLARE_TR_FUNCTIONS(States)
};

/// The cell that `make` gives for the object, if that is a T.
template <typename T, typename Make>
Cell cellOf(const api::Object& object, Make make)
{
    const T* typed = api::objectAs<T>(&object);
    return typed ? make(*typed) : Cell();
}

/// The same for a state. An object that is being deleted shows as such instead.
template <typename T, typename Make>
Cell stateOf(const api::Object& object, Make make)
{
    return object.deleted != 0 ? Cell::chip(States::tr("Terminating"), Tone::Warning) : cellOf<T>(object, make);
}

template <typename Range, typename Project>
Cell listed(const Range& items, Project project)
{
    std::vector<std::string> texts;
    texts.reserve(std::size(items));
    for (const auto& item : items)
        texts.emplace_back(std::invoke(project, item));
    return Cell::plain(join(texts, ", "));
}

Cell allocatable(const api::Object& object, Atom resource)
{
    return cellOf<api::Node>(object, [&](const api::Node& node) {
        const Quantity* quantity = node.allocatable.find(resource);
        return quantity ? amount(resource, *quantity) : Cell();
    });
}

Tone toneOfPod(const api::Pod& pod, std::string_view state)
{
    if (pod.phase == api::Pod::Phase::Succeeded)
        return Tone::Neutral;
    if (state == "Running")
        return pod.unreadySince ? Tone::Warning : Tone::Good;
    if (pod.isWaitingForNode() || state == "NotReady" || state == "Unknown")
        return Tone::Warning;
    const bool isStarting = state == "Pending" || api::isRoutineWait(state) ||
                            (state.starts_with("Init:") && state.find('/') != std::string_view::npos);
    return isStarting ? Tone::Accent : Tone::Danger;
}

const Value::Array& gatesOf(const api::GenericObject& readiness)
{
    return readiness.content["spec"]["schedulingGates"].items();
}

} // namespace

Cell claimState(const api::Object& object)
{
    return stateOf<api::ResourceClaim>(object, [](const api::ResourceClaim& claim) {
        if (!claim.allocation)
            return Cell::chip(States::tr("Pending"), Tone::Neutral);
        return claim.reservedFor.empty() ? Cell::chip(States::tr("Allocated"), Tone::Accent)
                                         : Cell::chip(States::tr("In use"), Tone::Good);
    });
}

Cell claimNode(const api::Object& object)
{
    return cellOf<api::ResourceClaim>(object, [](const api::ResourceClaim& claim) {
        if (!claim.allocation)
            return Cell();
        if (!claim.allocation->node.isEmpty())
            return nodeLink(claim.allocation->node);
        return Cell::muted(claim.allocation->nodeSelector ? States::tr("Selected nodes") : States::tr("All nodes"));
    });
}

Cell classes(const api::Object& object)
{
    const api::ClaimSpec* spec = claimSpecOf(object);
    if (!spec)
        return {};
    std::vector<Atom> names;
    for (const api::Request& request : spec->requests) {
        for (const api::Alternative& alternative : request.alternatives) {
            if (std::ranges::find(names, alternative.className) == names.end())
                names.push_back(alternative.className);
        }
    }
    if (names.size() == 1)
        return Cell::link({api::kind::DeviceClass, {}, names.front().string()});
    return Cell::plain(names.empty() ? spec->legacyAllocator.string() : join(names, ", "));
}

Cell requestCount(const api::Object& object)
{
    const api::ClaimSpec* spec = claimSpecOf(object);
    return spec ? Cell::count(std::ssize(spec->requests)) : Cell();
}

Cell sliceDriver(const api::Object& object)
{
    return cellOf<api::ResourceSlice>(object, [](const auto& slice) { return Cell::plain(slice.driver); });
}

Cell slicePool(const api::Object& object)
{
    return cellOf<api::ResourceSlice>(object, [](const auto& slice) { return Cell::plain(slice.pool); });
}

Cell sliceReach(const api::Object& object)
{
    return cellOf<api::ResourceSlice>(object, [](const auto& slice) { return reach(slice.reach); });
}

Cell deviceCount(const api::Object& object)
{
    return cellOf<api::ResourceSlice>(object, [](const auto& slice) { return Cell::count(std::ssize(slice.devices)); });
}

Cell classSelectors(const api::Object& object)
{
    return cellOf<api::DeviceClass>(object, [](const api::DeviceClass& deviceClass) {
        return Cell::code(toQString(join(deviceClass.selectors, "; ")).simplified());
    });
}

Cell extendedResource(const api::Object& object)
{
    return cellOf<api::DeviceClass>(object, [](const auto& found) { return Cell::plain(found.extendedResourceName); });
}

Cell ruleTaint(const api::Object& object)
{
    return cellOf<api::DeviceTaintRule>(object, [](const auto& rule) { return Cell::plain(rule.taint.toString()); });
}

Cell ruleDevices(const api::Object& object)
{
    return cellOf<api::DeviceTaintRule>(object, [](const api::DeviceTaintRule& rule) {
        if (!rule.selector)
            return Cell::muted(States::tr("No device"));
        const api::DeviceTaintRule::Selector& selector = *rule.selector;
        std::vector<std::string> parts = selector.expressions;
        if (!selector.className.isEmpty())
            parts.insert(parts.begin(), selector.className.string());
        const auto orAny = [](Atom part) { return part.isEmpty() ? std::string_view("*") : part.view(); };
        const std::string path = concat(orAny(selector.driver), "/", orAny(selector.pool), "/", orAny(selector.device));
        if (path != "*/*/*")
            parts.insert(parts.begin(), path);
        return parts.empty() ? Cell::chip(States::tr("Every device"), Tone::Warning) : Cell::plain(join(parts, ", "));
    });
}

Cell domainState(const api::Object& object)
{
    return stateOf<api::ComputeDomain>(object, [](const api::ComputeDomain& domain) {
        if (!domain.isReady)
            return Cell::chip(States::tr("Not ready"), Tone::Warning);
        // Its controller calls a domain ready that nothing has joined.
        return domain.nodes.empty() ? Cell::chip(States::tr("Empty"), Tone::Neutral)
                                    : Cell::chip(States::tr("Ready"), Tone::Good);
    });
}

Cell domainReadyNodes(const api::Object& object)
{
    return cellOf<api::ComputeDomain>(object, [](const api::ComputeDomain& domain) {
        const auto ready = std::ranges::count_if(domain.nodes, &api::ComputeDomain::Member::isReady);
        const auto all = std::max<std::int64_t>(domain.expectedNodes, std::ssize(domain.nodes));
        return Cell{.text = States::tr("%1 of %2").arg(ready).arg(all), .number = static_cast<double>(ready)};
    });
}

Cell domainTemplate(const api::Object& object)
{
    return cellOf<api::ComputeDomain>(object, [](const api::ComputeDomain& domain) {
        return domain.templateNames.size() == 1
                   ? Cell::link({api::kind::ResourceClaimTemplate, domain.ns, domain.templateNames.front()})
                   : Cell::plain(join(domain.templateNames, ", "));
    });
}

Cell legacyDriver(const api::Object& object)
{
    return cellOf<api::GenericObject>(
        object, [](const auto& found) { return Cell::plain(found.content["driverName"].text()); });
}

Cell readinessState(const api::Object& object)
{
    return stateOf<api::GenericObject>(object, [](const api::GenericObject& readiness) {
        const Value::Array& gates = gatesOf(readiness);
        if (gates.empty())
            return Cell::chip(States::tr("No gates"), Tone::Neutral);
        const auto ready = std::ranges::count_if(gates, [](const Value& gate) { return gate["ready"].toBool(); });
        return Cell::chip(States::tr("%1 of %2 ready").arg(ready).arg(gates.size()),
                          ready == std::ssize(gates) ? Tone::Good : Tone::Warning);
    });
}

Cell gateNames(const api::Object& object)
{
    return cellOf<api::GenericObject>(object, [](const api::GenericObject& readiness) {
        return listed(gatesOf(readiness), [](const Value& gate) { return gate["name"].text(); });
    });
}

Cell nodeState(const api::Object& object)
{
    return stateOf<api::Node>(object, [](const api::Node& node) {
        if (node.isImplied)
            return Cell::chip(States::tr("Implied"), Tone::Neutral);
        if (node.isCordoned)
            return Cell::chip(States::tr("Cordoned"), Tone::Warning);
        return node.isReady ? Cell::chip(States::tr("Ready"), Tone::Good)
                            : Cell::chip(States::tr("Not ready"), Tone::Danger);
    });
}

Cell nodeCpu(const api::Object& object)
{
    return allocatable(object, api::resource::cpu);
}

Cell nodeMemory(const api::Object& object)
{
    return allocatable(object, api::resource::memory);
}

Cell nodeTaints(const api::Object& object)
{
    return cellOf<api::Node>(object, [](const api::Node& node) { return listed(node.taints, &api::Taint::toString); });
}

Cell namespaceState(const api::Object& object)
{
    return stateOf<api::Object>(object,
                                [](const api::Object&) { return Cell::chip(States::tr("Active"), Tone::Good); });
}

Cell gpuClusterState(const api::Object& object)
{
    return stateOf<api::GenericObject>(object, [](const api::GenericObject& gpuCluster) {
        const std::string_view state = gpuCluster.content["status"]["state"].text();
        if (state == "ready")
            return Cell::chip(States::tr("Ready"), Tone::Good);
        if (state == "notReady")
            return Cell::chip(States::tr("Not ready"), Tone::Danger);
        if (state == "disabled")
            return Cell::chip(States::tr("Disabled"), Tone::Neutral);
        if (state == "ignored")
            return Cell::chip(States::tr("Ignored"), Tone::Warning);
        return Cell::chip(state.empty() ? States::tr("Unknown") : toQString(state), Tone::Neutral);
    });
}

Cell workloadState(const api::Object& object)
{
    return stateOf<api::Workload>(object, [](const api::Workload& workload) {
        if (workload.hasFailed)
            return Cell::chip(States::tr("Failed"), Tone::Danger);
        if (workload.isFinished)
            return Cell::chip(States::tr("Succeeded"), Tone::Neutral);
        if (workload.isSuspended)
            return Cell::chip(States::tr("Suspended"), Tone::Neutral);
        if (workload.traits().runsOnSchedule)
            return Cell::chip(States::tr("Active"), Tone::Good);
        return Cell::chip(States::tr("%1 of %2 ready").arg(workload.readyReplicas).arg(workload.replicas()),
                          workload.readyReplicas >= workload.replicas() ? Tone::Good : Tone::Warning);
    });
}

Cell podState(const api::Object& object)
{
    return stateOf<api::Pod>(object, [](const api::Pod& pod) {
        // The word is kubectl's, which people search for, so it is not translated.
        const std::string_view state = pod.state.isEmpty() ? api::phaseName(pod.phase) : pod.state.view();
        return Cell::chip(toQString(state), toneOfPod(pod, state));
    });
}

Cell podNode(const api::Object& object)
{
    return cellOf<api::Pod>(object, [](const api::Pod& pod) { return nodeLink(pod.spec.nodeName); });
}

Cell claimEntries(const api::Object& object)
{
    std::vector<std::string> names;
    for (const api::ClaimEntry& entry : claimEntriesOf(object)) {
        if (std::ranges::count(names, entry.name) == 0)
            names.push_back(entry.name);
    }
    return Cell::plain(join(names, ", "));
}

Cell gangSize(const api::Object& object)
{
    return cellOf<api::PodGroup>(
        object, [](const api::PodGroup& group) { return group.minCount > 0 ? Cell::count(group.minCount) : Cell(); });
}

Cell podGroupState(const api::Object& object)
{
    return stateOf<api::PodGroup>(object, [](const api::PodGroup& group) {
        return group.wasScheduled() ? Cell::chip(States::tr("Scheduled"), Tone::Good)
                                    : Cell::chip(States::tr("Pending"), Tone::Warning);
    });
}

Cell nodeLink(Atom node)
{
    return Cell::link({api::kind::Node, {}, node.string()});
}

Cell reach(const api::Reach& reach)
{
    switch (reach.kind) {
    case api::Reach::Kind::OneNode:
        return nodeLink(reach.node);
    case api::Reach::Kind::Selected:
        return Cell::muted(States::tr("Selected nodes"));
    case api::Reach::Kind::AllNodes:
        return Cell::muted(States::tr("All nodes"));
    case api::Reach::Kind::PerDevice:
        return Cell::muted(States::tr("By device"));
    case api::Reach::Kind::Unset:
        break;
    }
    return {};
}

Cell amount(Atom resource, const Quantity& quantity)
{
    const bool isBytes = resource == api::resource::memory || resource == "ephemeral-storage";
    return {.text = isBytes ? QLocale().formattedDataSize(quantity.wholeUnits(), 1) : toQString(quantity.toString()),
            .number = quantity.toDouble()};
}

QString amountsText(const api::ResourceList& amounts)
{
    std::vector<std::string> parts;
    for (const api::ResourceList::Entry& entry : amounts)
        parts.push_back(concat(api::bareName(entry.name), ": ", entry.amount.toString()));
    return toQString(join(parts, ", "));
}

const api::ClaimSpec* claimSpecOf(const api::Object& object)
{
    if (const auto* claim = api::objectAs<api::ResourceClaim>(&object))
        return &claim->spec;
    const auto* claimTemplate = api::objectAs<api::ResourceClaimTemplate>(&object);
    return claimTemplate ? &claimTemplate->spec : nullptr;
}

std::vector<api::ClaimEntry> claimEntriesOf(const api::Object& object)
{
    if (const auto* pod = api::objectAs<api::Pod>(&object))
        return pod->spec.claims;
    if (const auto* group = api::objectAs<api::PodGroup>(&object))
        return group->claims;

    std::vector<api::ClaimEntry> entries;
    for (const api::PodSpec* spec : api::podSpecsOf(object)) {
        for (const api::ClaimEntry& entry : spec->claims) {
            const auto isSame = [&](const api::ClaimEntry& other) {
                return other.name == entry.name && other.templateName == entry.templateName &&
                       other.resolvedName() == entry.resolvedName();
            };
            if (std::ranges::none_of(entries, isSame))
                entries.push_back(entry);
        }
    }
    return entries;
}

} // namespace claimboard::views::cells
