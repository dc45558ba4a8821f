#pragma once

#include "manifest/result.h"

#include <QByteArray>
#include <QString>

namespace claimboard::views {

/// Replaces a file atomically with one that only the user can read, making its folder if need be. Thread-safe.
Result<> writePrivateFile(const QString& path, const QByteArray& content);

} // namespace claimboard::views
