#include "views/extendedresources/extendedresources.h"

#include "api/extendedresources.h"
#include "authoring/names.h"
#include "authoring/rewrites.h"
#include "base/text.h"
#include "views/cells/wording.h"

#include <algorithm>
#include <set>

namespace claimboard::views {

namespace {

std::optional<Quantity> amountOfEdit(const ExtendedResourceEdit& edit)
{
    return edit.amount ? Quantity::parse(edit.amount->toStdString()) : std::nullopt;
}

} // namespace

ExtendedResourceEdit ExtendedResourceEdit::asItStands(const api::Snapshot& snapshot, const QString& name, Atom node)
{
    const Atom resource(name.toStdString());
    ExtendedResourceEdit edit{name, QString()};
    std::set<Quantity> amounts;
    for (const api::Node* each : snapshot.all<api::Node>()) {
        const Quantity* present = each->capacity.find(resource);
        if (each->isImplied || (node.isEmpty() ? !present : node != each->name))
            continue;
        edit.nodes.emplace_back(each->name);
        if (present)
            amounts.insert(*present);
    }
    if (amounts.size() == 1)
        edit.amount = toQString(amounts.begin()->toString());
    return edit;
}

QString ExtendedResourceEdit::nameProblem() const
{
    return name.isEmpty() ? CardContent::tr("Give a name, such as example.com/dongle.")
                          : api::checkExtendedResourceName(name.toStdString());
}

QString ExtendedResourceEdit::amountProblem() const
{
    const std::optional<Quantity> quantity = amountOfEdit(*this);
    if (!amount || (quantity && quantity->isInteger() && quantity->sign() >= 0))
        return {};
    return CardContent::tr("Give a whole number that is not negative, such as 4 or 800Gi.");
}

std::vector<cluster::Write> ExtendedResourceEdit::writes(const api::Snapshot& snapshot) const
{
    if (!nameProblem().isEmpty() || !amountProblem().isEmpty())
        return {};
    const Atom resource(name.toStdString());
    const std::optional<Quantity> wanted = amountOfEdit(*this);
    const auto hasWanted = [&](const api::ResourceList& amounts) {
        const Quantity* present = amounts.find(resource);
        return present ? wanted == *present : !wanted;
    };

    // A kubelet would copy capacity to allocatable, but only at its next report, and some nodes have none.
    const Value entry = Value::object({{resource.string(), wanted ? Value(wanted->toString()) : Value()}});
    const Value patch = Value::object({{"status", Value::object({{"capacity", entry}, {"allocatable", entry}})}});
    std::vector<cluster::Write> all;
    for (const Atom nodeName : nodes) {
        const auto* node = snapshot.find<api::Node>({}, nodeName);
        if (node && !(hasWanted(node->capacity) && hasWanted(node->allocatable))) {
            all.push_back({.verb = cluster::Write::Verb::MergePatch,
                           .target = node->ref(),
                           .body = patch,
                           .subresource = "status"});
        }
    }
    std::ranges::sort(all, {}, &cluster::Write::target);
    return all;
}

QStringList ExtendedResourceEdit::warnings(const api::Snapshot& snapshot) const
{
    const std::vector<cluster::Write> changes = writes(snapshot);
    if (changes.empty())
        return {};
    const Atom resource(name.toStdString());
    const Quantity wanted = amountOfEdit(*this).value_or(Quantity());

    QStringList overbooked;
    for (const cluster::Write& change : changes) {
        const api::NodeEntry* node = snapshot.findNode(Atom(change.target.name));
        if (node && node->used[resource] > wanted)
            overbooked.append(toQString(node->name));
    }

    QStringList found;
    if (!overbooked.isEmpty()) {
        found.append(
            CardContent::tr("Pods on %1 use more than that. They keep running, but may be refused when their kubelet "
                            "restarts.")
                .arg(shortList(overbooked)));
    }
    if (const api::DeviceClass* backer = backingClassOf(snapshot, resource); backer && wanted.sign() > 0) {
        found.append(
            CardContent::tr("Class %1 provides this resource through DRA. On these nodes pods would be given the "
                            "count in its place, and no device.")
                .arg(toQString(backer->name)));
    }
    return found;
}

std::vector<Atom> extendedResourceNames(const api::Snapshot& snapshot)
{
    std::set<Atom> names;
    for (const api::Node* node : snapshot.all<api::Node>()) {
        for (const api::ResourceList::Entry& entry : node->capacity)
            names.insert(entry.name);
    }
    std::erase_if(names, [](Atom resource) { return !api::isExtendedResource(resource); });
    return {names.begin(), names.end()};
}

const api::DeviceClass* backingClassOf(const api::Snapshot& snapshot, Atom resource)
{
    return snapshot.release().mayHave(api::Feature::ExtendedResource) ? api::classBacking(snapshot, resource) : nullptr;
}

} // namespace claimboard::views
