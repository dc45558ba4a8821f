#include "base/text.h"
#include "manifest/json/json.h"
#include "plugin/commands.h"
#include "plugin/jsonparts.h"
#include "report/waitingtext.h"

#include <QDateTime>

#include <algorithm>

namespace claimboard::app {

namespace {

class QueueCommand
{
    Q_DECLARE_TR_FUNCTIONS(QueueCommand)
};

Value needJson(const engine::Need& need)
{
    return Value::object({{need.isDeviceClass ? "deviceClass" : "resource", need.name},
                          {"amount", need.amount ? need.amount->toString() : "all"}});
}

Value waitingEntryJson(const engine::WaitingEntry& entry)
{
    Value reason;
    if (entry.reason)
        reason = Value::object({{"code", codeName(entry.reason->code)},
                                {"message", english(entry.reason->message)},
                                {"details", arrayOf(entry.reason->details, english)}});
    const bool isProspectKnown = entry.prospect != engine::Prospect::Unknown;
    return Value::object(
        {{"kind", entry.subject.kind.view()},
         {"namespace", entry.subject.ns},
         {"name", entry.subject.name},
         {"count", entry.podCount},
         {"pods", arrayOf(entry.pods, [](const api::ObjectKey& pod) { return pod.name; })},
         {"waitsFor", keeperName(entry.keeper)},
         {"queue", textOrNull(entry.queue)},
         {"clusterQueue", textOrNull(entry.clusterQueue)},
         {"position", entry.position > 0 ? Value(entry.position) : Value()},
         {"priority", entry.priority},
         {"since", entry.since != 0 ? Value(api::formatTime(entry.since)) : Value()},
         {"needs", arrayOf(entry.needs, needJson)},
         {"reason", reason},
         {"waitingHelps", isProspectKnown ? Value(entry.prospect == engine::Prospect::WaitingHelps) : Value()},
         {"nodeOnItsWay", entry.autoscalerWord.isEmpty() ? Value() : Value(entry.isNodeComing)}});
}

Value quotaUseJson(const engine::QuotaUse& use)
{
    return Value::object({{"clusterQueue", use.clusterQueue},
                          {"cohort", textOrNull(use.cohort)},
                          {"flavor", use.quota.flavor},
                          {"resource", use.quota.resource},
                          {"nominal", use.nominal.toString()},
                          {"used", use.used.toString()},
                          {"borrowed", use.borrowed.toString()},
                          {"available", use.available.toString()}});
}

/// As kubectl writes it: 42m.
QString compactAge(api::Time since, api::Time now)
{
    const api::Time seconds = std::max<api::Time>(now - since, 0);
    if (since == 0)
        return QStringLiteral("-");
    for (const auto& [unit, letter] : {std::pair(86'400, u'd'), std::pair(3'600, u'h'), std::pair(60, u'm')}) {
        if (seconds >= 2 * unit)
            return QString::number(seconds / unit) + letter;
    }
    return QString::number(seconds) + u's';
}

void printWaiting(const engine::WaitingList& list, api::Time now, const Terminal& terminal)
{
    std::vector<std::vector<Span>> rows{
        headingsOf({QueueCommand::tr("QUEUE"), QStringLiteral("#"), QueueCommand::tr("NAME"), QueueCommand::tr("PODS"),
                    QueueCommand::tr("PRIORITY"), QueueCommand::tr("AGE"), QueueCommand::tr("NEEDS"),
                    QueueCommand::tr("REASON")})};
    for (const engine::WaitingEntry& entry : list.entries) {
        rows.push_back({queueText(entry), entry.position > 0 ? QString::number(entry.position) : QStringLiteral("-"),
                        toQString(concat(entry.subject.kind.name(), " ", entry.subject.key().toString())),
                        QString::number(entry.podCount), QString::number(entry.priority), compactAge(entry.since, now),
                        needsText(entry), toQString(entry.reason ? codeName(entry.reason->code) : "-")});
    }
    terminal.printTable(0, rows);

    // Sentences would make the table wrap.
    terminal.printLine();
    for (const engine::WaitingEntry& entry : list.entries)
        terminal.printLine(0, {{toQString(entry.subject.key().toString()) + u':', Ink::Strong}, blockerText(entry)});
}

void printQuotas(const std::vector<engine::QuotaUse>& quotas, const Terminal& terminal)
{
    std::vector<std::vector<Span>> rows{
        headingsOf({QueueCommand::tr("CLUSTER QUEUE"), QueueCommand::tr("COHORT"), QueueCommand::tr("FLAVOR"),
                    QueueCommand::tr("RESOURCE"), QueueCommand::tr("USED"), QueueCommand::tr("NOMINAL"),
                    QueueCommand::tr("BORROWED"), QueueCommand::tr("AVAILABLE")})};
    for (const engine::QuotaUse& use : quotas) {
        rows.push_back({toQString(use.clusterQueue), toQString(use.cohort.isEmpty() ? "-" : use.cohort.view()),
                        toQString(use.quota.flavor), toQString(use.quota.resource), toQString(use.used.toString()),
                        toQString(use.nominal.toString()), toQString(use.borrowed.toString()),
                        toQString(use.available.toString())});
    }
    terminal.printLine();
    terminal.printTable(0, rows);
}

} // namespace

Result<ExitStatus> runQueue(Invocation& invocation)
{
    const Result<api::SnapshotPtr> snapshot = invocation.readCluster();
    if (!snapshot)
        return snapshot.error();
    // A queue spans namespaces, so that of the context does not narrow the list.
    const CommandLine& line = invocation.line();
    const engine::Options options{
        .now = QDateTime::currentSecsSinceEpoch(),
        .onlyNamespace =
            Atom(line.has(Flag::AllNamespaces) ? std::string() : line.value(Flag::Namespace).toStdString())};
    const Result<engine::WaitingList> list = engine::listWaiting(*snapshot, options);
    if (!list)
        return list.error();

    const QString gap = gapText(*list);
    if (invocation.printsJson()) {
        const Value json = Value::object({{"waiting", arrayOf(list->entries, waitingEntryJson)},
                                          {"quotas", arrayOf(list->quotas, quotaUseJson)},
                                          {"complete", gap.isEmpty()}});
        if (const Result<> written = Terminal::write(toJson(json, JsonLayout::Indented) + '\n'); !written)
            return written.error();
    } else {
        if (!list->entries.empty())
            printWaiting(*list, options.now, invocation.terminal());
        else if (gap.isEmpty())
            invocation.terminal().printLine(0, {QueueCommand::tr("Nothing waits.")});
        if (!list->quotas.empty())
            printQuotas(list->quotas, invocation.terminal());
    }
    if (gap.isEmpty())
        return ExitStatus::Fine;
    Terminal::warn(gap);
    return ExitStatus::CannotTell;
}

} // namespace claimboard::app
