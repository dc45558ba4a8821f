#include "plugin/help.h"

namespace claimboard::app {

namespace {

class Help
{
    Q_DECLARE_TR_FUNCTIONS(Help)
};

QString summaryOf(const Command& command)
{
    return QCoreApplication::translate("Commands", command.summary);
}

void printFlags(const std::vector<Flag>& flags, const QStringList& formats, const Terminal& terminal)
{
    std::vector<std::vector<Span>> rows;
    for (const Flag flag : flags) {
        const FlagInfo& info = infoOf(flag);
        const QString value = flag == Flag::Output ? formats.join(u'|') : QString::fromLatin1(info.valueName);
        const QString longSpelling = info.shortName ? QStringLiteral(", --") + info.names().last() : QString();
        rows.push_back({{(info.spelling() + longSpelling + u' ' + value).trimmed(), Ink::Strong},
                        QCoreApplication::translate("Flags", info.help)});
    }
    terminal.printTable(1, rows);
}

void printUsage(const QString& synopsis, const Terminal& terminal)
{
    terminal.printLine();
    terminal.printLine(0, {Help::tr("Usage: %1").arg(QStringLiteral("kubectl claimboard ") + synopsis)});
    terminal.printLine();
}

} // namespace

void printOverallHelp(const Terminal& terminal)
{
    terminal.printLine(
        0, {Help::tr("Answers questions about Dynamic Resource Allocation. It never writes to a cluster.")});
    printUsage(QStringLiteral("COMMAND [SOURCE] [OPTION...]"), terminal);
    std::vector<std::vector<Span>> rows;
    for (const Command& command : allCommands())
        rows.push_back({{QString::fromLatin1(command.name), Ink::Strong}, summaryOf(command)});
    terminal.printTable(1, rows);

    terminal.printLine();
    terminal.printLine(0, {Help::tr("SOURCE is kubectl's current context, or one of:")});
    printFlags({Flag::Demo, Flag::Snapshot, Flag::Kubeconfig, Flag::Context}, {}, terminal);
    terminal.printLine();
    terminal.printLine(0,
                       {Help::tr("Exit status: 0 all is well, 1 something does not fit or is stuck, 2 bad input or no "
                                 "connection, 3 cannot tell.")});
    terminal.printLine(0, {Help::tr("COMMAND --help lists a command's options.")});
}

void printHelpOf(const Command& command, const Terminal& terminal)
{
    terminal.printLine(0, {summaryOf(command)});
    printUsage(QString::fromLatin1(command.name) + u' ' + QString::fromLatin1(command.synopsis), terminal);
    printFlags(command.flags, command.formats, terminal);
}

} // namespace claimboard::app
