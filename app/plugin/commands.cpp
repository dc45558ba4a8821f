#include "plugin/commands.h"

#include <algorithm>
#include <limits>

namespace claimboard::app {

namespace {

std::vector<Flag> sourceFlagsAnd(std::initializer_list<Flag> own = {})
{
    std::vector<Flag> flags(own);
    flags.insert(flags.end(), {Flag::Demo, Flag::Snapshot, Flag::KubeVersion, Flag::FeatureGates, Flag::Namespace,
                               Flag::AllNamespaces, Flag::Output});
    std::ranges::copy(connectionFlags(), std::back_inserter(flags));
    return flags;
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
         sourceFlagsAnd({Flag::File, Flag::Replicas, Flag::Scale, Flag::Scoring, Flag::Cordon, Flag::Uncordon,
                         Flag::Drain, Flag::Taint, Flag::AddNodes, Flag::Remove, Flag::NoDryRun, Flag::Nodes}),
         {text, json},
         0,
         runWhatIf},

        {"why",
         "[SOURCE] [pod/NAME | claim/NAME | deployment/NAME]",
         QT_TRANSLATE_NOOP("Commands", "Say why something is stuck. Without a name, all that is."),
         sourceFlagsAnd({Flag::Prometheus, Flag::Nodes}),
         {text, json},
         2,
         runWhy},

        {"queue",
         "[SOURCE]",
         QT_TRANSLATE_NOOP("Commands", "List what waits, in the order in which it will be tried, and for what."),
         sourceFlagsAnd(),
         {text, json},
         0,
         runQueue},

        {"plan",
         "nodes [-f FILE...] | drain (NODE... | -l SELECTOR) | room (KIND/NAME | -f FILE...) [SOURCE]",
         QT_TRANSLATE_NOOP("Commands", "Find the nodes to add, the waves of a drain, or the pods to move."),
         sourceFlagsAnd({Flag::File, Flag::Replicas, Flag::Like, Flag::Selector, Flag::DriverVersion, Flag::Scoring,
                         Flag::NoDryRun}),
         {text, json},
         std::numeric_limits<int>::max(),
         runPlan},

        {"devices",
         "[SOURCE]",
         QT_TRANSLATE_NOOP("Commands", "List the devices with their holders, and count the free ones."),
         sourceFlagsAnd(),
         {text, json, QStringLiteral("csv")},
         0,
         runDevices},

        {"usage",
         "[SOURCE] [OPTION...]",
         QT_TRANSLATE_NOOP("Commands",
                           "Compare held with used GPU-hours, and list the devices that are held and idle."),
         sourceFlagsAnd({Flag::Prometheus, Flag::Since, Flag::Idle}),
         {text, json, QStringLiteral("csv")},
         0,
         runUsage},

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

const Command* findCommand(const QString& name)
{
    const auto found =
        std::ranges::find_if(allCommands(), [&](const Command& one) { return name == QLatin1String(one.name); });
    return found != allCommands().end() ? &*found : nullptr;
}

} // namespace claimboard::app
