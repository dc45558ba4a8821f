#include "plugin/reportoutput.h"

#include "report/outlook.h"

namespace claimboard::app {

namespace {

class ReportOutput
{
    Q_DECLARE_TR_FUNCTIONS(ReportOutput)
};

} // namespace

Result<ListedNodes> listedNodesOf(const CommandLine& line, ListedNodes byDefault)
{
    if (!line.has(Flag::Nodes))
        return byDefault;
    const QString text = line.value(Flag::Nodes);
    if (text != u"all" && text != u"closest")
        return CommandLine::badValue(Flag::Nodes, text, ReportOutput::tr("Give all or closest."));
    return text == u"all" ? ListedNodes::All : ListedNodes::Closest;
}

ExitStatus exitStatusOf(engine::Outlook outlook)
{
    if (outlook == engine::Outlook::Good)
        return ExitStatus::Fine;
    return outlook == engine::Outlook::Unknown ? ExitStatus::CannotTell : ExitStatus::Refused;
}

Result<ExitStatus> printReport(const engine::Report& report, Tense tense, ListedNodes listed,
                               const Invocation& invocation)
{
    if (!invocation.printsJson())
        printReportAsText(report, tense, invocation.terminal());
    else if (const Result<> written = printReportAsJson(report, listed); !written)
        return written.error();
    return exitStatusOf(engine::outlookOf(report));
}

} // namespace claimboard::app
