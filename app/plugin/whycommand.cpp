#include "base/text.h"
#include "cluster/usage/join.h"
#include "diagnosis/engine.h"
#include "inventory/inventorybuilder.h"
#include "plugin/commands.h"
#include "plugin/reportoutput.h"

#include <QDateTime>

namespace claimboard::app {

namespace {

class WhyCommand
{
    Q_DECLARE_TR_FUNCTIONS(WhyCommand)
};

Result<ExitStatus> explainOne(Invocation& invocation, const api::SnapshotPtr& snapshot, const engine::Options& options,
                              ListedNodes listed)
{
    // As in kubectl, the kind and the name may be two words.
    const QStringList words = invocation.line().operands();
    if (words.size() > 1 && words.first().contains(u'/'))
        return Error::badInput(WhyCommand::tr("why explains one object at a time, so leave out %1.").arg(words.last()));
    const Result<api::ObjectRef> subject = invocation.resolve(words.join(u'/'), *snapshot);
    if (!subject)
        return subject.error();
    Result<engine::WorkloadReport> diagnosis = engine::diagnose(snapshot, *subject, options);
    if (!diagnosis)
        return diagnosis.error();
    return printReport({{*std::move(diagnosis)}}, Tense::Present, listed, invocation);
}

/// A misspelt namespace must be an error, and not "nothing is stuck".
void warnIfUnknown(Atom ns, const api::Snapshot& snapshot)
{
    const bool listsNamespaces =
        !snapshot.mayLack(api::kind::Namespace) && !snapshot.table(api::kind::Namespace).empty();
    if (listsNamespaces && !ns.isEmpty() && !snapshot.find({api::kind::Namespace, {}, ns.string()}))
        Terminal::warn(WhyCommand::tr("There is no namespace %1.").arg(toQString(ns)));
}

Result<ExitStatus> explainAll(Invocation& invocation, const api::SnapshotPtr& snapshot, engine::Options options,
                              ListedNodes listed)
{
    options.keepsAllNodes = listed == ListedNodes::All;
    if (!invocation.line().has(Flag::AllNamespaces))
        options.onlyNamespace = invocation.chosenNamespace();
    const Result<engine::Report> report = engine::diagnoseAll(snapshot, options);
    if (!report)
        return report.error();

    Result<ExitStatus> status = printReport(*report, Tense::Present, listed, invocation);
    if (!status || !report->workloads.empty() || !report->warnings.empty())
        return status;
    warnIfUnknown(options.onlyNamespace, *snapshot);
    if (!invocation.printsJson())
        invocation.terminal().printLine(
            0, {options.onlyNamespace.isEmpty()
                    ? WhyCommand::tr("Nothing is stuck.")
                    : WhyCommand::tr("Nothing is stuck in namespace %1.").arg(toQString(options.onlyNamespace))});
    return status;
}

Result<std::set<api::ObjectKey>> idlePodsOf(const Invocation& invocation, const api::SnapshotPtr& snapshot,
                                            api::Time now)
{
    const Result<cluster::UsageSource> source = cluster::UsageSource::parse(invocation.line().value(Flag::Prometheus));
    const Result<cluster::UsageAnswer> answer =
        source ? invocation.readUsage({.source = *source, .end = now}) : source.error();
    if (!answer)
        return answer.error();
    const auto inventory = std::make_shared<const engine::Inventory>(engine::InventoryBuilder().take(snapshot));
    return cluster::joinUsage(inventory, answer->readings, now).idlePods();
}

} // namespace

Result<ExitStatus> runWhy(Invocation& invocation)
{
    const bool isAboutAll = invocation.line().operands().isEmpty();
    const Result<ListedNodes> listed =
        listedNodesOf(invocation.line(), isAboutAll ? ListedNodes::Closest : ListedNodes::All);
    if (!listed)
        return listed.error();
    const Result<api::SnapshotPtr> snapshot = invocation.readCluster();
    if (!snapshot)
        return snapshot.error();
    engine::Options options{.now = QDateTime::currentSecsSinceEpoch(), .explain = true};
    if (invocation.line().has(Flag::Prometheus)) {
        // Without metrics the diagnosis only lacks one fix.
        if (const Result<std::set<api::ObjectKey>> idle = idlePodsOf(invocation, *snapshot, options.now))
            options.idlePods = std::make_shared<const std::set<api::ObjectKey>>(*idle);
        else
            Terminal::warn(idle.error().toString());
    }
    return isAboutAll ? explainAll(invocation, *snapshot, options, *listed)
                      : explainOne(invocation, *snapshot, options, *listed);
}

} // namespace claimboard::app
