#include "cluster/usage/usagecsv.h"

#include "base/terminaltext.h"
#include "base/text.h"

namespace claimboard::cluster {

namespace {

QString csvRowOfHours(const QString& row, const GpuHours& hours)
{
    return csvRow({row,
                   toQString(hours.holder.ns),
                   toQString(hours.holder.kind.name()),
                   toQString(hours.holder.name),
                   QString::number(hours.held, 'f', 2),
                   hours.measured > 0 ? QString::number(hours.used, 'f', 2) : QString(),
                   {},
                   {},
                   {},
                   {},
                   {},
                   {},
                   {}});
}

} // namespace

QString usageAsCsv(const UsageTotals& totals, const std::vector<const DeviceUsage*>& devices)
{
    QString csv = csvRow(
        QStringLiteral("row,namespace,kind,name,heldHours,usedHours,node,device,model,pod,use,heldSince,idleSince")
            .split(u','));
    for (const GpuHours& hours : totals.namespaces)
        csv += csvRowOfHours(QStringLiteral("namespace"), hours);
    for (const GpuHours& hours : totals.workloads)
        csv += csvRowOfHours(QStringLiteral("workload"), hours);
    const auto time = [](api::Time when) { return when != 0 ? toQString(api::formatTime(when)) : QString(); };
    for (const DeviceUsage* device : devices) {
        for (const Holder& holder : device->holders)
            csv += csvRow({QStringLiteral("device"),
                           toQString(holder.owner.ns),
                           toQString(holder.owner.kind.name()),
                           toQString(holder.owner.name),
                           {},
                           {},
                           toQString(device->node),
                           toQString(device->name),
                           toQString(device->model),
                           toQString(holder.pod.name),
                           device->use ? QString::number(*device->use, 'f', 2) : QString(),
                           time(holder.since),
                           time(device->idleSince)});
    }
    return csv;
}

} // namespace claimboard::cluster
