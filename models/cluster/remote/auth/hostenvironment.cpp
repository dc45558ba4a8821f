#include "cluster/remote/auth/hostenvironment.h"

#include "base/platform.h"
#include "cluster/remote/auth/childprocess.h"

#include <QDir>

namespace claimboard::cluster {

Task<QStringList> askLoginShellForPath()
{
    // Start-up files may print anything, so the answer is marked.
    const QString marker = QStringLiteral("claimboard-path");
    const QStringList words = platform::commandForLoginPath(marker);
    const ChildCommand shell{.program = words.first(),
                             .arguments = words.sliced(1),
                             .environment = withoutBundlePaths(QProcessEnvironment::systemEnvironment()),
                             .limit = std::chrono::seconds(5)};
    const ChildOutcome outcome = co_await runChild(shell);
    const QStringList lines = QString::fromLocal8Bit(outcome.output).split(u'\n');
    const qsizetype position = lines.lastIndexOf(marker);
    if (position < 0)
        co_return QStringList();
    co_return lines.value(position + 1).split(QDir::listSeparator(), Qt::SkipEmptyParts);
}

QProcessEnvironment withoutBundlePaths(QProcessEnvironment environment)
{
    const QString bundle = environment.value(QStringLiteral("APPDIR"), environment.value(QStringLiteral("SNAP")));
    if (bundle.size() < 2)
        return environment;
    const QStringList names = environment.keys();
    for (const QString& name : names) {
        QStringList paths = environment.value(name).split(QDir::listSeparator());
        if (paths.removeIf([&](const QString& path) { return path == bundle || path.startsWith(bundle + u'/'); }) == 0)
            continue;
        paths.removeAll(QString());
        if (paths.isEmpty())
            environment.remove(name);
        else
            environment.insert(name, paths.join(QDir::listSeparator()));
    }
    return environment;
}

} // namespace claimboard::cluster
