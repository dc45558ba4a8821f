#include "app/plugin.h"

#include "manifest/json/json.h"

#include <QCoreApplication>
#include <QProcess>

namespace claimboard::testing {

Value PluginRun::json() const
{
    Result<Value> parsed = parseJson(out.toStdString());
    return parsed ? *std::move(parsed) : Value();
}

QString pluginPath()
{
    return QCoreApplication::applicationDirPath() + QStringLiteral("/../../bin/kubectl-claimboard");
}

PluginRun runPlugin(const QStringList& arguments, const QByteArray& input)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QStringLiteral("LC_ALL"), QStringLiteral("C.UTF-8"));
    environment.remove(QStringLiteral("LANGUAGE"));

    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(pluginPath(), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasExited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

PluginRun runPlugin(const char* words, const QStringList& more, const QByteArray& input)
{
    return runPlugin(QString::fromUtf8(words).split(u' ', Qt::SkipEmptyParts) + more, input);
}

} // namespace claimboard::testing
