#include "base/platform.h"

#include <QFile>
#include <QProcess>

#include <cerrno>
#include <csignal>
#include <sys/prctl.h>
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
    return ::fdatasync(descriptor) == 0 || errno == EINVAL;
}

void detachFromTerminal(QProcess& process)
{
    process.setChildProcessModifier([] {
        ::setsid();
        // Outside the terminal's process group it would not notice a Ctrl+C that ends this program.
        ::prctl(PR_SET_PDEATHSIG, SIGTERM);
    });
}

void endWithDescendants(QProcess& process)
{
    if (const auto id = static_cast<pid_t>(process.processId()); id > 0) {
        ::kill(-id, SIGKILL);
        process.kill();
        process.waitForFinished();
    }
}

QStringList commandForLoginPath(const QString& marker)
{
    // The words suit fish and csh as well as sh.
    return {qEnvironmentVariable("SHELL", QStringLiteral("/bin/sh")), QStringLiteral("-i"), QStringLiteral("-l"),
            QStringLiteral("-c"), QStringLiteral("echo; echo %1; /usr/bin/printenv PATH").arg(marker)};
}

} // namespace claimboard::platform
