#include "views/kinds/kindtable.h"

#include "api/meta/kinds.h"
#include "api/workloads/workloadkinds.h"
#include "base/text.h"
#include "cluster/cluster.h"
#include "views/kinds/devicecells.h"
#include "views/kinds/eventcells.h"
#include "views/kinds/objectcells.h"
#include "views/kinds/quotacells.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

namespace {

KindInfo workloadInfo(api::GroupKind kind, const char* singular = nullptr, const char* plural = nullptr)
{
    return {.kind = kind,
            .singularSource = singular,
            .pluralSource = plural,
            .branch = Branch::Workloads,
            .columns = {{QT_TRANSLATE_NOOP("Kinds", "State"), cells::workloadState},
                        {QT_TRANSLATE_NOOP("Kinds", "Claims"), cells::claimEntries}},
            .state = cells::workloadState};
}

/// Adds each kind that makes pods and has no row yet. ReplicaSets are only a Deployment's means.
std::vector<KindInfo> withOtherWorkloads(std::vector<KindInfo> table)
{
    for (const api::WorkloadKind& workload : api::workloadKinds()) {
        if (workload.kind != api::kind::ReplicaSet && std::ranges::count(table, workload.kind, &KindInfo::kind) == 0)
            table.push_back(workloadInfo(workload.kind));
    }
    return table;
}

std::vector<KindInfo> makeKindTable()
{
    namespace kind = api::kind;
    const char* state = QT_TRANSLATE_NOOP("Kinds", "State");
    const char* driver = QT_TRANSLATE_NOOP("Kinds", "Driver");
    const char* node = QT_TRANSLATE_NOOP("Kinds", "Node");
    const char* devices = QT_TRANSLATE_NOOP("Kinds", "Devices");
    const Column classes{QT_TRANSLATE_NOOP("Kinds", "Device Class"), cells::classes};
    const Column claims{QT_TRANSLATE_NOOP("Kinds", "Claims"), cells::claimEntries};

    return {
        {.kind = kind::ResourceClaim,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "Resource Claim"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "Resource Claims"),
         .branch = Branch::Dra,
         .columns = {{state, cells::claimState}, classes, {devices, cells::claimDeviceCount}, {node, cells::claimNode}},
         .state = cells::claimState},
        {.kind = kind::ResourceClaimTemplate,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "Resource Claim Template"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "Resource Claim Templates"),
         .branch = Branch::Dra,
         .columns = {{QT_TRANSLATE_NOOP("Kinds", "Requests"), cells::requestCount}, classes}},
        {.kind = kind::ResourceSlice,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "Resource Slice"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "Resource Slices"),
         .branch = Branch::Dra,
         .columns = {{driver, cells::sliceDriver},
                     {QT_TRANSLATE_NOOP("Kinds", "Pool"), cells::slicePool},
                     {node, cells::sliceReach},
                     {devices, cells::deviceCount}},
         .isEditable = false},
        {.kind = kind::PodSchedulingReadiness,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "Pod Scheduling Readiness"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "Pod Scheduling Readiness"),
         .branch = Branch::Dra,
         .columns = {{state, cells::readinessState}, {QT_TRANSLATE_NOOP("Kinds", "Gates"), cells::gateNames}},
         .state = cells::readinessState,
         .needsOnlyDra = true},
        {.kind = kind::DeviceClass,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "Device Class"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "Device Classes"),
         .branch = Branch::Dra,
         .columns = {{QT_TRANSLATE_NOOP("Kinds", "Selectors"), cells::classSelectors},
                     {QT_TRANSLATE_NOOP("Kinds", "Extended Resource"), cells::extendedResource}}},
        {.kind = kind::DeviceTaintRule,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "Device Taint Rule"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "Device Taint Rules"),
         .branch = Branch::Dra,
         .columns = {{QT_TRANSLATE_NOOP("Kinds", "Taint"), cells::ruleTaint}, {devices, cells::ruleDevices}}},
        {.kind = kind::ComputeDomain,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "Compute Domain"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "Compute Domains"),
         .branch = Branch::Dra,
         .columns = {{state, cells::domainState},
                     {QT_TRANSLATE_NOOP("Kinds", "Ready Nodes"), cells::domainReadyNodes},
                     {QT_TRANSLATE_NOOP("Kinds", "Template"), cells::domainTemplate}},
         .state = cells::domainState},
        {.kind = kind::ResourceClass,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "Resource Class"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "Resource Classes"),
         .branch = Branch::Dra,
         .columns = {{driver, cells::legacyDriver}}},
        {.kind = kind::ResourceClaimParameters,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "Resource Claim Parameters"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "Resource Claim Parameters"),
         .branch = Branch::Dra},
        {.kind = kind::Node,
         .singularSource = node,
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "Nodes"),
         .branch = Branch::ClusterResources,
         .columns = {{state, cells::nodeState},
                     {.title = QT_TRANSLATE_NOOP("Kinds", "Model"), .cellAmid = cells::nodeModels},
                     {.title = QT_TRANSLATE_NOOP("Kinds", "Free"), .cellAmid = cells::nodeFreeDevices},
                     {.title = QT_TRANSLATE_NOOP("Kinds", "Driver Version"), .cellAmid = cells::nodeDriverVersions},
                     {QT_TRANSLATE_NOOP("Kinds", "CPU"), cells::nodeCpu},
                     {QT_TRANSLATE_NOOP("Kinds", "Memory"), cells::nodeMemory},
                     {QT_TRANSLATE_NOOP("Kinds", "Taints"), cells::nodeTaints}},
         .state = cells::nodeState,
         .needsInventory = true},
        {.kind = kind::Namespace,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "Namespace"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "Namespaces"),
         .branch = Branch::ClusterResources,
         .columns = {{state, cells::namespaceState}},
         .state = cells::namespaceState},
        {.kind = kind::ResourceQuota,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "Resource Quota"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "Resource Quotas"),
         .branch = Branch::ClusterResources,
         .columns = {{QT_TRANSLATE_NOOP("Kinds", "Use"), cells::fullestShare},
                     {QT_TRANSLATE_NOOP("Kinds", "Nearest Limit"), cells::fullestLimit}}},
        {.kind = kind::Event,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "Event"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "Events"),
         .branch = Branch::ClusterResources,
         .columns = {{QT_TRANSLATE_NOOP("Kinds", "Object"), cells::eventSubject},
                     {QT_TRANSLATE_NOOP("Kinds", "Last Seen"), cells::eventLastSeen},
                     {QT_TRANSLATE_NOOP("Kinds", "Reason"), cells::eventReason},
                     {QT_TRANSLATE_NOOP("Kinds", "Message"), cells::eventMessage},
                     {.title = QT_TRANSLATE_NOOP("Kinds", "Count"), .cell = cells::eventCount, .isWide = true}},
         .state = cells::eventType,
         .isEditable = false,
         .isHistory = true,
         .filter = {QT_TRANSLATE_NOOP("Kinds", "Warnings only"), cells::isWarningEvent}},
        {.kind = kind::GpuCluster,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "GPU Cluster"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "GPU Cluster"),
         .branch = Branch::ClusterResources,
         .columns = {{state, cells::gpuClusterState}},
         .state = cells::gpuClusterState},
        workloadInfo(kind::Deployment, QT_TRANSLATE_NOOP("Kinds", "Deployment"),
                     QT_TRANSLATE_NOOP("Kinds", "Deployments")),
        workloadInfo(kind::StatefulSet, QT_TRANSLATE_NOOP("Kinds", "Stateful Set"),
                     QT_TRANSLATE_NOOP("Kinds", "Stateful Sets")),
        workloadInfo(kind::DaemonSet, QT_TRANSLATE_NOOP("Kinds", "Daemon Set"),
                     QT_TRANSLATE_NOOP("Kinds", "Daemon Sets")),
        workloadInfo(kind::Job, QT_TRANSLATE_NOOP("Kinds", "Job"), QT_TRANSLATE_NOOP("Kinds", "Jobs")),
        {.kind = kind::Pod,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "Pod"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "Pods"),
         .branch = Branch::Workloads,
         .columns = {{state, cells::podState},
                     {node, cells::podNode},
                     {.title = devices, .cellAmid = cells::podDeviceCount},
                     claims},
         .state = cells::podState},
        {.kind = kind::PodGroup,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "Pod Group"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "Pod Groups"),
         .branch = Branch::Workloads,
         .columns = {{state, cells::podGroupState}, {QT_TRANSLATE_NOOP("Kinds", "Gang Size"), cells::gangSize}, claims},
         .state = cells::podGroupState},
        workloadInfo(kind::CronJob, QT_TRANSLATE_NOOP("Kinds", "Cron Job"), QT_TRANSLATE_NOOP("Kinds", "Cron Jobs")),
    };
}

