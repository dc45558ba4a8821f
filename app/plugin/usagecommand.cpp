#include "base/text.h"
#include "cluster/cluster.h"
#include "cluster/usage/join.h"
#include "cluster/usage/usagecsv.h"
#include "cluster/usage/usagetext.h"
#include "inventory/inventorybuilder.h"
#include "plugin/commands.h"
#include "plugin/jsonparts.h"
#include "plugin/jsonstream.h"

#include <QDateTime>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace claimboard::app {

namespace {

class UsageCommand
{
    Q_DECLARE_TR_FUNCTIONS(UsageCommand)
};

struct UsageListing {
    cluster::UsageSource source;
    std::chrono::seconds period;
    cluster::UsageTotals totals;
    std::vector<const cluster::DeviceUsage*> devices; ///< Held ones.
};

Result<std::chrono::seconds> periodOf(const CommandLine& line)
{
    using namespace std::chrono;
    static const QRegularExpression form(QStringLiteral("^([0-9]{1,7})([smhdw])\\z"));
    static const std::map<QChar, seconds> units{
        {u's', seconds(1)}, {u'm', minutes(1)}, {u'h', hours(1)}, {u'd', days(1)}, {u'w', weeks(1)}};
    constexpr days longest{90};
    const QString text = line.has(Flag::Since) ? line.value(Flag::Since) : QStringLiteral("24h");
    const QRegularExpressionMatch match = form.match(text);
    const seconds period = match.hasMatch() ? match.captured(1).toInt() * units.at(text.back()) : seconds(0);
    if (period < minutes(1) || period > longest)
        return Error::badInput(
            UsageCommand::tr("--since takes a period from 1m to 90d, such as 24h, and not %1.").arg(text));
    return period;
}

void narrow(UsageListing& listing, const cluster::Usage& usage, Atom ns)
{
    const auto isElsewhere = [ns](const api::ObjectRef& holder) { return !ns.isEmpty() && holder.ns != ns; };
    for (std::vector<cluster::GpuHours>* list : {&listing.totals.namespaces, &listing.totals.workloads})
        std::erase_if(*list, [&](const cluster::GpuHours& hours) { return isElsewhere(hours.holder); });
    for (const cluster::DeviceUsage& device : usage.devices) {
        if (!std::ranges::all_of(device.holders, isElsewhere, &cluster::Holder::owner))
            listing.devices.push_back(&device);
    }
}

Value timeOrNull(api::Time time)
{
    return time != 0 ? Value(api::formatTime(time)) : Value();
}

Value toThousandths(double number)
{
    return std::round(number * 1000) / 1000;
}

Value hoursJson(const cluster::GpuHours& hours)
{
    Value json = Value::object({{"namespace", hours.holder.ns}});
    if (!hours.holder.name.empty()) {
        json.set("kind", textOrNull(hours.holder.kind.name()));
        json.set("name", hours.holder.name);
    }
    json.set("heldHours", toThousandths(hours.held));
    json.set("measuredHours", toThousandths(hours.measured));
    json.set("usedHours", hours.measured > 0 ? toThousandths(hours.used) : Value());
    return json;
}

Value usageHolderJson(const cluster::Holder& holder)
{
    return Value::object(
        {{"namespace", holder.owner.ns},
         {"pod", textOrNull(holder.pod.name)},
         {"claim", holder.claim ? Value(holder.claim->name) : Value()},
         {"workload", Value::object({{"kind", holder.owner.kind.name()}, {"name", holder.owner.name}})},
         {"since", timeOrNull(holder.since)}});
}

Value deviceUsageJson(const cluster::DeviceUsage* device)
{
    const std::optional<cluster::Reading>& reading = device->reading;
    return Value::object({{"node", textOrNull(device->node)},
                          {"driver", textOrNull(device->id.driver)},
                          {"pool", textOrNull(device->id.pool)},
                          {"name", device->name},
                          {"model", textOrNull(device->model)},
                          {"share", toThousandths(device->share)},
                          {"holders", arrayOf(device->holders, usageHolderJson)},
                          {"use", device->use ? toThousandths(*device->use) : Value()},
                          {"measuredAt", timeOrNull(reading ? reading->seenAt : 0)},
                          {"idleSince", timeOrNull(device->idleSince)},
                          {"newXid", reading && reading->isXidNew ? Value(reading->xid) : Value()}});
}

Result<> printUsageAsJson(const UsageListing& listing)
{
    constexpr std::array<std::string_view, 5> kinds{"none", "prometheus", "prometheus", "exporters", "demo"};
    JsonStream stream;
    stream.beginObject();
    stream.add("source", Value::object({{"kind", kinds.at(static_cast<std::size_t>(listing.source.kind))},
                                        {"address", textOrNull(listing.source.address)}}));
    stream.add("periodSeconds", static_cast<std::int64_t>(listing.period.count()));
    stream.addValues("namespaces", listing.totals.namespaces, hoursJson);
    stream.addValues("workloads", listing.totals.workloads, hoursJson);
    stream.addValues("devices", listing.devices, deviceUsageJson);
    stream.end();
    return stream.state();
}

void printHours(const QString& heading, const std::vector<cluster::GpuHours>& list, const Terminal& terminal)
{
    if (list.empty())
        return;
    std::vector<std::vector<Span>> rows{
        headingsOf({heading, UsageCommand::tr("HELD GPU-HOURS"), UsageCommand::tr("USED"), UsageCommand::tr("USE")})};
    for (const cluster::GpuHours& hours : list)
        rows.push_back({cluster::holderText(hours.holder), cluster::hoursText(hours.held),
                        cluster::usedHoursText(hours), cluster::useText(hours.meanUse())});
    terminal.printLine();
    terminal.printTable(0, rows);
}

void printUsage(const UsageListing& listing, const cluster::Usage& usage, const Terminal& terminal)
{
    terminal.printLine(0, {{cluster::sourceText(listing.source), Ink::Faint}});
    printHours(UsageCommand::tr("NAMESPACE"), listing.totals.namespaces, terminal);
    printHours(UsageCommand::tr("WORKLOAD"), listing.totals.workloads, terminal);
    terminal.printLine();

    std::vector<std::vector<Span>> rows{
        headingsOf({UsageCommand::tr("NODE"), UsageCommand::tr("IDLE DEVICE"), UsageCommand::tr("HOLDER"),
                    UsageCommand::tr("HELD SINCE"), UsageCommand::tr("IDLE SINCE")})};
    const std::set<const cluster::DeviceUsage*> listed(listing.devices.begin(), listing.devices.end());
    const auto timeText = [](api::Time time) {
        return time != 0 ? toQString(api::formatTime(time)) : QStringLiteral("-");
    };
    for (const cluster::DeviceUsage* device : usage.idleDevices()) {
        if (listed.contains(device))
            rows.push_back({toQString(device->node), toQString(device->name),
                            cluster::holderText(device->holders.front().owner), timeText(device->heldSince()),
                            timeText(device->idleSince)});
    }
    if (rows.size() > 1)
        terminal.printTable(0, rows);
    else
        terminal.printLine(0, {UsageCommand::tr("No held device is known to be idle.")});
    if (const QString gap = cluster::unmeasuredText(usage); !gap.isEmpty())
        terminal.printLine(0, {{gap, Ink::Warning}});
}

} // namespace

