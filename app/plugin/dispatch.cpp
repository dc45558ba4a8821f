#include "plugin/dispatch.h"

#include "base/similar.h"
#include "base/text.h"
#include "plugin/help.h"

#include <algorithm>

namespace claimboard::app {

namespace {

class Commands
{
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

Error unknownCommand(const QString& name)
{
    std::vector<std::string> names;
    for (const Command& command : allCommands())
        names.emplace_back(command.name);
    const std::optional<std::string> meant = closestMatch(name.toStdString(), names);
    return {.message = Commands::tr("There is no command %1.").arg(name),
            .nextStep = meant ? Commands::tr("Did you mean %1?").arg(toQString(*meant))
                              : Commands::tr("The commands are %1.").arg(toQString(join(names, ", ")))};
}

Result<> checkUse(const Command& command, const CommandLine& line)
{
    for (const FlagInfo& info : allFlags()) {
        if (line.has(info.flag) && std::ranges::find(command.flags, info.flag) == command.flags.end())
            return Error::badInput(Commands::tr("%1 does not take %2.").arg(line.command(), info.spelling()));
    }
    if (line.operands().size() > command.mostOperands)
        return Error::badInput(Commands::tr("%1 does not take the argument %2.")
                                   .arg(line.command(), line.operands().at(command.mostOperands)));
    if (line.has(Flag::Output) && !command.formats.contains(line.value(Flag::Output)))
        return CommandLine::badValue(
            Flag::Output, line.value(Flag::Output),
            Commands::tr("The formats of %1 are %2.").arg(line.command(), command.formats.join(QStringLiteral(", "))));
    return {};
}

} // namespace

Result<ExitStatus> dispatch(Invocation& invocation)
{
    const CommandLine& line = invocation.line();
    if (line.has(Flag::Version) || line.command() == u"version") {
        invocation.terminal().printLine(0,
                                        {QCoreApplication::applicationName(), QCoreApplication::applicationVersion()});
        return ExitStatus::Fine;
    }

    const bool isHelpCommand = line.command() == u"help";
    const QString name = isHelpCommand ? line.operands().value(0) : line.command();
    if (name.isEmpty()) {
        printOverallHelp(invocation.terminal());
        return isHelpCommand || line.has(Flag::Help) ? ExitStatus::Fine : ExitStatus::BadInput;
    }
    const Command* command = findCommand(name);
    if (!command)
        return unknownCommand(name);
    if (isHelpCommand || line.has(Flag::Help)) {
        printHelpOf(*command, invocation.terminal());
        return ExitStatus::Fine;
    }
    if (const Result<> checked = checkUse(*command, line); !checked)
        return checked.error();
    return command->run(invocation);
}

} // namespace claimboard::app
