#include "app/window/arguments.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QFileInfo>

namespace claimboard::app {

namespace {

struct Usage {
    Q_DECLARE_TR_FUNCTIONS(Usage)
};

Error usageError(const QString& message)
{
    return {.message = message, .nextStep = Usage::tr("Run claimboard --help for the options.")};
}

} // namespace

Result<WindowArguments> parseWindowArguments(const QStringList& arguments)
{
    const QString file = Usage::tr("FILE");
    const QString name = Usage::tr("NAME");
    const QCommandLineOption help({QStringLiteral("h"), QStringLiteral("help")}, Usage::tr("Print this help."));
    const QCommandLineOption version(QStringLiteral("version"), Usage::tr("Print the version."));
    const QCommandLineOption demo(QStringLiteral("demo"), Usage::tr("Open the built-in demo cluster."));
    const QCommandLineOption snapshot(QStringLiteral("snapshot"),
                                      Usage::tr("Open a saved cluster: a file, a folder, or - for standard input. "
                                                "Several are read as one cluster."),
                                      file);
    const QCommandLineOption kubeconfig(QStringLiteral("kubeconfig"), Usage::tr("Use this kubeconfig."), file);
    const QCommandLineOption context(QStringLiteral("context"), Usage::tr("Open this context of the kubeconfig."),
                                     name);
    const QCommandLineOption ns({QStringLiteral("n"), QStringLiteral("namespace")},
                                Usage::tr("The namespace for --open, and for objects of a snapshot that name none."),
                                name);
    const QCommandLineOption release(QStringLiteral("kube-version"),
                                     Usage::tr("The Kubernetes release of a snapshot or the demo, such as 1.34."),
                                     Usage::tr("RELEASE"));
    const QCommandLineOption gates(QStringLiteral("feature-gates"),
                                   Usage::tr("The feature gates that a snapshot does not show."),
                                   QStringLiteral("A=true,B=false"));
    const QCommandLineOption open(QStringLiteral("open"),
                                  Usage::tr("Show this page: overview, queue, whatif, poolstatus, extendedresources, "
                                            "settings, clusters, appearance, or PLURAL[/NAMESPACE][/NAME]."),
                                  Usage::tr("ROUTE"));
    QCommandLineParser parser;
    parser.setApplicationDescription(Usage::tr("A dashboard for Kubernetes Dynamic Resource Allocation."));
    parser.addOptions({help, version, demo, snapshot, kubeconfig, context, ns, release, gates, open});
    parser.addPositionalArgument(file, Usage::tr("The same as --snapshot."), QStringLiteral("[%1...]").arg(file));

    if (!parser.parse(arguments))
        return usageError(parser.errorText());
    if (parser.isSet(help))
        return WindowArguments{.textToPrint = parser.helpText()};
    if (parser.isSet(version))
        return WindowArguments{.textToPrint =
                                   QStringLiteral("claimboard %1\n").arg(QCoreApplication::applicationVersion())};

    WindowArguments parsed{.wantsDemo = parser.isSet(demo),
                           .snapshots = parser.values(snapshot) + parser.positionalArguments(),
                           .kubeconfig = parser.value(kubeconfig),
                           .context = parser.value(context),
                           .ns = Atom(parser.value(ns).toStdString())};
    if (int{parsed.wantsDemo} + int{!parsed.snapshots.isEmpty()} + int{parsed.namesContext()} > 1)
        return usageError(Usage::tr("Give one source: --demo, --snapshot, or --kubeconfig and --context."));
    for (const QString& path : parsed.snapshots) {
        if (path != u"-" && !QFileInfo::exists(path))
            return Error::badInput(Usage::tr("There is no such file or folder."), {.file = path});
    }
    if (!parsed.ns.isEmpty())
        parsed.loadOptions.defaultNamespace = parsed.ns;
    if (parser.isSet(release)) {
        parsed.loadOptions.release = api::Release::parse(parser.value(release).toStdString());
        if (!parsed.loadOptions.release)
            return usageError(Usage::tr("\"%1\" is not a Kubernetes release such as 1.34.").arg(parser.value(release)));
        if (!parsed.wantsDemo && parsed.snapshots.isEmpty())
            return usageError(Usage::tr("--kube-version needs --demo or --snapshot: a server tells its own release."));
    }
    if (parser.isSet(gates)) {
        const Result<api::GateSettings> settings = api::parseFeatureGates(parser.values(gates).join(u','));
        if (!settings)
            return usageError(settings.error().message);
        if (!parsed.wantsDemo && parsed.snapshots.isEmpty())
            return usageError(Usage::tr("--feature-gates needs --demo or --snapshot."));
        parsed.loadOptions.gates = *settings;
    }
    if (parser.isSet(open)) {
        const Result<views::Route> route = views::Route::parse(parser.value(open), parsed.ns);
        if (!route)
            return route.error();
        parsed.route = *route;
    }
    return parsed;
}

} // namespace claimboard::app
