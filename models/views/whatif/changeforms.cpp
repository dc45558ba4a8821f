#include "views/whatif/changeforms.h"

#include "api/ownership.h"
#include "base/text.h"
#include "scheduler/queue.h"
#include "simulation/planners/nodeselection.h"
#include "simulation/planners/roomplanner.h"
#include "views/devicemap/clustermap.h"
#include "views/kinds/kindtable.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>
#include <set>

namespace claimboard::views {

namespace {

struct ChangeText {
    Q_DECLARE_TR_FUNCTIONS(WhatIf)
};

constexpr std::int64_t mostReplicas = 1'000'000;

Atom enteredAtom(const ChangeInput& input, const char* id)
{
    return Atom(input.value(QLatin1StringView(id)).toStdString());
}

ChangeField nodeField()
{
    return {QStringLiteral("node"), kindName(api::kind::Node), ChangeField::Kind::Suggested,
            [](const engine::Inventory& inventory, const ChangeInput&) {
                QStringList names;
                for (const auto& entry : inventory.snapshot->table(api::kind::Node))
                    names.append(toQString(entry.first.name));
                return names;
            }};
}

Result<Atom> readNode(const engine::Inventory& inventory, const ChangeInput& input)
{
    const Atom name = enteredAtom(input, "node");
    if (!inventory.snapshot->find<api::Node>({}, name))
        return fieldError(QStringLiteral("node"), ChangeText::tr("There is no such node."));
    return name;
}

enum class NodeCriterion { Name, Label, DriverVersion };

QStringList nodeCriteria(const engine::Inventory& /*inventory*/, const ChangeInput& /*input*/)
{
    return {ChangeText::tr("Name"), ChangeText::tr("Label"), ChangeText::tr("Driver version")};
}

NodeCriterion enteredCriterion(const engine::Inventory& inventory, const ChangeInput& input)
{
    const qsizetype position = nodeCriteria(inventory, input).indexOf(input.value(QStringLiteral("by")));
    return static_cast<NodeCriterion>(std::max<qsizetype>(position, 0));
}

QStringList nodeChoices(const engine::Inventory& inventory, const ChangeInput& input)
{
    const NodeCriterion criterion = enteredCriterion(inventory, input);
    if (criterion == NodeCriterion::Name)
        return nodeField().choices(inventory, input);
    if (criterion == NodeCriterion::DriverVersion)
        return engine::driverVersionsIn(*inventory.snapshot);
    std::set<std::string> labels;
    for (const api::Node* node : inventory.snapshot->all<api::Node>()) {
        for (const api::Label& label : node->labels) {
            if (label.value != node->name)
                labels.insert(concat(label.key, "=", label.value));
        }
    }
    QStringList texts;
    std::ranges::transform(labels, std::back_inserter(texts), toQString);
    return texts;
}

Result<std::vector<Atom>> readNodes(const engine::Inventory& inventory, const ChangeInput& input)
{
    const QString id = QStringLiteral("nodes");
    const NodeCriterion criterion = enteredCriterion(inventory, input);
    engine::NodeSelection selection;
    if (criterion == NodeCriterion::Name) {
        for (const QString& name : input.value(id).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts))
            selection.names.emplace_back(name.toStdString());
    } else {
        (criterion == NodeCriterion::Label ? selection.labels : selection.driverVersion) = input.value(id);
    }
    if (selection.isEmpty())
        return fieldError(id, ChangeText::tr("This is required."));
    Result<std::vector<Atom>> nodes = engine::selectNodes(inventory.snapshot, selection);
    return nodes ? nodes : fieldError(id, nodes.error().toString());
}

template <typename NodeChange>
ChangeForm nodesForm(const QString& title)
{
    ChangeForm form{title,
                    {{QStringLiteral("by"), ChangeText::tr("Choose by"), ChangeField::Kind::Fixed, nodeCriteria},
                     {QStringLiteral("nodes"), ChangeText::tr("Nodes"), ChangeField::Kind::Suggested, nodeChoices,
                      ChangeText::tr("Put commas between several names or labels.")}}};
    form.make = [](const engine::Inventory& inventory, const ChangeInput& input) -> Result<Changes> {
        const Result<std::vector<Atom>> nodes = readNodes(inventory, input);
        if (!nodes)
            return nodes.error();
        Changes changes;
        for (const Atom node : *nodes)
            changes.emplace_back(NodeChange{node});
        return changes;
    };
    form.inputOf = [](const engine::Inventory&, const engine::Step& step) {
        std::vector<Atom> nodes;
        std::ranges::transform(step.changes, std::back_inserter(nodes), engine::nodeOf);
        return ChangeInput{{QStringLiteral("nodes"), toQString(join(nodes, ", "))}};
    };
    return form;
}

ChangeForm drainForm()
{
    ChangeForm form = nodesForm<engine::Drain>(ChangeText::tr("Drain nodes"));
    form.isCommon = true;
    return form;
}

ChangeForm cordonForm()
{
    return nodesForm<engine::Cordon>(ChangeText::tr("Cordon nodes"));
}

ChangeForm uncordonForm()
{
    return nodesForm<engine::Uncordon>(ChangeText::tr("Uncordon nodes"));
}

ChangeForm addNodesForm()
{
    ChangeForm form{ChangeText::tr("Add nodes"),
                    {nodeField(),
                     {QStringLiteral("count"), ChangeText::tr("Number of nodes"), ChangeField::Kind::Text,
                      [](const engine::Inventory&, const ChangeInput&) { return QStringList{QStringLiteral("1")}; }}}};
    form.fields.front().caption = ChangeText::tr("Like node");
    form.make = [](const engine::Inventory& inventory, const ChangeInput& input) -> Result<Changes> {
        const Result<Atom> node = readNode(inventory, input);
        if (!node)
            return node.error();
        const Result<std::int64_t> count = readCount(input, QStringLiteral("count"), 1, engine::AddNodes::most);
        return count ? Result<Changes>(Changes{engine::AddNodes{*node, *count}}) : count.error();
    };
    form.inputOf = [](const engine::Inventory&, const engine::Step& step) {
        const auto& change = std::get<engine::AddNodes>(step.changes.front());
        return ChangeInput{{QStringLiteral("node"), toQString(change.like)},
                           {QStringLiteral("count"), QString::number(change.count)}};
    };
    return form;
}

/// Of the kinds that can be picked, the one that is.
api::GroupKind enteredKind(const std::vector<api::GroupKind>& kinds, const ChangeInput& input)
{
    const auto found = std::ranges::find(kinds, input.value(QStringLiteral("kind")), kindName);
    return found != kinds.end() ? *found : kinds.front();
}

api::ObjectRef enteredObject(const std::vector<api::GroupKind>& kinds, const ChangeInput& input)
{
    const QString text = input.value(QStringLiteral("object"));
    const qsizetype slash = text.indexOf(u'/');
    return {enteredKind(kinds, input), Atom(text.left(std::max<qsizetype>(slash, 0)).toStdString()),
            text.mid(slash + 1).toStdString()};
}

QStringList objectNames(const api::Snapshot& snapshot, api::GroupKind kind)
{
    QStringList names;
    for (const auto& entry : snapshot.table(kind))
        names.append(toQString(entry.first.toString()));
    return names;
}

std::vector<ChangeField> objectFields(const std::vector<api::GroupKind>& kinds)
{
    return {{QStringLiteral("kind"), ChangeText::tr("Kind"), ChangeField::Kind::Fixed,
             [kinds](const engine::Inventory& inventory, const ChangeInput&) {
                 QStringList names;
                 for (const api::GroupKind kind : kinds) {
                     if (kind == kinds.front() || !inventory.snapshot->table(kind).empty())
                         names.append(kindName(kind));
                 }
                 return names;
             }},
            {QStringLiteral("object"), ChangeText::tr("Name"), ChangeField::Kind::Suggested,
             [kinds](const engine::Inventory& inventory, const ChangeInput& input) {
                 return objectNames(*inventory.snapshot, enteredKind(kinds, input));
             }}};
}

ChangeInput objectInput(const api::ObjectRef& ref)
{
    return {{QStringLiteral("kind"), kindName(ref.kind)}, {QStringLiteral("object"), toQString(ref.key().toString())}};
}

Error noSuchObject(const api::ObjectRef& ref)
{
    return fieldError(QStringLiteral("object"), ref.ns.isEmpty() && api::findApiKind(ref.kind)->isNamespaced()
                                                    ? ChangeText::tr("Write it as NAMESPACE/NAME.")
                                                    : ChangeText::tr("There is no such %1.").arg(kindName(ref.kind)));
}

ChangeForm scaleForm()
{
    std::vector<api::GroupKind> kinds;
    for (const api::WorkloadKind& workload : api::workloadKinds()) {
        if (!workload.countField.empty() && workload.kind != api::kind::ReplicaSet)
            kinds.push_back(workload.kind);
    }
    ChangeForm form{ChangeText::tr("Scale a workload"), objectFields(kinds)};
    form.fields.push_back({QStringLiteral("replicas"), ChangeText::tr("Replicas"), ChangeField::Kind::Text,
                           [kinds](const engine::Inventory& inventory, const ChangeInput& input) {
                               const auto workload =
                                   api::objectAs<api::Workload>(inventory.snapshot->find(enteredObject(kinds, input)));
                               return QStringList{QString::number(workload ? workload->scale().value_or(1) : 1)};
                           },
                           ChangeText::tr("A number, or max. Keep it to check a rolling update.")});
    form.make = [kinds](const engine::Inventory& inventory, const ChangeInput& input) -> Result<Changes> {
        const api::ObjectRef ref = enteredObject(kinds, input);
        if (!inventory.snapshot->find(ref))
            return noSuchObject(ref);
        const Result<std::int64_t> replicas = readReplicas(input);
        return replicas ? Result<Changes>(Changes{engine::Scale{ref, *replicas}}) : replicas.error();
    };
    form.inputOf = [](const engine::Inventory&, const engine::Step& step) {
        const auto& change = std::get<engine::Scale>(step.changes.front());
        ChangeInput input = objectInput(change.workload);
        input.insert(QStringLiteral("replicas"), replicasText(change.replicas));
        return input;
    };
    return form;
}

ChangeForm removeForm()
{
    namespace kind = api::kind;
    const std::vector kinds{kind::Deployment,    kind::StatefulSet,     kind::Job,       kind::Pod, kind::PodGroup,
                            kind::ResourceClaim, kind::DeviceTaintRule, kind::Namespace, kind::Node};
    return {ChangeText::tr("Remove an object"), objectFields(kinds),
            [kinds](const engine::Inventory& inventory, const ChangeInput& input) -> Result<Changes> {
                const api::ObjectRef ref = enteredObject(kinds, input);
                return inventory.snapshot->find(ref) ? Result<Changes>(Changes{engine::Remove{ref}})
                                                     : noSuchObject(ref);
            },
            false,
            [](const engine::Inventory&, const engine::Step& step) {
                return objectInput(std::get<engine::Remove>(step.changes.front()).object);
            }};
}

QStringList poolNames(const engine::Inventory& inventory, const ChangeInput& input)
{
    const Atom driver = enteredAtom(input, "driver");
    const auto& pools = inventory.snapshot->pools();
    QStringList names;
    for (auto pool = pools.lowerBound({driver, {}}); pool != pools.end() && pool->first.driver == driver; ++pool)
        names.append(toQString(pool->first.name));
    return names << QStringLiteral("*");
}

QStringList deviceNames(const engine::Inventory& inventory, const ChangeInput& input)
{
    QStringList names{QStringLiteral("*")};
    if (const api::Pool* pool =
            inventory.snapshot->findPool({enteredAtom(input, "driver"), enteredAtom(input, "pool")})) {
        for (const api::ResourceSlice* slice : pool->currentSlices()) {
            for (const api::Device& device : slice->devices)
                names.append(toQString(device.name));
        }
    }
    return names;
}

Result<Changes> makeTaint(const engine::Inventory& inventory, const ChangeInput& input)
{
    const auto orAny = [&](const char* id) { return enteredAtom(input, id) == "*" ? Atom() : enteredAtom(input, id); };
    engine::TaintDevices change{{enteredAtom(input, "driver"), orAny("pool"), orAny("device")}};
    change.taint.effect = api::parseTaintEffect(enteredAtom(input, "effect"));
    if (!poolNames(inventory, input).contains(input.value(QStringLiteral("pool"))))
        return fieldError(QStringLiteral("pool"), ChangeText::tr("The driver has no such pool."));
    if (!change.devices.pool.isEmpty() &&
        !deviceNames(inventory, input).contains(input.value(QStringLiteral("device"))))
        return fieldError(QStringLiteral("device"), ChangeText::tr("The pool has no such device."));
    return Changes{change};
}

Result<ChangeInput> taintInput(const engine::Inventory& /*inventory*/, const engine::Step& step)
{
    const auto& change = std::get<engine::TaintDevices>(step.changes.front());
    const auto orAny = [](Atom part) { return part.isEmpty() ? QStringLiteral("*") : toQString(part); };
    return ChangeInput{{QStringLiteral("driver"), toQString(change.devices.driver)},
                       {QStringLiteral("pool"), orAny(change.devices.pool)},
                       {QStringLiteral("device"), orAny(change.devices.name)},
                       {QStringLiteral("effect"), toQString(api::taintEffectName(change.taint.effect))}};
}

ChangeForm taintForm()
{
    const auto drivers = [](const engine::Inventory& inventory, const ChangeInput&) {
        QStringList names;
        for (const Atom driver : driversOf(inventory))
            names.append(toQString(driver));
        return names;
    };
    const auto effects = [](const engine::Inventory&, const ChangeInput&) {
        return QStringList{QStringLiteral("NoExecute"), QStringLiteral("NoSchedule")};
    };
    return {ChangeText::tr("Taint devices"),
            {{QStringLiteral("driver"), ChangeText::tr("Device driver"), ChangeField::Kind::Fixed, drivers},
             {QStringLiteral("pool"), ChangeText::tr("Pool"), ChangeField::Kind::Suggested, poolNames},
             {QStringLiteral("device"), ChangeText::tr("Device"), ChangeField::Kind::Suggested, deviceNames,
              ChangeText::tr("* stands for all.")},
             {QStringLiteral("effect"), ChangeText::tr("Effect"), ChangeField::Kind::Fixed, effects}},
            makeTaint,
            false,
            taintInput};
}

/// By KIND NAMESPACE/NAME.
std::map<QString, api::ObjectRef> waitingWorkloads(const api::Snapshot& snapshot)
{
    std::map<QString, api::ObjectRef> waiting;
    for (const api::PodPtr& pod : engine::schedulingQueue(snapshot)) {
        const api::ObjectRef ref = api::workloadOf(*pod, snapshot).value_or(pod->ref());
        waiting.emplace(kindName(ref.kind) + u' ' + toQString(ref.key().toString()), ref);
    }
    return waiting;
}

} // namespace

