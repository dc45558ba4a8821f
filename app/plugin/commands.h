#pragma once

#include "plugin/exitstatus.h"
#include "plugin/invocation.h"

#include <vector>

namespace claimboard::app {

/// A row of the table from which commands are found, checked and described.
struct Command {
    const char* name;
    const char* synopsis;
    const char* summary; ///< In the context "Commands".
    std::vector<Flag> flags;
    QStringList formats; ///< For -o.
    int mostOperands;
    /// An error ends the program with ExitStatus::BadInput.
    Result<ExitStatus> (*run)(Invocation&);
};

const std::vector<Command>& allCommands();
/// Null if there is none of that name.
const Command* findCommand(const QString& name);
/// What `convert --to` takes.
std::vector<std::string> conversionTargets();

Result<ExitStatus> runWhatIf(Invocation& invocation);
Result<ExitStatus> runWhy(Invocation& invocation);
Result<ExitStatus> runQueue(Invocation& invocation);
Result<ExitStatus> runPlan(Invocation& invocation);
Result<ExitStatus> runDevices(Invocation& invocation);
Result<ExitStatus> runUsage(Invocation& invocation);
Result<ExitStatus> runSnapshot(Invocation& invocation);
Result<ExitStatus> runConvert(Invocation& invocation);
Result<ExitStatus> runLint(Invocation& invocation);

} // namespace claimboard::app
