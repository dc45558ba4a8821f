#include "plugin/commands.h"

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

std::vector<Flag> sourceFlagsAnd(std::initializer_list<Flag> own = {})
{
    std::vector<Flag> flags(own);
    flags.insert(flags.end(), {Flag::Demo, Flag::Snapshot, Flag::Kubeconfig, Flag::Context, Flag::KubeVersion,
                               Flag::Namespace, Flag::AllNamespaces, Flag::Output});
    return flags;
}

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

const std::vector<Command>& allCommands()
{
    const QString text = QStringLiteral("text");
    const QString json = QStringLiteral("json");
    const QString yaml = QStringLiteral("yaml");
    static const std::vector<Command> table{
        {"whatif",
         "[SOURCE] [-f FILE...] [OPTION...]",
         QT_TRANSLATE_NOOP("Commands", "Say where workloads would fit, and what a change would do."),
         sourceFlagsAnd(
             {Flag::File, Flag::Replicas, Flag::Cordon, Flag::Drain, Flag::Taint, Flag::AddNodes, Flag::Remove}),
         {text, json},
         0,
         runWhatIf},

        {"why",
         "[SOURCE] [pod/NAME | claim/NAME | deployment/NAME]",
         QT_TRANSLATE_NOOP("Commands", "Say why something is stuck. Without a name, all that is."),
         sourceFlagsAnd(),
         {text, json},
         2,
         runWhy},

        {"devices",
         "[SOURCE]",
         QT_TRANSLATE_NOOP("Commands", "List the devices with their holders, and count the free ones."),
         sourceFlagsAnd(),
         {text, json, QStringLiteral("csv")},
         0,
         runDevices},

        {"snapshot",
         "[SOURCE]",
         QT_TRANSLATE_NOOP("Commands", "Print the cluster as a List, which --snapshot reads."),
         sourceFlagsAnd(),
         {json, yaml},
         0,
         runSnapshot},

        {"convert",
         "-f FILE... --to VERSION",
         QT_TRANSLATE_NOOP("Commands", "Print manifests in another API version, unless that would lose a field."),
         {Flag::File, Flag::To, Flag::Output},
         {yaml, json},
         0,
         runConvert},

        {"lint",
         "[SOURCE] -f FILE...",
         QT_TRANSLATE_NOOP("Commands", "Report the faults of manifests. With a source, also against that cluster."),
         sourceFlagsAnd({Flag::File}),
         {text, json},
         0,
         runLint},
    };
    return table;
}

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
    const auto command =
        std::ranges::find_if(allCommands(), [&](const Command& one) { return name == QLatin1String(one.name); });
    if (command == allCommands().end())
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
