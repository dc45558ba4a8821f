#include "cluster/remote/auth/childprocess.h"

#include "base/platform.h"
#include "cluster/remote/async/waiting.h"

#include <QProcess>
#include <QScopeGuard>

namespace claimboard::cluster {

namespace {

constexpr qsizetype longestChildOutput = 1 << 20;
constexpr qsizetype keptErrorOutput = 4000;

} // namespace

Task<ChildOutcome> runChild(ChildCommand command)
{
    Condition changed;
    QProcess process;
    const auto ended = qScopeGuard([&] { platform::endWithDescendants(process); });
    const auto notify = [&changed] { changed.notify(); };
    QObject::connect(&process, &QProcess::stateChanged, &process, notify);
    QObject::connect(&process, &QProcess::channelReadyRead, &process, notify);
    process.setProcessEnvironment(command.environment);
    if (command.sharesInput)
        process.setInputChannelMode(QProcess::ForwardedInputChannel);
    else
        process.setStandardInputFile(QProcess::nullDevice());
    if (command.sharesTerminal)
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    else
        platform::detachFromTerminal(process);
    process.start(command.program, command.arguments);

    ChildOutcome outcome;
    const Clock::time_point started = Clock::now();
    while (process.state() != QProcess::NotRunning && outcome.output.size() <= longestChildOutput) {
        const auto left = command.limit ? std::optional(*command.limit - elapsedSince(started)) : std::nullopt;
        if (left && *left <= Milliseconds(0)) {
            outcome.end = ChildOutcome::End::TimedOut;
            co_return outcome;
        }
        co_await changed.wait(left);
        if (!process.isOpen())
            break;
        outcome.output += process.readAllStandardOutput();
        const QString said = QString::fromLocal8Bit(process.readAllStandardError());
        outcome.errorOutput = (outcome.errorOutput + said).right(keptErrorOutput);
        if (!said.isEmpty() && command.onErrorOutput)
            command.onErrorOutput(outcome.errorOutput);
    }

    if (process.error() == QProcess::FailedToStart) {
        outcome.end = ChildOutcome::End::NotStarted;
        outcome.errorOutput = process.errorString();
    } else if (process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit &&
               process.exitCode() == 0) {
        outcome.end = ChildOutcome::End::Succeeded;
    }
    co_return outcome;
}

} // namespace claimboard::cluster