Result<ExitStatus> runUsage(Invocation& invocation)
{
    const CommandLine& line = invocation.line();
    const Result<std::chrono::seconds> period = periodOf(line);
    const Result<cluster::UsageSource> source = cluster::UsageSource::parse(line.value(Flag::Prometheus));
    if (!period || !source)
        return period ? source.error() : period.error();
    const Result<cluster::Cluster*> opened = invocation.openCluster(cluster::RemoteOptions::Mode::ListOnce);
    if (!opened)
        return opened.error();

    const api::Time now = QDateTime::currentSecsSinceEpoch();
    Result<cluster::UsageAnswer> answer = invocation.readUsage({.source = *source, .end = now, .period = *period});
    const auto inventory =
        std::make_shared<const engine::Inventory>(engine::InventoryBuilder().take((*opened)->snapshot()));
    const cluster::Usage usage =
        cluster::joinUsage(inventory, answer ? answer->readings : std::vector<cluster::Reading>(), now);
    UsageListing listing{.source = answer ? answer->source : cluster::UsageSource(), .period = *period};
    for (const QString& warning : answer ? answer->warnings : QStringList())
        Terminal::warn(warning);
    if (answer && !line.has(Flag::Idle))
        answer = invocation.readUsage(cluster::periodQuery(usage, answer->source, *period));
    if (!line.has(Flag::Idle))
        listing.totals = cluster::totalsOf(usage, answer ? *answer : cluster::UsageAnswer(), *period);

    // Devices belong to no namespace, so that of the context does not narrow the list.
    narrow(listing, usage,
           Atom(line.has(Flag::AllNamespaces) ? std::string() : line.value(Flag::Namespace).toStdString()));
    const bool isAllMeasured = std::ranges::all_of(
        listing.devices, [](const cluster::DeviceUsage* device) { return device->use.has_value(); });
    if (line.has(Flag::Idle))
        std::erase_if(listing.devices, [](const cluster::DeviceUsage* device) { return device->idleSince == 0; });

    Result<> written;
    if (line.value(Flag::Output) == u"csv")
        written = Terminal::write(cluster::usageAsCsv(listing.totals, listing.devices).toStdString());
    else if (invocation.printsJson())
        written = printUsageAsJson(listing);
    else
        printUsage(listing, usage, invocation.terminal());
    if (!written)
        return written.error();
    if (!answer)
        Terminal::warn(answer.error().toString());
    return answer && isAllMeasured && !inventory->mayOverlookHolds() ? ExitStatus::Fine : ExitStatus::CannotTell;
}

} // namespace claimboard::app
