#include "app/window/arguments.h"
#include "app/window/singleinstance.h"
#include "base/outofmemory.h"
#include "cluster/remote/remotecluster.h"
#include "completion/completion.h"
#include "translations/translations.h"
#include "ui/mainwindow.h"
#include "ui/shell/context.h"
#include "ui/widgets/painting.h"
#include "views/cells/wording.h"
#include "views/clusters/clustercatalog.h"
#include "views/clusters/clusterset.h"
#include "views/settings/settings.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QOperatingSystemVersion>
#include <QTextStream>
#include <QTimer>

#include <cstdio>
#include <cstdlib>
#include <thread>

namespace claimboard::app {

namespace {

constexpr int exitBadInput = 2;

int fail(const Error& error)
{
    QTextStream(stderr) << "claimboard: " << views::printable(error.toString()) << '\n';
    return exitBadInput;
}

int print(const QString& text)
{
    if (std::fputs(qUtf8Printable(text), stdout) != EOF && std::fflush(stdout) != EOF)
        return 0;
    const QString cause = qt_error_string();
    return fail({.category = Error::Category::Storage,
                 .message = QCoreApplication::translate("Usage", "The output could not be written: %1").arg(cause)});
}

/// Without a display QApplication aborts, where --help should work and anything else should say what is wrong.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv)
{
    const auto isSet = [](const char* variable) { return !qEnvironmentVariableIsEmpty(variable); };
    const bool namesPlatform = std::find(argv, argv + argc, std::string_view("-platform")) != argv + argc;
    const bool hasDisplay = isSet("DISPLAY") || isSet("WAYLAND_DISPLAY") || isSet("QT_QPA_PLATFORM") || namesPlatform ||
                            QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
    const bool isCompleting = argc > 1 && QLatin1String(argv[1]) == completeCommand;
    if (hasDisplay && !isCompleting)
        return std::make_unique<QApplication>(argc, argv);
    return std::make_unique<QCoreApplication>(argc, argv);
}

/// The portable archive has fonts, for a system that lacks them.
void addBundledFonts()
{
    const QDir folder(QCoreApplication::applicationDirPath() + QStringLiteral("/../share/claimboard/fonts"));
    for (const QFileInfo& font : folder.entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
}

Result<> openSource(const WindowArguments& arguments, views::ClusterCatalog& catalog)
{
    const cluster::Kubeconfig& kubeconfig = catalog.kubeconfig();
    if (arguments.wantsDemo) {
        catalog.openDemo(arguments.loadOptions);
    } else if (!arguments.snapshots.isEmpty()) {
        catalog.openFiles(arguments.snapshots, arguments.loadOptions);
    } else if (!arguments.namesContext()) {
        catalog.restore();
    } else if (Result<cluster::KubeContext> context = kubeconfig.choose(arguments.context)) {
        if (!arguments.ns.isEmpty())
            context->ns = QString::fromStdString(arguments.ns.string());
        catalog.openContext(*context);
    } else if (!arguments.context.isEmpty() || kubeconfig.contexts.empty()) {
        // Otherwise only the current context is missing or broken, and the window offers the rest.
        return context.error();
    }
    return {};
}

void raise(ui::MainWindow& window, const QString& routeText)
{
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.raise();
    window.activateWindow();
    if (const Result<views::Route> route = views::Route::parse(routeText))
        window.context().go(*route);
}

int showWindow(const WindowArguments& arguments, views::Settings& settings, views::ClusterSet& clusters)
{
    std::optional<SingleInstance> instance;
    if (!arguments.hasSource() &&
        instance.emplace().handOver(arguments.route ? arguments.route->toString() : QString()))
        return 0;

    views::ClusterCatalog catalog(settings, clusters, arguments.kubeconfig);
    if (const Result<> opened = openSource(arguments, catalog); !opened)
        return fail(opened.error());

    ui::MainWindow window(catalog, arguments.route.value_or(views::Route()));
    if (instance)
        QObject::connect(&*instance, &SingleInstance::requested, &window,
                         [&](const QString& route) { raise(window, route); });
    window.show();
    return QApplication::exec();
}

/// All that is left by now is to free memory and to wait for threads whose answers nobody wants. They have been told to
/// stop, but may be in a step that takes long, such as reading from a pipe.
void exitSoon(int status)
{
    std::thread([status] {
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        std::_Exit(status);
    }).detach();
}

int runWindow(const WindowArguments& arguments, views::Settings& settings)
{
    views::ClusterSet clusters(settings);
    const int status = showWindow(arguments, settings, clusters);
    // A live cluster has to end the sign-in programs that it has started.
    qDeleteAll(clusters.findChildren<cluster::RemoteCluster*>());
    exitSoon(status);
    return status;
}

int run(int& argc, char** argv)
{
    const std::unique_ptr<QCoreApplication> application = makeApplication(argc, argv);
    QCoreApplication::setApplicationName(QStringLiteral("claimboard"));
    QCoreApplication::setApplicationVersion(QStringLiteral(CLAIMBOARD_VERSION));
    views::Settings settings;
    installTranslations(settings.locale());
    exitWhenOutOfMemory(exitBadInput);

    const Result<WindowArguments> arguments = parseWindowArguments(QCoreApplication::arguments());
    if (!arguments)
        return fail(arguments.error());
    if (!arguments->textToPrint.isEmpty())
        return print(arguments->textToPrint);
    if (!qobject_cast<QApplication*>(application.get())) {
        return fail({.message = QCoreApplication::translate("Usage", "There is no display to open a window on."),
                     .nextStep = QCoreApplication::translate("Usage", "In a terminal, use kubectl-claimboard.")});
    }
    addBundledFonts();
    QApplication::setDesktopFileName(QStringLiteral("claimboard"));
    // Drawing the icon would hold up the first frame.
    QTimer::singleShot(200, application.get(), [] { QApplication::setWindowIcon(ui::programIcon()); });
    return runWindow(*arguments, settings);
}

} // namespace

} // namespace claimboard::app

int main(int argc, char** argv)
{
    return claimboard::app::run(argc, argv);
}
