#include "base/outofmemory.h"
#include "completion/completion.h"
#include "plugin/dispatch.h"
#include "plugin/plugincompletion.h"
#include "translations/translations.h"

#include <QCoreApplication>

#include <cstdlib>

int main(int argc, char** argv)
{
    using namespace claimboard;
    using namespace claimboard::app;

    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName(QStringLiteral("kubectl-claimboard"));
    QCoreApplication::setApplicationVersion(QStringLiteral(CLAIMBOARD_VERSION));
    installTranslations(QLocale::system());
    exitWhenOutOfMemory(static_cast<int>(ExitStatus::BadInput));

    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == completeCommand)
        return Terminal::write(completePluginWords(arguments.mid(2)).toStdString()) ? EXIT_SUCCESS : EXIT_FAILURE;

    Result<CommandLine> line = CommandLine::parse(arguments);
    if (!line) {
        Terminal::fail(line.error());
        return static_cast<int>(ExitStatus::BadInput);
    }

    Invocation invocation(*std::move(line));
    Result<ExitStatus> status = dispatch(invocation);
    if (const Result<> flushed = Terminal::flush(); !flushed)
        status = flushed.error();
    if (!status)
        Terminal::fail(status.error());
    // Skips the destructors: freeing a large cluster takes a good part of the time that reading it did.
    std::_Exit(static_cast<int>(status ? *status : ExitStatus::BadInput));
}
