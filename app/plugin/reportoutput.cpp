#include "plugin/reportoutput.h"

#include "manifest/json/json.h"
#include "report/outlook.h"

namespace claimboard::app {

ExitStatus exitStatusOf(engine::Outlook outlook)
{
    if (outlook == engine::Outlook::Good)
        return ExitStatus::Fine;
    return outlook == engine::Outlook::Unknown ? ExitStatus::CannotTell : ExitStatus::Refused;
}

Result<ExitStatus> printReport(const engine::Report& report, Tense tense, const Invocation& invocation)
{
    if (!invocation.printsJson())
        printReportAsText(report, tense, invocation.terminal());
    else if (const Result<> written = Terminal::write(toJson(reportAsJson(report), JsonLayout::Indented) + '\n');
             !written)
        return written.error();
    return exitStatusOf(engine::outlookOf(report));
}

} // namespace claimboard::app
