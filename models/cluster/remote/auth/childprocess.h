#pragma once

#include "cluster/remote/async/clock.h"
#include "cluster/remote/async/task.h"

#include <QProcessEnvironment>

namespace claimboard::cluster {

struct ChildCommand {
    QString program;
    QStringList arguments;
    QProcessEnvironment environment;
    std::optional<Milliseconds> limit;
    /// It stays on this program's terminal and writes to its standard error, so none of that is gathered.
    bool sharesTerminal = false;
    bool sharesInput = false;
    /// Told all of the error output so far, whenever it grows.
    std::function<void(const QString&)> onErrorOutput;
};

struct ChildOutcome {
    enum class End { Succeeded, Failed, NotStarted, TimedOut };

    End end = End::Failed;
    QByteArray output;
    QString errorOutput; ///< Its last few thousand characters, or why it did not start.
};

/// Runs a program without a shell. A time-out or a cancellation ends it and, unless it shares the terminal, all that it
/// has started.
Task<ChildOutcome> runChild(ChildCommand command);

} // namespace claimboard::cluster
