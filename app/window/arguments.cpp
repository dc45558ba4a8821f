#include "app/window/arguments.h"

#include "completion/completion.h"
#include "views/kinds/pagenames.h"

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

struct WindowOptions {
    QString file = Usage::tr("FILE");
    QString name = Usage::tr("NAME");
    QCommandLineOption help{{QStringLiteral("h"), QStringLiteral("help")}, Usage::tr("Print this help.")};
    QCommandLineOption version{QStringLiteral("version"), Usage::tr("Print the version.")};
    QCommandLineOption demo{QStringLiteral("demo"), Usage::tr("Open the built-in demo cluster.")};
    QCommandLineOption snapshot{QStringLiteral("snapshot"),
                                Usage::tr("Open a saved cluster: a file, a folder, or - for standard input. "
                                          "Several are read as one cluster."),
                                file};
    QCommandLineOption kubeconfig{QStringLiteral("kubeconfig"), Usage::tr("Use this kubeconfig."), file};
    QCommandLineOption context{QStringLiteral("context"), Usage::tr("Open this context of the kubeconfig."), name};
    QCommandLineOption ns{{QStringLiteral("n"), QStringLiteral("namespace")},
                          Usage::tr("The namespace for --open, and for objects of a snapshot that name none."),
                          name};
    QCommandLineOption release{QStringLiteral("kube-version"),
                               Usage::tr("The Kubernetes release of a snapshot or the demo, such as 1.34."),
                               Usage::tr("RELEASE")};
    QCommandLineOption gates{QStringLiteral("feature-gates"),
                             Usage::tr("The feature gates that a snapshot does not show."),
                             QStringLiteral("A=true,B=false")};
    QCommandLineOption open{
        QStringLiteral("open"),
        Usage::tr("Show this page: %1, or PLURAL[/NAMESPACE][/NAME].").arg(toQString(join(views::fixedPages(), ", "))),
        Usage::tr("ROUTE")};

    QList<QCommandLineOption> all() const
    {
        return {help, version, demo, snapshot, kubeconfig, context, ns, release, gates, open};
    }
};

Completion windowCompletionAt(const Cursor& cursor, const WindowOptions& options)
{
    const auto isValueOf = [&](const QCommandLineOption& option) { return option.names().contains(cursor.option); };
    if (cursor.isInOptionName())
        return Completion::ofOptions(options.all());
    if (isValueOf(options.open))
        return Completion::ofWords(views::pageNames());
    if (isValueOf(options.context)) {
        QCommandLineParser parser;
        parser.addOptions(options.all());
        parser.parse(QStringList(QCoreApplication::applicationName()) + cursor.before);
        return Completion::ofContexts(parser.value(options.kubeconfig));
    }
    const bool isFile = cursor.option.isEmpty() || isValueOf(options.snapshot) || isValueOf(options.kubeconfig);
    return isFile ? Completion::ofFiles() : Completion();
}

} // namespace

Result<WindowArguments> parseWindowArguments(const QStringList& arguments)
{
    const WindowOptions options;
    if (arguments.value(1) == completeCommand) {
        const Cursor cursor = Cursor::after(arguments.mid(2), options.all());
        return WindowArguments{.textToPrint = windowCompletionAt(cursor, options).toText(cursor.prefix)};
    }

    QCommandLineParser parser;
    parser.setApplicationDescription(Usage::tr("A dashboard for Kubernetes Dynamic Resource Allocation."));
    parser.addOptions(options.all());
    parser.addPositionalArgument(options.file, Usage::tr("The same as --snapshot."),
                                 QStringLiteral("[%1...]").arg(options.file));

    if (!parser.parse(arguments))
        return usageError(parser.errorText());
    if (parser.isSet(options.help))
        return WindowArguments{.textToPrint = parser.helpText()};
    if (parser.isSet(options.version))
        return WindowArguments{.textToPrint =
                                   QStringLiteral("claimboard %1\n").arg(QCoreApplication::applicationVersion())};

    WindowArguments parsed{.wantsDemo = parser.isSet(options.demo),
                           .snapshots = parser.values(options.snapshot) + parser.positionalArguments(),
                           .kubeconfig = parser.value(options.kubeconfig),
                           .context = parser.value(options.context),
                           .ns = Atom(parser.value(options.ns).toStdString())};
    if (int{parsed.wantsDemo} + int{!parsed.snapshots.isEmpty()} + int{parsed.namesContext()} > 1)
        return usageError(Usage::tr("Give one source: --demo, --snapshot, or --kubeconfig and --context."));
    for (const QString& path : parsed.snapshots) {
        if (path != u"-" && !QFileInfo::exists(path))
            return Error::badInput(Usage::tr("There is no such file or folder."), {.file = path});
    }
    if (!parsed.ns.isEmpty())
        parsed.loadOptions.defaultNamespace = parsed.ns;
    if (parser.isSet(options.release)) {
        parsed.loadOptions.release = api::Release::parse(parser.value(options.release).toStdString());
        if (!parsed.loadOptions.release)
            return usageError(
                Usage::tr("\"%1\" is not a Kubernetes release such as 1.34.").arg(parser.value(options.release)));
        if (!parsed.wantsDemo && parsed.snapshots.isEmpty())
            return usageError(Usage::tr("--kube-version needs --demo or --snapshot: a server tells its own release."));
    }
    if (parser.isSet(options.gates)) {
        const Result<api::GateSettings> settings = api::parseFeatureGates(parser.values(options.gates).join(u','));
        if (!settings)
            return usageError(settings.error().message);
        if (!parsed.wantsDemo && parsed.snapshots.isEmpty())
            return usageError(Usage::tr("--feature-gates needs --demo or --snapshot."));
        parsed.loadOptions.gates = *settings;
    }
    if (parser.isSet(options.open)) {
        const Result<views::Route> route = views::Route::parse(parser.value(options.open), parsed.ns);
        if (!route)
            return route.error();
        parsed.route = *route;
    }
    return parsed;
}

} // namespace claimboard::app
