#include "views/objectcells.h"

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
Cell cellOf(const dra::Object& object, Make make)
{
    const T* typed = dra::objectAs<T>(&object);
    return typed ? make(*typed) : Cell();
}

/// The same for a state, which being deleted outranks.
template <typename T, typename Make>
Cell stateOf(const dra::Object& object, Make make)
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

Cell allocatable(const dra::Object& object, Atom resource)
{
    return cellOf<dra::Node>(object, [&](const dra::Node& node) {
        const Quantity* quantity = node.allocatable.find(resource);
        return quantity ? amount(resource, *quantity) : Cell();
    });
}

const Value::Array& gatesOf(const dra::GenericObject& readiness)
{
    return readiness.content["spec"]["schedulingGates"].items();
}

} // namespace

Cell claimState(const dra::Object& object)
{
    return stateOf<dra::ResourceClaim>(object, [](const dra::ResourceClaim& claim) {
        if (!claim.allocation)
            return Cell::chip(States::tr("Pending"), Tone::Neutral);
        return claim.reservedFor.empty() ? Cell::chip(States::tr("Allocated"), Tone::Accent)
                                         : Cell::chip(States::tr("In use"), Tone::Good);
    });
}

Cell claimNode(const dra::Object& object)
{
    return cellOf<dra::ResourceClaim>(object, [](const dra::ResourceClaim& claim) {
        if (!claim.allocation)
            return Cell();
        if (!claim.allocation->nodeSelector)
            return Cell::muted(States::tr("All nodes"));
        const Atom node = claim.allocation->node();
        return node.isEmpty() ? Cell::muted(States::tr("Selected nodes")) : nodeLink(node);
    });
}

Cell classes(const dra::Object& object)
{
    const dra::ClaimSpec* spec = claimSpecOf(object);
    if (!spec)
        return {};
    std::vector<Atom> names;
    for (const dra::Request& request : spec->requests) {
        for (const dra::Alternative& alternative : request.alternatives) {
            if (std::ranges::find(names, alternative.className) == names.end())
                names.push_back(alternative.className);
        }
    }
    if (names.size() == 1)
        return Cell::link({dra::kind::DeviceClass, {}, names.front().string()});
    return Cell::plain(names.empty() ? spec->legacyAllocator : join(names, ", "));
}

Cell requestCount(const dra::Object& object)
{
    const dra::ClaimSpec* spec = claimSpecOf(object);
    return spec ? Cell::count(std::ssize(spec->requests)) : Cell();
}

Cell sliceDriver(const dra::Object& object)
{
    return cellOf<dra::ResourceSlice>(object, [](const auto& slice) { return Cell::plain(slice.driver); });
}

Cell slicePool(const dra::Object& object)
{
    return cellOf<dra::ResourceSlice>(object, [](const auto& slice) { return Cell::plain(slice.pool); });
}

Cell sliceReach(const dra::Object& object)
{
    return cellOf<dra::ResourceSlice>(object, [](const auto& slice) { return reach(slice.reach); });
}

Cell deviceCount(const dra::Object& object)
{
    return cellOf<dra::ResourceSlice>(object, [](const auto& slice) { return Cell::count(std::ssize(slice.devices)); });
}

Cell classSelectors(const dra::Object& object)
{
    return cellOf<dra::DeviceClass>(object, [](const dra::DeviceClass& deviceClass) {
        return Cell::code(toQString(join(deviceClass.selectors, "; ")).simplified());
    });
}

Cell extendedResource(const dra::Object& object)
{
    return cellOf<dra::DeviceClass>(object, [](const auto& found) { return Cell::plain(found.extendedResourceName); });
}

Cell ruleTaint(const dra::Object& object)
{
    return cellOf<dra::DeviceTaintRule>(object, [](const auto& rule) { return Cell::plain(rule.taint.toString()); });
}

