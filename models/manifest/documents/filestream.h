#pragma once

// Private to this folder.

#include "manifest/documents/document.h"
#include "manifest/documents/streamcontrol.h"

namespace claimboard {

using ObjectConsumer = std::function<void(std::size_t position, Document&&)>;

/// streamDocuments() for one file, whose first object gets `position`. Returns the position after its last.
/// `control` must have a reportProgress.
Result<std::size_t> streamFile(const QString& path, std::size_t position, const ObjectConsumer& consume,
                               const StreamControl& control);

} // namespace claimboard
