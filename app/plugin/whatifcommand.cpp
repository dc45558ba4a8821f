#include "authoring/intake.h"
#include "plugin/commands.h"
#include "plugin/reportoutput.h"
#include "simulation/engine.h"

#include <QDateTime>

#include <algorithm>

namespace claimboard::app {

namespace {

class WhatIfCommand
{
    Q_DECLARE_TR_FUNCTIONS(WhatIfCommand)
};

std::optional<std::int64_t> parseCount(const QString& text)
{
    bool isNumber = false;
    const int count = text.toInt(&isNumber);
    return isNumber && count >= 0 ? std::optional<std::int64_t>(count) : std::nullopt;
}

Result<std::optional<std::int64_t>> replicasOf(const CommandLine& line)
{
    const QString text = line.value(Flag::Replicas);
    const std::optional<std::int64_t> count = text == u"max" ? allocation::maxReplicas : parseCount(text);
    if (line.has(Flag::Replicas) && !count)
        return CommandLine::badValue(Flag::Replicas, text, WhatIfCommand::tr("Give a whole number, or max."));
    if (count && !line.has(Flag::File))
        return Error::badInput(WhatIfCommand::tr("--replicas needs a workload, given with -f."));
    return count;
}

Result<allocation::Change> changeFor(Flag flag, const QString& text, const Invocation& invocation,
                                     const dra::Snapshot& snapshot)
{
    switch (flag) {
    case Flag::AddNodes: {
        const std::optional<std::int64_t> count = parseCount(text.section(u'=', 1));
        if (!count)
            return CommandLine::badValue(flag, text, WhatIfCommand::tr("Write it as NODE=N, such as gpu-1=2."));
        return {allocation::AddNodes{Atom(text.section(u'=', 0, 0).toStdString()), *count}};
    }
    case Flag::Remove: {
        const Result<dra::ObjectRef> ref = invocation.resolve(text, snapshot);
        if (!ref)
            return ref.error();
        return {allocation::Remove{*ref}};
    }
    case Flag::Taint: {
        const std::optional<dra::DeviceId> device = dra::DeviceId::parse(text.toStdString());
        if (!device)
            return CommandLine::badValue(flag, text, WhatIfCommand::tr("Write it as DRIVER/POOL/DEVICE."));
        return {allocation::TaintDevices{*device}};
    }
    case Flag::Cordon:
        return {allocation::Cordon{Atom(text.toStdString())}};
    default:
        return {allocation::Drain{Atom(text.toStdString())}};
    }
}

/// Nodes are copied before anything changes them, and workloads come last, whatever the order of the flags.
constexpr std::array changeFlags{Flag::AddNodes, Flag::Remove, Flag::Cordon, Flag::Drain, Flag::Taint};

Result<std::vector<allocation::Change>> clusterChangesOf(const Invocation& invocation, const dra::Snapshot& snapshot)
{
    std::vector<allocation::Change> changes;
    for (const Flag flag : changeFlags) {
        for (const QString& text : invocation.line().values(flag)) {
            Result<allocation::Change> change = changeFor(flag, text, invocation, snapshot);
            if (!change)
                return change.error();
            changes.push_back(*std::move(change));
        }
    }
    return changes;
}

} // namespace

Result<ExitStatus> runWhatIf(Invocation& invocation)
{
    const CommandLine& line = invocation.line();
    const bool changesCluster = std::ranges::any_of(changeFlags, [&](Flag flag) { return line.has(flag); });
    if (!changesCluster && !line.has(Flag::File))
        return Error::badInput(WhatIfCommand::tr("Give manifests with -f, or a change such as --drain NODE."));
    const Result<std::optional<std::int64_t>> replicas = replicasOf(line);
    if (!replicas)
        return replicas.error();
    const Result<std::vector<Document>> documents = invocation.readFiles();
    if (!documents)
        return documents.error();
    if (line.has(Flag::File) && documents->empty())
        return invocation.noManifestsError();

    const Result<dra::SnapshotPtr> snapshot = invocation.readCluster();
    if (!snapshot)
        return snapshot.error();
    Result<std::vector<allocation::Change>> changes = clusterChangesOf(invocation, **snapshot);
    if (!changes)
        return changes.error();
    Result<dra::Intake> intake = dra::takeIn(*documents, **snapshot, invocation.defaultNamespace());
    if (!intake)
        return intake.error();
    for (const Problem& warning : intake->warnings)
        Terminal::warn(warning.toString());
    changes->emplace_back(allocation::Submit{std::move(intake->objects), *replicas});

    const Result<allocation::Report> report =
        allocation::whatIf(*snapshot, *changes, {.now = QDateTime::currentSecsSinceEpoch(), .explain = true});
    if (!report)
        return report.error();
    if (report->workloads.empty() && report->evicted.empty() && !invocation.printsJson())
        invocation.terminal().printLine(0,
                                        {WhatIfCommand::tr("There is no workload to place, and no pod is evicted.")});
    return printReport(*report, Tense::Conditional, invocation);
}

} // namespace claimboard::app
