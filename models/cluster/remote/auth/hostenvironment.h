#pragma once

#include "cluster/remote/async/task.h"

#include <QProcessEnvironment>

namespace claimboard::cluster {

/// The folders in the PATH of the user's login shell, which a desktop launcher does not pass on. None if it is slow.
Task<QStringList> askLoginShellForPath();

/// An environment for the host's own programs: without the paths into an AppImage or snap that this one runs from.
QProcessEnvironment withoutBundlePaths(QProcessEnvironment environment);

} // namespace claimboard::cluster
