#include "plugin/reportoutput.h"

#include "manifest/json/json.h"

namespace claimboard::app {

namespace {

ExitStatus exitStatusOf(const allocation::Report& report)
{
    using allocation::Verdict;
    ExitStatus status = ExitStatus::Fine;
    for (const allocation::WorkloadReport& workload : report.workloads) {
        if (workload.verdict != Verdict::Fits)
            status =
                worseOf(status, workload.verdict == Verdict::Unknown ? ExitStatus::CannotTell : ExitStatus::Refused);
    }
    for (const allocation::Eviction& eviction : report.evicted) {
        const bool isInDoubt = eviction.reason && stageOf(eviction.reason->code) == allocation::Stage::Any;
        if (eviction.returnsTo.isEmpty())
            status = worseOf(status, isInDoubt ? ExitStatus::CannotTell : ExitStatus::Refused);
    }
    for (const allocation::Warning& warning : report.warnings) {
        if (warning.code == "PodsNotVisible" || warning.code == "EvictionUncertain")
            status = worseOf(status, ExitStatus::CannotTell);
    }
    return status;
}

} // namespace

Result<ExitStatus> printReport(const allocation::Report& report, Tense tense, const Invocation& invocation)
{
    if (!invocation.printsJson())
        printReportAsText(report, tense, invocation.terminal());
    else if (const Result<> written = Terminal::write(toJson(reportAsJson(report), JsonLayout::Indented) + '\n');
             !written)
        return written.error();
    return exitStatusOf(report);
}

} // namespace claimboard::app
