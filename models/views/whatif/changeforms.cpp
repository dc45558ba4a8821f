#include "views/whatif/changeforms.h"

#include "base/text.h"
#include "views/devicemap/clustermap.h"
#include "views/kinds/kindtable.h"

#include <QCoreApplication>

#include <algorithm>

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

template <typename NodeChange>
ChangeForm nodeForm(const QString& title)
{
    return {title,
            {nodeField()},
            [](const engine::Inventory& inventory, const ChangeInput& input) -> Result<engine::Change> {
                const Result<Atom> node = readNode(inventory, input);
                return node ? Result<engine::Change>(NodeChange{*node}) : node.error();
            }};
}

ChangeForm addNodesForm()
{
    ChangeForm form{ChangeText::tr("Add nodes"),
                    {nodeField(),
                     {QStringLiteral("count"), ChangeText::tr("Number of nodes"), ChangeField::Kind::Text,
                      [](const engine::Inventory&, const ChangeInput&) { return QStringList{QStringLiteral("1")}; }}}};
    form.fields.front().caption = ChangeText::tr("Like node");
    form.make = [](const engine::Inventory& inventory, const ChangeInput& input) -> Result<engine::Change> {
        const Result<Atom> node = readNode(inventory, input);
        if (!node)
            return node.error();
        const Result<std::int64_t> count = readCount(input, QStringLiteral("count"), 1, 10'000);
        return count ? Result<engine::Change>(engine::AddNodes{*node, *count}) : count.error();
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
    form.make = [kinds](const engine::Inventory& inventory, const ChangeInput& input) -> Result<engine::Change> {
        const api::ObjectRef ref = enteredObject(kinds, input);
        if (!inventory.snapshot->find(ref))
            return noSuchObject(ref);
        const Result<std::int64_t> replicas = readReplicas(input);
        return replicas ? Result<engine::Change>(engine::Scale{ref, *replicas}) : replicas.error();
    };
    return form;
}

ChangeForm removeForm()
{
    namespace kind = api::kind;
    const std::vector kinds{kind::Deployment,    kind::StatefulSet,     kind::Job,       kind::Pod, kind::PodGroup,
                            kind::ResourceClaim, kind::DeviceTaintRule, kind::Namespace, kind::Node};
    return {ChangeText::tr("Remove an object"), objectFields(kinds),
            [kinds](const engine::Inventory& inventory, const ChangeInput& input) -> Result<engine::Change> {
                const api::ObjectRef ref = enteredObject(kinds, input);
                return inventory.snapshot->find(ref) ? Result<engine::Change>(engine::Remove{ref}) : noSuchObject(ref);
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

Result<engine::Change> makeTaint(const engine::Inventory& inventory, const ChangeInput& input)
{
    const auto orAny = [&](const char* id) { return enteredAtom(input, id) == "*" ? Atom() : enteredAtom(input, id); };
    engine::TaintDevices change{{enteredAtom(input, "driver"), orAny("pool"), orAny("device")}};
    change.taint.effect = api::parseTaintEffect(enteredAtom(input, "effect"));
    if (!poolNames(inventory, input).contains(input.value(QStringLiteral("pool"))))
        return fieldError(QStringLiteral("pool"), ChangeText::tr("The driver has no such pool."));
    if (!change.devices.pool.isEmpty() &&
        !deviceNames(inventory, input).contains(input.value(QStringLiteral("device"))))
        return fieldError(QStringLiteral("device"), ChangeText::tr("The pool has no such device."));
    return engine::Change(change);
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
            makeTaint};
}

} // namespace

std::vector<ChangeForm> changeForms()
{
    ChangeForm drain = nodeForm<engine::Drain>(ChangeText::tr("Drain a node"));
    drain.isCommon = true;
    return {workloadForm(),
            manifestForm(),
            scaleForm(),
            removeForm(),
            drain,
            nodeForm<engine::Cordon>(ChangeText::tr("Cordon a node")),
            nodeForm<engine::Uncordon>(ChangeText::tr("Uncordon a node")),
            taintForm(),
            addNodesForm()};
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