std::vector<ChangeForm> changeForms()
{
    return {workloadForm(), manifestForm(), scaleForm(), removeForm(),  drainForm(),
            cordonForm(),   uncordonForm(), taintForm(), addNodesForm()};
}

std::optional<ChangeForm> formOf(const engine::Step& step)
{
    const engine::Change& change = step.changes.front();
    // Only the form for a workload makes objects that were read from no manifest.
    if (const auto* submit = std::get_if<engine::Submit>(&change))
        return submit->manifests.empty() && submit->mode == engine::Submit::Mode::Apply ? workloadForm()
                                                                                        : manifestForm();
    if (std::holds_alternative<engine::Scale>(change))
        return scaleForm();
    if (std::holds_alternative<engine::Remove>(change))
        return removeForm();
    if (std::holds_alternative<engine::Drain>(change))
        return drainForm();
    if (std::holds_alternative<engine::Cordon>(change))
        return cordonForm();
    if (std::holds_alternative<engine::Uncordon>(change))
        return uncordonForm();
    if (std::holds_alternative<engine::TaintDevices>(change))
        return taintForm();
    return std::holds_alternative<engine::AddNodes>(change) ? std::optional(addNodesForm()) : std::nullopt;
}

ChangeForm maintenanceForm()
{
    return nodesForm<engine::Drain>(ChangeText::tr("Maintenance"));
}

