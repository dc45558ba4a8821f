#include "cluster/scenario/scenariofile.h"
#include "diagnosis/engine.h"
#include "plugin/commands.h"
#include "plugin/jsonparts.h"
#include "plugin/question.h"
#include "plugin/reportoutput.h"
#include "simulation/worstmoment.h"

#include <algorithm>

namespace claimboard::app {

namespace {

class WhatIfCommand
{
    Q_DECLARE_TR_FUNCTIONS(WhatIfCommand)
};

Result<engine::Change> changeFor(Flag flag, const QString& text, const Invocation& invocation,
                                 const api::Snapshot& snapshot)
{
    switch (flag) {
    case Flag::AddNodes: {
        const std::optional<std::int64_t> count = parseCount(text.section(u'=', 1));
        if (!count)
            return CommandLine::badValue(flag, text, WhatIfCommand::tr("Write it as NODE=N, such as gpu-1=2."));
        return {engine::AddNodes{Atom(text.section(u'=', 0, 0).toStdString()), *count}};
    }
    case Flag::Remove: {
        const Result<api::ObjectRef> ref = invocation.resolve(text, snapshot);
        if (!ref)
            return ref.error();
        return {engine::Remove{*ref}};
    }
    case Flag::Taint: {
        const std::optional<api::DeviceId> device = api::DeviceId::parse(text.toStdString());
        if (!device)
            return CommandLine::badValue(flag, text, WhatIfCommand::tr("Write it as DRIVER/POOL/DEVICE."));
        return {engine::TaintDevices{*device}};
    }
    case Flag::Scale: {
        const QString number = text.section(u'=', 1);
        const std::optional<std::int64_t> count = number == u"max" ? engine::maxReplicas : parseCount(number);
        if (!count)
            return CommandLine::badValue(flag, text,
                                         WhatIfCommand::tr("Write it as KIND/NAME=N, such as deployment/web=4."));
        const Result<api::ObjectRef> ref = invocation.resolve(text.section(u'=', 0, 0), snapshot);
        if (!ref)
            return ref.error();
        return {engine::Scale{*ref, *count}};
    }
    case Flag::Uncordon:
        return {engine::Uncordon{Atom(text.toStdString())}};
    case Flag::Cordon:
        return {engine::Cordon{Atom(text.toStdString())}};
    default:
        return {engine::Drain{Atom(text.toStdString())}};
    }
}

/// Nodes are copied before anything changes them, and workloads come last, whatever the order of the flags.
constexpr std::array changeFlags{Flag::AddNodes, Flag::Uncordon, Flag::Cordon, Flag::Remove,
                                 Flag::Drain,    Flag::Taint,    Flag::Scale};

Result<std::vector<engine::Change>> clusterChangesOf(const Invocation& invocation, const api::Snapshot& snapshot)
{
    std::vector<engine::Change> changes;
    for (const Flag flag : changeFlags) {
        for (const QString& text : invocation.line().values(flag)) {
            Result<engine::Change> change = changeFor(flag, text, invocation, snapshot);
            if (!change)
                return change.error();
            changes.push_back(*std::move(change));
        }
    }
    return changes;
}

/// A scenario may mend at its end what it breaks on the way, and that counts as much.
Result<ExitStatus> printWithWorstMoment(const engine::Report& report, const engine::Moment& worst, ListedNodes listed,
                                        const Invocation& invocation)
{
    const Terminal& terminal = invocation.terminal();
    if (invocation.printsJson()) {
        Value moment = consequencesAsJson({.evicted = worst.report.evicted, .blocked = worst.report.blocked});
        moment.set("workloads", Value::array());
        moment.set("after", english(describe(worst.lastStep)));
        if (const Result<> written = printReportAsJson(report, listed, Value::object({{"worstMoment", moment}}));
            !written)
            return written.error();
    } else {
        terminal.printLine(
            0, {{WhatIfCommand::tr("At the worst moment, after “%1”:").arg(describe(worst.lastStep).toString()),
                 Ink::Warning}});
        printReportAsText({.evicted = worst.report.evicted, .blocked = worst.report.blocked}, Tense::Conditional,
                          terminal);
        terminal.printLine();
        terminal.printLine(0, {{WhatIfCommand::tr("In the end:"), Ink::Strong}});
        printReportAsText(report, Tense::Conditional, terminal);
    }
    return exitStatusOf(std::max(engine::outlookOf(report), engine::outlookOf(worst)));
}

} // namespace

Result<ExitStatus> runWhatIf(Invocation& invocation)
{
    const CommandLine& line = invocation.line();
    const bool changesCluster = std::ranges::any_of(changeFlags, [&](Flag flag) { return line.has(flag); });
    if (!changesCluster && !line.has(Flag::File))
        return Error::badInput(WhatIfCommand::tr("Give manifests with -f, or a change such as --drain NODE."));
    const Result<ListedNodes> listed = listedNodesOf(line, ListedNodes::All);
    if (!listed)
        return listed.error();
    Result<Question> question = readQuestion(invocation);
    if (!question)
        return question.error();
    Result<std::vector<engine::Change>> changes = clusterChangesOf(invocation, *question->snapshot);
    if (!changes)
        return changes.error();
    if (const Result<> added = addSubmissions(*changes, *question, invocation); !added)
        return added.error();

    question->options.explain = true;
    const Result<engine::Report> report = engine::whatIf(question->snapshot, *changes, question->options);
    if (!report)
        return report.error();
    // The changes of flags are supposed all at once, and have no moments.
    if (std::ranges::any_of(question->documents, cluster::isScenario)) {
        if (const auto worst = engine::worstMomentOf(question->snapshot, *changes, *report, question->options))
            return printWithWorstMoment(*report, *worst, *listed, invocation);
    }
    if (report->workloads.empty() && report->evicted.empty() && report->blocked.empty() && report->started.empty() &&
        !invocation.printsJson())
        invocation.terminal().printLine(0,
                                        {WhatIfCommand::tr("There is no workload to place, and no pod is evicted.")});
    return printReport(*report, Tense::Conditional, *listed, invocation);
}

} // namespace claimboard::app
