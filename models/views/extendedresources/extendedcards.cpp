#include "base/text.h"
#include "views/cells/wording.h"
#include "views/extendedresources/extendedresources.h"
#include "views/kinds/objectcells.h"

#include <algorithm>
#include <map>

namespace claimboard::views::cards {

namespace {

struct ExtendedTally {
    int nodes = 0;
    Quantity capacity;
    Quantity allocatable;
    Quantity used;
    Quantity free;

    void add(const api::Node& node, Atom name, const Quantity& usedThere)
    {
        ++nodes;
        capacity += node.capacity[name];
        allocatable += node.allocatable[name];
        used += usedThere;
        free += std::max(node.allocatable[name] - usedThere, Quantity());
    }

    void addCellsTo(CellRow& row) const
    {
        row.push_back(Cell::bar(allocatable.sign() > 0 ? used.toDouble() / allocatable.toDouble() : used.sign(),
                                used > allocatable ? Tone::Warning : Tone::Accent));
        for (const Quantity& amount : {capacity, allocatable, used, free})
            row.push_back(cells::amount({}, amount));
    }
};

QStringList extendedTallyTitles()
{
    return {CardContent::tr("Use"), CardContent::tr("Capacity"), CardContent::tr("Allocatable"),
            CardContent::tr("Used"), CardContent::tr("Free")};
}

/// What a pod takes of the node's own count, as against what a claim gives it.
Quantity countedUse(const api::Pod& pod, Atom name)
{
    return std::ranges::count(pod.extras->resourcesThroughClaim, name) > 0 ? Quantity() : pod.usage()[name];
}

/// Adds the resources that the node counts, and those that its pods still use though it no longer does.
void tallyNode(std::map<Atom, ExtendedTally>& tallies, const api::NodeEntry& entry)
{
    if (!entry.node || entry.node->isImplied)
        return;
    api::ResourceList names = entry.node->capacity;
    names.raiseTo(entry.node->allocatable);
    names.raiseTo(entry.used);
    for (const api::ResourceList::Entry& resource : names) {
        if (!api::isExtendedResource(resource.name))
            continue;
        Quantity used = entry.used[resource.name];
        // The scheduler counts every pod against a node that offers the resource itself.
        if (entry.node->allocatable[resource.name].isZero()) {
            used = {};
            for (const auto& pod : entry.pods)
                used += countedUse(*pod, resource.name);
        }
        if (entry.node->capacity.find(resource.name) || entry.node->allocatable.find(resource.name) || !used.isZero())
            tallies[resource.name].add(*entry.node, resource.name, used);
    }
}

void explainAllocatable(CardContent& card, const api::Snapshot& snapshot, const QString& ifEmpty)
{
    if (card.rows.empty()) {
        card.note = ifEmpty;
        return;
    }
    card.note = CardContent::tr("Allocatable does not fall with use: it is what a node offers to pods in all. Free is "
                                "allocatable less what its pods request.");
    if (snapshot.mayLack(api::kind::Pod))
        card.note += u' ' + CardContent::tr("You cannot see all pods, so less may be free.");
}

} // namespace

CardContent nodeExtendedResources(const api::Snapshot& snapshot, const api::Object& object)
{
    const api::NodeEntry* entry = snapshot.findNode(Atom(object.name));
    if (!entry || !entry->node || entry->node->isImplied)
        return {};
    std::map<Atom, ExtendedTally> tallies;
    tallyNode(tallies, *entry);

    CardContent card{CardContent::tr("Extended Resources"),
                     {},
                     QStringList{CardContent::tr("Resource")} + extendedTallyTitles() +
                         QStringList{CardContent::tr("Used By"), QString()}};
    for (const auto& [name, tally] : tallies) {
        CellRow row{Cell::plain(name)};
        tally.addCellsTo(row);
        const std::size_t podColumn = row.size();
        row.insert(row.end(), {Cell(), Cell::action(CardContent::tr("Change…"))});

        const std::size_t first = card.rows.size();
        for (const auto& pod : entry->pods) {
            const Quantity used = countedUse(*pod, name);
            if (used.isZero())
                continue;
            row[podColumn] =
                Cell::link(pod->ref(), CardContent::tr("%1 (%2)", "pod and amount")
                                           .arg(toQString(pod->key().toString()), toQString(used.toString())));
            card.rows.push_back(std::exchange(row, CellRow(row.size())));
        }
        if (card.rows.size() == first)
            card.rows.push_back(std::move(row));
    }
    explainAllocatable(card, snapshot, CardContent::tr("This node counts no extended resource."));
    return card;
}

CardContent clusterExtendedResources(const api::Snapshot& snapshot)
{
    std::map<Atom, ExtendedTally> tallies;
    for (const auto& entry : snapshot.nodes())
        tallyNode(tallies, *entry.second);
    for (const api::DeviceClass* deviceClass : snapshot.all<api::DeviceClass>()) {
        if (!deviceClass->extendedResourceName.isEmpty() && backingClassOf(snapshot, deviceClass->extendedResourceName))
            tallies.try_emplace(deviceClass->extendedResourceName);
    }

    CardContent card{CardContent::tr("Resources"),
                     {},
                     QStringList{CardContent::tr("Resource"), CardContent::tr("Nodes")} + extendedTallyTitles() +
                         QStringList{CardContent::tr("Device Class"), QString()}};
    for (const auto& [name, tally] : tallies) {
        CellRow row{Cell::plain(name), Cell::count(tally.nodes)};
        if (tally.nodes > 0)
            tally.addCellsTo(row);
        row.resize(card.columns.size() - 2);
        const api::DeviceClass* backer = backingClassOf(snapshot, name);
        row.push_back(backer ? Cell::link(backer->ref()) : Cell());
        row.push_back(tally.nodes > 0 ? Cell::action(CardContent::tr("Change…")) : Cell());
        card.rows.push_back(std::move(row));
    }
    explainAllocatable(card, snapshot, CardContent::tr("No node counts an extended resource, and no class backs one."));
    if (snapshot.mayLack(api::kind::Node))
        card.explainGaps(snapshot, api::kind::Node, {});
    return card;
}

CardContent classExtendedResource(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* deviceClass = api::objectAs<api::DeviceClass>(&object);
    const Atom name = deviceClass ? deviceClass->extendedResourceName : Atom();
    if (name.isEmpty())
        return {};

    QStringList counting;
    for (const api::Node* node : snapshot.all<api::Node>()) {
        if (node->allocatable[name].sign() > 0)
            counting.append(toQString(node->name));
    }
    CardContent card{CardContent::tr("Extended Resource")};
    card.addFact(CardContent::tr("Name"), Cell::code(toQString(name)));
    card.addFact(CardContent::tr("Nodes That Count It"), {.text = shortList(counting, 8), .tone = Tone::Warning});

    const api::DeviceClass* backer = backingClassOf(snapshot, name);
    if (!backer) {
        card.note = CardContent::tr("The feature gate DRAExtendedResource is off, so the name has no effect.");
    } else if (backer->name != object.name) {
        card.addFact(CardContent::tr("Backed By"), Cell::link(backer->ref()));
        card.note =
            CardContent::tr("Another class has the same name for it and wins, so no pod gets this class by it.");
    } else if (!counting.isEmpty()) {
        card.note =
            CardContent::tr("Those nodes hand it out themselves, without DRA. Where they also publish the devices in "
                            "slices, one device can be given out twice.");
    } else {
        card.note =
            CardContent::tr("A pod that requests it gets devices of this class, through a claim that the scheduler "
                            "makes.");
    }
    return card;
}

} // namespace claimboard::views::cards
