#pragma once

#include "plugin/exitstatus.h"
#include "plugin/invocation.h"
#include "report/outlook.h"
#include "report/sentences.h"
#include "simulation/report.h"

namespace claimboard::app {

using engine::Tense;

ExitStatus exitStatusOf(engine::Outlook outlook);
Ink inkOf(engine::Outlook outlook);

/// Which nodes the JSON lists for each workload.
enum class ListedNodes : std::uint8_t { All, Closest };

Result<ListedNodes> listedNodesOf(const CommandLine& line, ListedNodes byDefault);

/// Prints the report in the format that was asked for, and returns the exit status that it calls for.
Result<ExitStatus> printReport(const engine::Report& report, Tense tense, ListedNodes listed,
                               const Invocation& invocation);

/// The form that programs read, in English. Fields may be added to it, but never changed or removed. `further` has
/// members to add at the end.
Result<> printReportAsJson(const engine::Report& report, ListedNodes listed, const Value& further = {});
/// The members of that form other than the workloads.
Value consequencesAsJson(const engine::Report& report);

void printReportAsText(const engine::Report& report, Tense tense, const Terminal& terminal);

} // namespace claimboard::app
