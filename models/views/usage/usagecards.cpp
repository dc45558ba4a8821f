#include "views/usage/usagecards.h"

#include "base/text.h"
#include "cluster/usage/usagetext.h"
#include "views/cells/wording.h"
#include "views/kinds/kindtable.h"
#include "views/kinds/objectcells.h"

#include <algorithm>

namespace claimboard::views {

namespace {

struct UsageCardText {
    Q_DECLARE_TR_FUNCTIONS(UsageCards)
};

Cell ownerCell(const api::ObjectRef& owner, const api::Snapshot& snapshot)
{
    const QString name = toQString(owner.key().toString());
    return findKind(owner.kind) && snapshot.find(owner) ? Cell::link(owner, name) : Cell::plain(name);
}

CardContent hoursCard(const QString& title, QStringList columns, const std::vector<cluster::GpuHours>& list)
{
    columns.append({UsageCardText::tr("Held GPU-hours"), UsageCardText::tr("Used GPU-hours"), UsageCardText::tr("Use"),
                    QString()});
    return {.title = title,
            .columns = columns,
            .note = list.empty() ? UsageCardText::tr("Nothing held a GPU in this period.") : QString()};
}

CellRow withHours(CellRow row, const cluster::GpuHours& hours)
{
    constexpr double poorUse = 0.2;
    const std::optional<double> use = hours.meanUse();
    row.push_back(Cell::plain(cluster::hoursText(hours.held)));
    row.back().number = hours.held;
    row.push_back(Cell::plain(cluster::usedHoursText(hours)));
    row.back().number = hours.used;
    row.push_back(Cell::muted(cluster::useText(use)));
    row.push_back(use ? Cell::bar(*use, *use < poorUse ? Tone::Warning : Tone::Accent) : Cell());
    return row;
}

} // namespace

CardContent namespaceHours(const cluster::UsageTotals& totals)
{
    CardContent card =
        hoursCard(UsageCardText::tr("By namespace"), {kindName(api::kind::Namespace)}, totals.namespaces);
    card.list(totals.namespaces, [](const cluster::GpuHours& hours) {
        return withHours({Cell::link({api::kind::Namespace, {}, hours.holder.ns.string()})}, hours);
    });
    return card;
}

CardContent workloadHours(const cluster::UsageTotals& totals, const api::Snapshot& snapshot)
{
    CardContent card = hoursCard(UsageCardText::tr("By workload"),
                                 {UsageCardText::tr("Workload"), UsageCardText::tr("Kind")}, totals.workloads);
    card.list(totals.workloads, [&](const cluster::GpuHours& hours) {
        return withHours(
            {ownerCell(hours.holder, snapshot),
             Cell::muted(hours.holder.kind.isEmpty() ? UsageCardText::tr("Gone") : kindName(hours.holder.kind))},
            hours);
    });
    return card;
}

CardContent idleDevices(const cluster::Usage& usage)
{
    CardContent card{.title = UsageCardText::tr("Held and idle"),
                     .columns = {UsageCardText::tr("Holder"), kindName(api::kind::Node), UsageCardText::tr("Device"),
                                 UsageCardText::tr("Model"), UsageCardText::tr("Held since"),
                                 UsageCardText::tr("Idle since")}};
    card.list(usage.idleDevices(), [&](const cluster::DeviceUsage* device) {
        const cluster::Holder& holder = device->holders.front();
        const bool isOnePod = device->holders.size() == 1 && !holder.pod.name.empty();
        return CellRow{
            ownerCell(isOnePod ? api::ObjectRef{api::kind::Pod, holder.pod.ns, holder.pod.name} : holder.owner,
                      *usage.inventory->snapshot),
            cells::nodeLink(device->node),
            Cell::plain(device->name),
            Cell::muted(toQString(device->model)),
            Cell::age(device->heldSince()),
            Cell::age(device->idleSince)};
    });
    card.note = ((card.rows.empty() ? UsageCardText::tr("No held device is known to be idle.") : QString()) + u' ' +
                 cluster::unmeasuredText(usage))
                    .trimmed();
    return card;
}

std::vector<Concern> usageConcerns(const cluster::Usage& usage)
{
    std::vector<Concern> concerns;

    for (const cluster::DeviceUsage& device : usage.devices) {
        if (device.reading && device.reading->isXidNew)
            concerns.push_back({{api::kind::Node, {}, device.node.string()},
                                Cell::chip(UsageCardText::tr("XID error"), Tone::Danger),
                                UsageCardText::tr("%1 has reported XID error %2.")
                                    .arg(toQString(device.name), QString::number(device.reading->xid))});
    }
    // The longest idle come first, and so does their owner.
    std::vector<api::ObjectRef> owners;
    std::map<api::ObjectRef, std::pair<int, api::Time>> idleOfOwner;
    for (const cluster::DeviceUsage* device : usage.idleDevices()) {
        if (usage.time - device->idleSince < cluster::longIdle)
            break;
        auto& [count, since] = idleOfOwner[device->holders.front().owner];
        if (count++ == 0)
            owners.push_back(device->holders.front().owner);
        since = device->idleSince;
    }
    for (const api::ObjectRef& owner : owners) {
        const auto& [count, since] = idleOfOwner.at(owner);
        concerns.push_back({owner, Cell::chip(UsageCardText::tr("Idle"), Tone::Neutral),
                            UsageCardText::tr("%n of its devices (has|have) done no work for %1.", nullptr, count)
                                .arg(durationText(usage.time - since))});
    }
    return concerns;
}

void addUsageFacts(CardContent& card, const cluster::Usage& usage, const api::DeviceId& unit)
{
    const cluster::UnitUsage own = usage.of(unit);
    const bool isHeld = std::ranges::any_of(
        usage.devicesOf(unit), [](const cluster::DeviceUsage* device) { return !device->holders.empty(); });
    if (isHeld)
        card.addFact(UsageCardText::tr("Use"), Cell::plain(cluster::useText(own.use)));
    if (own.idleSince != 0)
        card.addFact(UsageCardText::tr("Idle since"), Cell::age(own.idleSince));
    if (isHeld && !own.use && own.seenAt != 0)
        card.addFact(UsageCardText::tr("Last data"), Cell::age(own.seenAt));
    if (own.newXid != 0)
        card.addFact(UsageCardText::tr("XID error"), Cell::chip(QString::number(own.newXid), Tone::Danger));
}

} // namespace claimboard::views