ChangeForm roomForm()
{
    const QString id = QStringLiteral("waiting");
    const auto choices = [](const engine::Inventory& inventory, const ChangeInput&) {
        QStringList names;
        for (const auto& entry : waitingWorkloads(*inventory.snapshot))
            names.append(entry.first);
        return names;
    };
    return {ChangeText::tr("Room for a waiting workload"),
            {{id, ChangeText::tr("Workload"), ChangeField::Kind::Suggested, choices}},
            [id](const engine::Inventory& inventory, const ChangeInput& input) -> Result<Changes> {
                const std::map<QString, api::ObjectRef> waiting = waitingWorkloads(*inventory.snapshot);
                const auto chosen = waiting.find(input.value(id));
                if (chosen == waiting.end())
                    return fieldError(id, ChangeText::tr("Nothing of that name waits for a node."));
                return engine::retriesOf(*inventory.snapshot, chosen->second);
            }};
}

QString replicasText(std::int64_t replicas)
{
    return replicas == engine::maxReplicas ? QStringLiteral("max") : QString::number(replicas);
}

Error fieldError(const QString& id, const QString& message)
{
    return Error::badInput(message, {.field = id});
}

Result<std::int64_t> readReplicas(const ChangeInput& input)
{
    const QString id = QStringLiteral("replicas");
    if (input.value(id).compare(u"max", Qt::CaseInsensitive) == 0)
        return engine::maxReplicas;
    Result<std::int64_t> count = readCount(input, id, 0, mostReplicas);
    return count ? count : fieldError(id, ChangeText::tr("Enter a whole number up to %L1, or max.").arg(mostReplicas));
}

Result<std::int64_t> readCount(const ChangeInput& input, const QString& id, std::int64_t least, std::int64_t most)
{
    bool isNumber = false;
    const std::int64_t count = input.value(id).toLongLong(&isNumber);
    if (!isNumber || count < least || count > most)
        return fieldError(id, ChangeText::tr("Enter a whole number from %L1 to %L2.").arg(least).arg(most));
    return count;
}

} // namespace claimboard::views