QString withGroupIfShared(const QString& name, api::GroupKind kind)
{
    return kind.view() == kind.name() ? name : QStringLiteral("%1 (%2)").arg(name, toQString(kind.group()));
}

} // namespace

QString KindInfo::singular() const
{
    return singularSource ? QCoreApplication::translate("Kinds", singularSource)
                          : withGroupIfShared(toQString(kind.name()), kind);
}

QString KindInfo::plural() const
{
    if (pluralSource)
        return QCoreApplication::translate("Kinds", pluralSource);
    return pluralName(kind, printed ? printed->plural : api::findApiKind(kind)->plural);
}

Atom KindInfo::page() const
{
    return printed ? Atom(concat(printed->plural, ".", kind.group(), ".table")) : pageOf(kind);
}

bool KindInfo::isOfferedBy(const cluster::Cluster& cluster) const
{
    return cluster.served(kind) || (needsOnlyDra && cluster.servesGroup(api::resourceGroup));
}

bool KindInfo::isNamespaced() const
{
    return printed ? printed->isNamespaced : api::findApiKind(kind)->isNamespaced();
}

std::span<const KindInfo> kindTable()
{
    static const std::vector<KindInfo> table = withOtherWorkloads(makeKindTable());
    return table;
}

const KindInfo* findKind(api::GroupKind kind)
{
    const auto found = std::ranges::find(kindTable(), kind, &KindInfo::kind);
    return found != kindTable().end() ? &*found : nullptr;
}

QString kindName(api::GroupKind kind)
{
    const KindInfo* info = findKind(kind);
    return info ? info->singular() : toQString(kind);
}

QString pluralName(api::GroupKind kind, std::string_view resource)
{
    const QString name = toQString(kind.name());
    const QString lower = name.toLower();
    const QString plural = toQString(resource);
    const qsizetype shared = std::ranges::mismatch(lower, plural).in1 - lower.begin();
    return withGroupIfShared(name.left(shared) + plural.mid(shared), kind);
}

Atom pageOf(api::GroupKind kind)
{
    const api::ApiKind* known = api::findApiKind(kind);
    if (!known)
        return {};
    const bool isFirst = &*std::ranges::find(api::apiKinds(), known->plural, &api::ApiKind::plural) == known;
    return isFirst ? Atom(known->plural) : Atom(concat(known->plural, ".", kind.group()));
}

QString columnTitle(const Column& column)
{
    return column.tableCell >= 0 ? QString::fromUtf8(column.title) : QCoreApplication::translate("Kinds", column.title);
}

} // namespace claimboard::views
