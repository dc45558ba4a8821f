#pragma once

#include "cluster/remote/session.h"

namespace claimboard::cluster {

/// Follows one kind in a store of its own, on the session's thread. It ends only if the kind cannot be found.
Task<Result<>> followKind(Session& session, api::GroupKind kind, WatchForm form,
                          std::function<Task<>(WatchedKind)> consume);

} // namespace claimboard::cluster
