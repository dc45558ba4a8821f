#include "views/kinds/kindtable.h"

#include "api/meta/kinds.h"
#include "base/text.h"
#include "cluster/cluster.h"
#include "views/kinds/devicecells.h"
#include "views/kinds/objectcells.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

namespace {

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
        {.kind = kind::GpuCluster,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "GPU Cluster"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "GPU Cluster"),
         .branch = Branch::ClusterResources,
         .columns = {{state, cells::gpuClusterState}},
         .state = cells::gpuClusterState},
        {.kind = kind::Deployment,
         .singularSource = QT_TRANSLATE_NOOP("Kinds", "Deployment"),
         .pluralSource = QT_TRANSLATE_NOOP("Kinds", "Deployments"),
         .branch = Branch::Workloads,
         .columns = {{state, cells::workloadState}, claims},
         .state = cells::workloadState},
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
    };
}

} // namespace

QString KindInfo::singular() const
{
    return QCoreApplication::translate("Kinds", singularSource);
}

QString KindInfo::plural() const
{
    return QCoreApplication::translate("Kinds", pluralSource);
}

Atom KindInfo::page() const
{
    return Atom(api::findApiKind(kind)->plural);
}

bool KindInfo::isOfferedBy(const cluster::Cluster& cluster) const
{
    return cluster.served(kind) || (needsOnlyDra && cluster.servesGroup(api::resourceGroup));
}

bool KindInfo::isNamespaced() const
{
    return api::findApiKind(kind)->isNamespaced();
}

std::span<const KindInfo> kindTable()
{
    static const std::vector<KindInfo> table = makeKindTable();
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

QString columnTitle(const Column& column)
{
    return QCoreApplication::translate("Kinds", column.title);
}

} // namespace claimboard::views
