#include "plugin/reportoutput.h"

#include "manifest/json/json.h"

namespace claimboard::app {

namespace {

ExitStatus exitStatusOf(const engine::Report& report)
{
    using engine::Verdict;
    ExitStatus status = ExitStatus::Fine;
    for (const engine::WorkloadReport& workload : report.workloads) {
        if (workload.verdict != Verdict::Fits)
            status =
                worseOf(status, workload.verdict == Verdict::Unknown ? ExitStatus::CannotTell : ExitStatus::Refused);
    }
    for (const engine::Eviction& eviction : report.evicted) {
        const bool isInDoubt = eviction.reason && stageOf(eviction.reason->code) == engine::Stage::Any;
        if (eviction.returnsTo.isEmpty())
            status = worseOf(status, isInDoubt ? ExitStatus::CannotTell : ExitStatus::Refused);
    }
    for (const engine::Warning& warning : report.warnings) {
        if (warning.code == "PodsNotVisible" || warning.code == "EvictionUncertain")
            status = worseOf(status, ExitStatus::CannotTell);
    }
    return status;
}

} // namespace

Result<ExitStatus> printReport(const engine::Report& report, Tense tense, const Invocation& invocation)
{
    if (!invocation.printsJson())
        printReportAsText(report, tense, invocation.terminal());
    else if (const Result<> written = Terminal::write(toJson(reportAsJson(report), JsonLayout::Indented) + '\n');
             !written)
        return written.error();
    return exitStatusOf(report);
}

} // namespace claimboard::app
