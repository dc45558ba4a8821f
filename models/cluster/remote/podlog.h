#pragma once

#include "cluster/logbuffer.h"
#include "cluster/remote/session.h"

namespace claimboard::cluster {

/// Follows a container's log on the session's thread. Lines that arrive while `consume` is busy wait in a LogBuffer,
/// so a fast writer cannot fill the memory. A line of over 16 KiB comes in pieces.
Task<Result<>> followLog(Session& session, LogSource source, std::function<Task<>(LogBuffer)> consume);

} // namespace claimboard::cluster
