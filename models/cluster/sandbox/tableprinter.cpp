#include "cluster/sandbox/tableprinter.h"

#include "api/workloads/workloadkinds.h"
#include "base/text.h"
#include "cluster/sandbox/customkinds.h"
#include "cluster/sandbox/sandboxserver.h"
#include "manifest/fieldpath.h"

#include <map>

namespace claimboard::cluster {

namespace {

struct PrintedField {
    std::string title;
    std::string field;
    bool isCounted = false; ///< It prints how many entries the field has.
    bool isWide = false;
};

std::vector<PrintedField> builtInPrintedFields(api::GroupKind kind)
{
    static const std::map<std::string_view, std::vector<PrintedField>> byKind{
        {"ConfigMap", {{"Data", "data", true}}},
        {"Secret", {{"Type", "type"}, {"Data", "data", true}}},
        {"Service", {{"Type", "spec.type"}, {"Cluster-IP", "spec.clusterIP"}}},
        {"Pod", {{"Status", "status.phase"}, {"Node", "spec.nodeName"}}},
        {"Node", {{"Version", "status.nodeInfo.kubeletVersion"}}},
        {"Event", {{"Type", "type"}, {"Reason", "reason"}, {"Message", "message"}}},
        {"PersistentVolumeClaim",
         {{"Status", "status.phase"}, {"Volume", "spec.volumeName"}, {"StorageClass", "spec.storageClassName"}}},
        {"PersistentVolume", {{"Capacity", "spec.capacity.storage"}, {"Status", "status.phase"}}},
        {"StorageClass", {{"Provisioner", "provisioner"}, {"VolumeBindingMode", "volumeBindingMode"}}},
        {"PriorityClass", {{"Value", "value"}}},
        {"PodDisruptionBudget", {{"Min Available", "spec.minAvailable"}, {"Max Unavailable", "spec.maxUnavailable"}}},
        {"ResourceSlice", {{"Node", "spec.nodeName"}, {"Driver", "spec.driver"}, {"Pool", "spec.pool.name"}}},
    };
    if (const auto found = byKind.find(kind.view()); found != byKind.end())
        return found->second;
    if (const api::WorkloadKind* workload = api::findWorkloadKind(kind); workload && !workload->readyField.empty())
        return {{"Ready", concat("status.", workload->readyField)}};
    return {};
}

std::vector<PrintedField> printedFieldsOf(api::GroupKind kind, SandboxServer& server)
{
    const api::SnapshotPtr snapshot = server.snapshot();
    for (const ServedKind& served : server.servedKinds()) {
        const Value* version =
            served.kind == kind ? findDefinedVersion(*snapshot, served.apiVersion, kind.name()) : nullptr;
        if (!version)
            continue;
        std::vector<PrintedField> fields;
        for (const Value& column : (*version)["additionalPrinterColumns"].items())
            fields.push_back(
                {column["name"].string(), column["jsonPath"].string(), false, column["priority"].toInt() > 0});
        return fields;
    }
    return builtInPrintedFields(kind);
}

Value::Array printedCells(const Value& manifest, const std::vector<PrintedField>& fields)
{
    Value::Array cells;
    for (const PrintedField& printed : fields) {
        const Value* value = FieldPath::parse(printed.field).find(manifest);
        if (printed.isCounted)
            cells.emplace_back(static_cast<std::int64_t>(value ? value->members().size() : 0));
        else
            cells.push_back(value ? *value : Value());
    }
    return cells;
}

} // namespace

TablePrinter::TablePrinter(api::GroupKind kind)
    : m_kind(kind)
{
}

WatchedKind TablePrinter::catchUp(SandboxServer& server)
{
    const std::vector<PrintedField> fields = printedFieldsOf(m_kind, server);
    const api::SnapshotPtr snapshot = server.snapshot();
    snapshot->table(m_kind).forEachChangeSince(m_printed, [&](const api::ObjectPtr* was, const api::ObjectPtr* is) {
        if (!is)
            return m_rows.remove((*was)->ref());
        const Result<Value> manifest = server.get((*is)->ref());
        m_rows.put(makeTableRow(**is, printedCells(manifest ? *manifest : Value(), fields)));
    });
    m_printed = snapshot->table(m_kind);
    m_rows.setCoverage(m_kind, snapshot->coverage(m_kind));

    WatchedKind watched{m_rows.build()};
    for (const PrintedField& printed : fields)
        watched.columns.push_back({.name = printed.title, .isWide = printed.isWide});
    return watched;
}

} // namespace claimboard::cluster
