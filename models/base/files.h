#pragma once

#include "base/inputlimits.h"
#include "base/result.h"

#include <QString>

#include <string>
#include <string_view>

namespace claimboard {

/// The bytes of a file, a pipe or standard input ("-"). Refuses more than `limit` of them.
Result<std::string> readFile(const QString& path, std::size_t limit = limits::fileBytes);

/// Replaces a file in one step, so that a crash or a full disk leaves the old content or the new. See AtomicFile.
Result<> writeFileAtomically(const QString& path, std::string_view bytes);

/// What messages call the file at `path`.
QString displayNameOfFile(const QString& path);

Error tooLargeError(const QString& fileName, std::size_t limit);

} // namespace claimboard
