#pragma once

#include "base/result.h"

#include <QStringList>

#include <string>

namespace claimboard::views {

/// What an editor takes from one file. An API server takes 3 MiB for one object.
inline constexpr std::size_t draftFileBytes = std::size_t{8} << 20U;

/// The files as one text, with their comments, however they were saved. Any thread may call it.
Result<std::string> readDraftFiles(const QStringList& paths);

/// The documents of `first`, and then those of `second`.
std::string joinDocuments(std::string first, std::string_view second);

} // namespace claimboard::views