Cell ruleDevices(const dra::Object& object)
{
    return cellOf<dra::DeviceTaintRule>(object, [](const dra::DeviceTaintRule& rule) {
        if (!rule.selector)
            return Cell::muted(States::tr("No device"));
        const dra::DeviceTaintRule::Selector& selector = *rule.selector;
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

Cell legacyDriver(const dra::Object& object)
{
    return cellOf<dra::GenericObject>(
        object, [](const auto& found) { return Cell::plain(found.content["driverName"].text()); });
}

Cell readinessState(const dra::Object& object)
{
    return stateOf<dra::GenericObject>(object, [](const dra::GenericObject& readiness) {
        const Value::Array& gates = gatesOf(readiness);
        if (gates.empty())
            return Cell::chip(States::tr("No gates"), Tone::Neutral);
        const auto ready = std::ranges::count_if(gates, [](const Value& gate) { return gate["ready"].toBool(); });
        return Cell::chip(States::tr("%1 of %2 ready").arg(ready).arg(gates.size()),
                          ready == std::ssize(gates) ? Tone::Good : Tone::Warning);
    });
}

Cell gateNames(const dra::Object& object)
{
    return cellOf<dra::GenericObject>(object, [](const dra::GenericObject& readiness) {
        return listed(gatesOf(readiness), [](const Value& gate) { return gate["name"].text(); });
    });
}

Cell nodeState(const dra::Object& object)
{
    return stateOf<dra::Node>(object, [](const dra::Node& node) {
        if (node.isImplied)
            return Cell::chip(States::tr("Implied"), Tone::Neutral);
        if (node.isCordoned)
            return Cell::chip(States::tr("Cordoned"), Tone::Warning);
        return node.isReady ? Cell::chip(States::tr("Ready"), Tone::Good)
                            : Cell::chip(States::tr("Not ready"), Tone::Danger);
    });
}

Cell nodeCpu(const dra::Object& object)
{
    return allocatable(object, dra::resource::cpu);
}

Cell nodeMemory(const dra::Object& object)
{
    return allocatable(object, dra::resource::memory);
}

Cell nodeTaints(const dra::Object& object)
{
    return cellOf<dra::Node>(object, [](const dra::Node& node) { return listed(node.taints, &dra::Taint::toString); });
}

Cell namespaceState(const dra::Object& object)
{
    return stateOf<dra::Object>(object,
                                [](const dra::Object&) { return Cell::chip(States::tr("Active"), Tone::Good); });
}

Cell gpuClusterState(const dra::Object& object)
{
    return stateOf<dra::GenericObject>(object, [](const dra::GenericObject& gpuCluster) {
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

Cell workloadState(const dra::Object& object)
{
    return stateOf<dra::Workload>(object, [](const dra::Workload& workload) {
        return Cell::chip(States::tr("%1 of %2 ready").arg(workload.readyReplicas).arg(workload.replicas),
                          workload.readyReplicas >= workload.replicas ? Tone::Good : Tone::Warning);
    });
}

Cell podState(const dra::Object& object)
{
    return stateOf<dra::Pod>(object, [](const dra::Pod& pod) {
        switch (pod.phase) {
        case dra::Pod::Phase::Pending:
            if (pod.isBound())
                return Cell::chip(States::tr("Starting"), Tone::Accent);
            return Cell::chip(pod.spec.gates.empty() ? States::tr("Pending") : States::tr("Gated"), Tone::Warning);
        case dra::Pod::Phase::Running:
            return Cell::chip(States::tr("Running"), Tone::Good);
        case dra::Pod::Phase::Succeeded:
            return Cell::chip(States::tr("Succeeded"), Tone::Neutral);
        case dra::Pod::Phase::Failed:
            return Cell::chip(States::tr("Failed"), Tone::Danger);
        case dra::Pod::Phase::Unknown:
            break;
        }
        return Cell::chip(States::tr("Unknown"), Tone::Neutral);
    });
}

Cell podNode(const dra::Object& object)
{
    return cellOf<dra::Pod>(object, [](const dra::Pod& pod) { return nodeLink(pod.spec.nodeName); });
}

Cell claimEntries(const dra::Object& object)
{
    return listed(claimEntriesOf(object), &dra::ClaimEntry::name);
}

Cell gangSize(const dra::Object& object)
{
    return cellOf<dra::PodGroup>(
        object, [](const dra::PodGroup& group) { return group.minCount > 0 ? Cell::count(group.minCount) : Cell(); });
}

Cell podGroupState(const dra::Object& object)
{
    return stateOf<dra::PodGroup>(object, [](const dra::PodGroup& group) {
        const dra::StatusCondition* scheduled = dra::findCondition(group.conditions, "PodGroupScheduled");
        return scheduled && scheduled->isTrue() ? Cell::chip(States::tr("Scheduled"), Tone::Good)
                                                : Cell::chip(States::tr("Pending"), Tone::Warning);
    });
}

Cell nodeLink(Atom node)
{
    return Cell::link({dra::kind::Node, {}, node.string()});
}

Cell reach(const dra::Reach& reach)
{
    switch (reach.kind) {
    case dra::Reach::Kind::OneNode:
        return nodeLink(reach.node);
    case dra::Reach::Kind::Selected:
        return Cell::muted(States::tr("Selected nodes"));
    case dra::Reach::Kind::AllNodes:
        return Cell::muted(States::tr("All nodes"));
    case dra::Reach::Kind::PerDevice:
        return Cell::muted(States::tr("By device"));
    case dra::Reach::Kind::Unset:
        break;
    }
    return {};
}

Cell amount(Atom resource, const Quantity& quantity)
{
    const bool isBytes = resource == dra::resource::memory || resource == "ephemeral-storage";
    return {.text = isBytes ? QLocale().formattedDataSize(quantity.wholeUnits(), 1) : toQString(quantity.toString()),
            .number = quantity.toDouble()};
}

QString amountsText(const dra::Amounts& amounts)
{
    std::vector<std::string> parts;
    for (const dra::Amounts::Entry& entry : amounts)
        parts.push_back(concat(dra::bareName(entry.name), ": ", entry.amount.toString()));
    return toQString(join(parts, ", "));
}

const dra::ClaimSpec* claimSpecOf(const dra::Object& object)
{
    if (const auto* claim = dra::objectAs<dra::ResourceClaim>(&object))
        return &claim->spec;
    const auto* claimTemplate = dra::objectAs<dra::ResourceClaimTemplate>(&object);
    return claimTemplate ? &claimTemplate->spec : nullptr;
}

std::span<const dra::ClaimEntry> claimEntriesOf(const dra::Object& object)
{
    if (const auto* pod = dra::objectAs<dra::Pod>(&object))
        return pod->spec.claims;
    if (const auto* workload = dra::objectAs<dra::Workload>(&object))
        return workload->podSpec.claims;
    if (const auto* group = dra::objectAs<dra::PodGroup>(&object))
        return group->claims;
    return {};
}

} // namespace claimboard::views::cells
