#include "authoring/intake.h"
#include "cluster/dryrun/dryrun.h"
#include "diagnosis/engine.h"
#include "plugin/commands.h"
#include "plugin/reportoutput.h"

#include <QDateTime>
#include <QEventLoop>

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
    const std::optional<std::int64_t> count = text == u"max" ? engine::maxReplicas : parseCount(text);
    if (line.has(Flag::Replicas) && !count)
        return CommandLine::badValue(Flag::Replicas, text, WhatIfCommand::tr("Give a whole number, or max."));
    if (count && !line.has(Flag::File))
        return Error::badInput(WhatIfCommand::tr("--replicas needs a workload, given with -f."));
    return count;
}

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

void awaitDryRun(cluster::Cluster& live, std::vector<engine::Change>& changes)
{
    QEventLoop loop;
    cluster::dryRun(live, changes, &loop, [&](std::vector<engine::Change> answered) {
        changes = std::move(answered);
        loop.quit();
    });
    loop.exec();
    for (const Problem& warning : std::get<engine::Submit>(changes.back()).warnings)
        Terminal::warn(warning.toString());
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
    const QString scoring = line.value(Flag::Scoring);
    if (line.has(Flag::Scoring) && scoring != u"spread" && scoring != u"pack")
        return CommandLine::badValue(Flag::Scoring, scoring, WhatIfCommand::tr("Give spread or pack."));
    const Result<std::vector<Document>> documents = invocation.readFiles();
    if (!documents)
        return documents.error();
    if (line.has(Flag::File) && documents->empty())
        return invocation.noManifestsError();

    const Result<api::SnapshotPtr> snapshot = invocation.readCluster();
    if (!snapshot)
        return snapshot.error();
    Result<std::vector<engine::Change>> changes = clusterChangesOf(invocation, **snapshot);
    if (!changes)
        return changes.error();
    Result<api::Intake> intake =
        api::takeIn(*documents, **snapshot, invocation.defaultNamespace(), invocation.servedVersions());
    if (!intake)
        return intake.error();
    for (const Problem& warning : intake->warnings)
        Terminal::warn(warning.toString());
    changes->emplace_back(engine::Submit{.objects = std::move(intake->objects),
                                         .replicas = *replicas,
                                         .manifests = std::move(intake->manifests),
                                         .defaultNamespace = invocation.defaultNamespace()});
    if (cluster::Cluster* live = line.has(Flag::NoDryRun) ? nullptr : invocation.liveCluster())
        awaitDryRun(*live, *changes);

    const Result<engine::Report> report =
        engine::whatIf(*snapshot, *changes,
                       {.now = QDateTime::currentSecsSinceEpoch(),
                        .explain = true,
                        .scoring = scoring == u"pack" ? engine::Scoring::Pack : engine::Scoring::Spread});
    if (!report)
        return report.error();
    if (report->workloads.empty() && report->evicted.empty() && report->blocked.empty() && report->started.empty() &&
        !invocation.printsJson())
        invocation.terminal().printLine(0,
                                        {WhatIfCommand::tr("There is no workload to place, and no pod is evicted.")});
    return printReport(*report, Tense::Conditional, invocation);
}

} // namespace claimboard::app
