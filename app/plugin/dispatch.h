#pragma once

#include "plugin/exitstatus.h"
#include "plugin/invocation.h"

namespace claimboard::app {

/// Runs the command that was typed, or shows the help.
Result<ExitStatus> dispatch(Invocation& invocation);

} // namespace claimboard::app
