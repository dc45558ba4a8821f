#include "base/platform.h"

#include <QFile>
#include <QProcess>

#include <cerrno>
#include <csignal>
#include <unistd.h>

namespace claimboard::platform {

bool hasControllingTerminal()
{
    return QFile(QStringLiteral("/dev/tty")).open(QIODevice::ReadOnly);
}

bool isInputATerminal()
{
    return ::isatty(STDIN_FILENO) != 0;
}

bool isOutputATerminal()
{
    return ::isatty(STDOUT_FILENO) != 0;
}

bool syncToDisk(int descriptor)
{
    // EINVAL comes from a file system that has no way to sync.
    return ::fsync(descriptor) == 0 || errno == EINVAL;
}

void detachFromTerminal(QProcess& process)
{
    const auto leaveSession = [] { ::setsid(); };
    process.setChildProcessModifier(leaveSession);

    // Outside the terminal's process group it would not notice a Ctrl+C that ends this program. So a shell waits for
    // the end of a pipe that only this program holds, and then ends the process with all that it has started.
    auto* watcher = new QProcess(&process);
    watcher->setChildProcessModifier(leaveSession);
    QObject::connect(&process, &QProcess::started, watcher, [watcher, &process] {
        watcher->start(
            QStringLiteral("/bin/sh"),
            {QStringLiteral("-c"), QStringLiteral("read -r line; kill -s TERM -- -%1").arg(process.processId())});
    });
}

void endWithDescendants(QProcess& process)
{
    if (const auto id = static_cast<pid_t>(process.processId()); id > 0) {
        ::kill(-id, SIGKILL);
        process.kill();
        process.waitForFinished();
    }
    if (auto* watcher = process.findChild<QProcess*>()) {
        watcher->kill();
        watcher->waitForFinished();
    }
}

QStringList commandForLoginPath(const QString& marker)
{
    // The words suit fish and csh as well as sh.
    return {qEnvironmentVariable("SHELL", QStringLiteral("/bin/sh")), QStringLiteral("-i"), QStringLiteral("-l"),
            QStringLiteral("-c"), QStringLiteral("echo; echo %1; /usr/bin/printenv PATH").arg(marker)};
}

} // namespace claimboard::platform
