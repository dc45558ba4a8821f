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

/// Prints the report in the format that was asked for, and returns the exit status that it calls for.
Result<ExitStatus> printReport(const engine::Report& report, Tense tense, const Invocation& invocation);

/// The form that programs read, in English. Fields may be added to it, but never changed or removed.
Value reportAsJson(const engine::Report& report);

void printReportAsText(const engine::Report& report, Tense tense, const Terminal& terminal);

} // namespace claimboard::app
