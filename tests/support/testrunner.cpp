#include "support/testrunner.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

#include <QTemporaryFile>
#include <map>

namespace claimboard::testing {

namespace {

/// As SKIP_RETURN_CODE in tests/CMakeLists.txt.
constexpr int skippedStatus = 77;

std::map<QString, TestFactory>& registeredTests()
{
    static std::map<QString, TestFactory> tests;
    return tests;
}

/// Qt Test's own status does not tell of skips, so they are read from a second log.
int runAndNoteSkips(QObject& test, const QStringList& arguments)
{
    QTemporaryFile log;
    if (!log.open())
        qFatal("The test's log cannot be made.");
    const QString option = QStringLiteral("-o");
    const QStringList logs{option, QStringLiteral("-,txt"), option, log.fileName() + QStringLiteral(",txt")};
    if (QTest::qExec(&test, arguments + logs) != 0)
        return 1;
    return log.readAll().contains("\nSKIP   : ") ? skippedStatus : 0;
}

} // namespace

bool registerTest(const char* className, TestFactory factory)
{
    return registeredTests().emplace(QString::fromLatin1(className).toLower(), factory).second;
}

QString userCacheFolder()
{
    static const QString folder =
        qEnvironmentVariable("XDG_CACHE_HOME", QDir::home().filePath(QStringLiteral(".cache")));
    return folder;
}

QString userHomeFolder()
{
    static const QString folder = QDir::homePath();
    return folder;
}

void isolateFromUser()
{
    userHomeFolder();
    userCacheFolder();
    static const QTemporaryDir home;
    qputenv("HOME", QFile::encodeName(home.path()));
    qputenv("XDG_RUNTIME_DIR", QFile::encodeName(home.path()));
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "KUBECONFIG"})
        qunsetenv(name);
    // Tests that run in a pod must not reach its cluster.
    for (const char* name : {"KUBERNETES_SERVICE_HOST", "POD_NAMESPACE", "KUBERC", "KUBECTL_KUBERC"})
        qunsetenv(name);
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
}

int runTests(int argc, char** argv)
{
    QStringList arguments;
    for (int i = 0; i < argc; ++i)
        arguments.append(QString::fromLocal8Bit(argv[i]));

    if (arguments.size() > 1 && !arguments[1].startsWith(u'-')) {
        const auto test = registeredTests().find(arguments.takeAt(1).toLower());
        if (test == registeredTests().end()) {
            qCritical("There is no test class named %s.", argv[1]);
            return 1;
        }
        if (arguments.size() == 1)
            return runAndNoteSkips(*test->second(), arguments);
        return QTest::qExec(test->second().get(), arguments) == 0 ? 0 : 1;
    }

    int failures = 0;
    for (const auto& [name, create] : registeredTests())
        failures += QTest::qExec(create().get(), arguments);
    return failures == 0 ? 0 : 1;
}

QString sourcePath(const QString& relativePath)
{
    return QDir(QStringLiteral(CLAIMBOARD_SOURCE_DIR)).filePath(relativePath);
}

QString sharedDataPath(const QString& relativePath)
{
    return QFileInfo(sourcePath(QStringLiteral("../shared/data/") + relativePath)).canonicalFilePath();
}

} // namespace claimboard::testing
