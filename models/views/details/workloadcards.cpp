#include "api/ownership.h"
#include "base/text.h"
#include "views/cells/wording.h"
#include "views/details/cards.h"
#include "views/kinds/devicecells.h"
#include "views/kinds/kindtable.h"
#include "views/kinds/objectcells.h"
#include "views/kinds/relations.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>

namespace claimboard::views::cards {

namespace {

std::vector<const api::Pod*> podsListedUnder(const api::Snapshot& snapshot, const api::Object& object)
{
    if (object.kind == api::kind::Namespace)
        return objectsIn<api::Pod>(snapshot, Atom(object.name));
    std::vector<const api::Pod*> found;
    if (const auto* workload = api::objectAs<api::Workload>(&object)) {
        // A file may have left out the pods' owners.
        found = api::podsOf(object.ref(), snapshot);
        std::ranges::copy_if(objectsIn<api::Pod>(snapshot, object.ns), std::back_inserter(found),
                             [&](const api::Pod* pod) { return !pod->controller() && workload->selects(*pod); });
    } else if (const api::NodeEntry* node = snapshot.findNode(Atom(object.name))) {
        for (const auto& pod : node->pods)
            found.push_back(pod.get());
        std::ranges::sort(found, {}, &api::Pod::key);
    }
    return found;
}

/// A link to the pod's one claim, or the names of its several.
Cell podClaimsCell(const api::Pod& pod)
{
    const std::vector<std::string> names = pod.claimNames();
    if (names.size() == 1)
        return Cell::link({api::kind::ResourceClaim, pod.ns, names.front()});
    return Cell::plain(join(names, ", "));
}

Cell allocatedNames(const api::ResourceClaim& claim)
{
    QStringList names;
    if (claim.allocation) {
        for (const api::DeviceResult& result : claim.allocation->results)
            names.append(toQString(result.device.name));
    }
    return Cell::plain(shortList(names, 8));
}

/// One line for each driver and pool from which the pod holds devices, and for each resource of a device plugin.
void addDeviceRows(const api::Snapshot& snapshot, const api::Pod& pod, std::vector<CellRow>& rows)
{
    const auto add = [&](std::string_view source, std::int64_t count, const QStringList& names) {
        rows.push_back({Cell::link(pod.ref()), cells::podNode(pod), Cell::plain(source), Cell::count(count),
                        Cell::plain(shortList(names, 8))});
    };
    std::map<std::string, QStringList> byDriver;
    for (const std::string& name : pod.claimNames()) {
        const auto* claim = snapshot.find<api::ResourceClaim>(pod.ns, name);
        if (!claim || !claim->allocation)
            continue;
        for (const api::DeviceResult& result : claim->allocation->results)
            byDriver[result.device.driver.string()].append(toQString(result.device.name));
    }
    for (const auto& [driver, names] : byDriver)
        add(driver, names.size(), names);
    for (const api::ResourceList::Entry& used : pod.isBound() ? pod.usage() : api::ResourceList()) {
        const bool isThroughClaim = std::ranges::count(pod.extras->resourcesThroughClaim, used.name) > 0;
        if (api::isExtendedResource(used.name) && !used.amount.isZero() && !isThroughClaim)
            add(used.name, used.amount.wholeUnits(), {});
    }
}

} // namespace

CardContent nodeStatus(const api::Snapshot& /*snapshot*/, const api::Object& object)
{
    const auto* node = api::objectAs<api::Node>(&object);
    if (!node)
        return {};
    CardContent card{CardContent::tr("Status")};
    card.addFact(CardContent::tr("State"), cells::nodeState(object));
    card.addFact(CardContent::tr("Kubelet"), Cell::plain(node->kubeletVersion));
    std::vector<Cell> taints;
    for (const api::Taint& taint : node->taints)
        taints.push_back(Cell::code(toQString(taint.toString())));
    if (taints.empty())
        taints.push_back(Cell::muted(CardContent::tr("None")));
    card.addFacts(CardContent::tr("Taints"), taints);
    if (node->isImplied)
        card.note = CardContent::tr("The file only names this node, so it is taken to have room for any pod.");
    return card;
}

CardContent nodeResources(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* node = api::objectAs<api::Node>(&object);
    const api::NodeEntry* entry = snapshot.findNode(Atom(object.name));
    if (!node || !entry || node->isImplied || node->allocatable.empty())
        return {};
    CardContent card{CardContent::tr("Resources"),
                     {},
                     {CardContent::tr("Resource"), CardContent::tr("Use"), CardContent::tr("Requested"),
                      CardContent::tr("Free"), CardContent::tr("Allocatable")}};
    for (const api::ResourceList::Entry& allocatable : node->allocatable) {
        const Atom name = allocatable.name;
        const Quantity used = entry->used[name];
        if (allocatable.amount.isZero() || api::isExtendedResource(name))
            continue;
        card.rows.push_back({Cell::plain(name), Cell::bar(used.toDouble() / allocatable.amount.toDouble()),
                             cells::amount(name, used),
                             cells::amount(name, std::max(allocatable.amount - used, Quantity())),
                             cells::amount(name, allocatable.amount)});
    }
    card.explainGaps(snapshot, api::kind::Pod, {});
    return card;
}

CardContent namespaceContents(const api::Snapshot& snapshot, const api::Object& object)
{
    const Atom ns(object.name);
    CardContent card{CardContent::tr("Contents")};
    for (const KindInfo& kind : kindTable()) {
        if (!kind.isNamespaced() || kind.isHistory || snapshot.coverage(kind.kind) == api::Coverage::NotServed)
            continue;
        const auto count = std::ssize(objectsIn<api::Object>(snapshot, ns, kind.kind));
        // A sandbox cannot say which operators there are.
        if (count == 0 && !kind.pluralSource)
            continue;
        // A reference without a name leads to the list.
        card.rows.push_back(
            {{.text = kind.plural(), .look = Cell::Look::Link, .target = api::ObjectRef{kind.kind, ns}},
             count == 0 && snapshot.mayLack(kind.kind) ? Cell::muted(CardContent::tr("Unknown")) : Cell::count(count)});
    }
    return card;
}

CardContent namespaceClaims(const api::Snapshot& snapshot, const api::Object& object)
{
    if (snapshot.coverage(api::kind::ResourceClaim) == api::Coverage::NotServed)
        return {};
    CardContent card{
        CardContent::tr("Resource Claims"),
        {},
        {CardContent::tr("Name"), CardContent::tr("State"), CardContent::tr("Device Class"), CardContent::tr("Node")}};
    card.list(objectsIn<api::ResourceClaim>(snapshot, Atom(object.name)),
              [](const api::ResourceClaim* claim) -> CellRow {
                  return {Cell::link(claim->ref()), cells::claimState(*claim), cells::classes(*claim),
                          cells::claimNode(*claim)};
              });
    card.explainGaps(snapshot, api::kind::ResourceClaim, CardContent::tr("There are no claims in this namespace."));
    return card;
}

CardContent workloadStatus(const api::Snapshot& /*snapshot*/, const api::Object& object)
{
    const auto* workload = api::objectAs<api::Workload>(&object);
    if (!workload)
        return {};
    CardContent card{CardContent::tr("Status")};
    card.addFact(CardContent::tr("State"), cells::workloadState(object));
    card.addFact(CardContent::tr("Replicas"), Cell::count(workload->replicas()));
    if (!workload->traits().surges)
        return card;
    card.addFact(CardContent::tr("Max Surge"), Cell::count(workload->update.maxSurge(workload->replicas())));
    card.addFact(CardContent::tr("Max Unavailable"),
                 Cell::count(workload->update.maxUnavailable(workload->replicas())));
    return card;
}

CardContent podSets(const api::Snapshot& /*snapshot*/, const api::Object& object)
{
    const auto* workload = api::objectAs<api::Workload>(&object);
    if (!workload || workload->podSets.size() < 2)
        return {};
    CardContent card{CardContent::tr("Pod Sets"),
                     {},
                     {CardContent::tr("Name"), CardContent::tr("Replicas"), CardContent::tr("Claims")}};
    card.list(workload->podSets, [](const api::PodSet& podSet) -> CellRow {
        QStringList claims;
        for (const api::ClaimEntry& entry : podSet.spec.claims)
            claims.append(toQString(entry.name));
        return {Cell::plain(podSet.name), Cell::count(podSet.count), Cell::plain(claims.join(QStringLiteral(", ")))};
    });
    return card;
}

CardContent workloadDevices(const api::Snapshot& snapshot, const api::Object& object)
{
    std::vector<CellRow> rows;
    for (const api::Pod* pod : podsListedUnder(snapshot, object)) {
        if (!pod->isFinished())
            addDeviceRows(snapshot, *pod, rows);
    }
    if (rows.empty())
        return {};
    CardContent card{CardContent::tr("Devices"),
                     {},
                     {CardContent::tr("Pod"), CardContent::tr("Node"), CardContent::tr("Driver or Resource"),
                      CardContent::tr("Count"), CardContent::tr("Devices")}};
    card.list(rows, std::identity());
    // Rows are no count of devices.
    if (card.rows.size() == rows.size())
        card.subtitle.clear();
    card.explainGaps(snapshot, api::kind::ResourceClaim, {});
    return card;
}

CardContent podScheduling(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* pod = api::objectAs<api::Pod>(&object);
    if (!pod)
        return {};
    CardContent card{CardContent::tr("Scheduling")};
    card.addFact(CardContent::tr("State"), cells::podState(object));
    card.addFact(CardContent::tr("Node"),
                 pod->isBound() ? cells::podNode(object) : Cell::muted(CardContent::tr("Not scheduled")));
    std::vector<Cell> gates;
    for (const std::string& gate : pod->spec.gates)
        gates.push_back(Cell::chip(toQString(gate), Tone::Warning));
    if (gates.empty())
        gates.push_back(Cell::muted(CardContent::tr("None")));
    card.addFacts(CardContent::tr("Scheduling Gates"), gates);
    card.addFact(CardContent::tr("Scheduler"), Cell::plain(pod->spec.schedulerName));
    if (pod->extras->refusal)
        card.addFact(CardContent::tr("Scheduler's Answer"), Cell::plain(pod->extras->refusal->message));
    card.addFact(CardContent::tr("Message"), Cell::plain(pod->extras->statusMessage));
    for (const api::ObjectRef& controller : api::controllersOf(*pod, snapshot)) {
        if (findKind(controller.kind) && snapshot.find(controller))
            card.addFact(kindName(controller.kind), Cell::link(controller));
    }
    card.addFact(kindName(api::kind::PodGroup),
                 linkIfPresent(snapshot, {api::kind::PodGroup, pod->ns, pod->spec.podGroup}));
    return card;
}

CardContent claimEntries(const api::Snapshot& snapshot, const api::Object& object)
{
    CardContent card{CardContent::tr("Resource Claims"),
                     {},
                     {CardContent::tr("Reference"), CardContent::tr("Template"), CardContent::tr("Claim"),
                      CardContent::tr("State"), CardContent::tr("Devices")}};
    const auto addRow = [&](const QString& reference, const std::string& templateName, const std::string& claimName) {
        const auto* claim = snapshot.find<api::ResourceClaim>(object.ns, claimName);
        card.rows.push_back({Cell::plain(reference),
                             linkIfPresent(snapshot, {api::kind::ResourceClaimTemplate, object.ns, templateName}),
                             linkIfPresent(snapshot, {api::kind::ResourceClaim, object.ns, claimName}),
                             claim ? cells::claimState(*claim) : Cell(), claim ? allocatedNames(*claim) : Cell()});
    };
    for (const api::ClaimEntry& entry : cells::claimEntriesOf(object))
        addRow(toQString(entry.name), entry.templateName, entry.resolvedName());
    if (const auto* pod = api::objectAs<api::Pod>(&object); pod && !pod->extras->extendedResourceClaim.empty())
        addRow(toQString(join(pod->extras->resourcesThroughClaim, ", ")), {}, pod->extras->extendedResourceClaim);
    return card.rows.empty() ? CardContent() : card;
}

CardContent pods(const api::Snapshot& snapshot, const api::Object& object)
{
    const bool isOfNode = object.kind == api::kind::Node;
    CardContent card{CardContent::tr("Pods"),
                     {},
                     {CardContent::tr("Name"), CardContent::tr("State"),
                      isOfNode ? CardContent::tr("Namespace") : CardContent::tr("Node"), CardContent::tr("Devices"),
                      CardContent::tr("Claims")}};
    card.list(podsListedUnder(snapshot, object), [&](const api::Pod* pod) -> CellRow {
        return {Cell::link(pod->ref()), cells::podState(*pod), isOfNode ? Cell::plain(pod->ns) : cells::podNode(*pod),
                cells::podDeviceCount(snapshot, *pod), podClaimsCell(*pod)};
    });
    card.explainGaps(snapshot, api::kind::Pod, CardContent::tr("There are no pods."));
    return card;
}

} // namespace claimboard::views::cards
