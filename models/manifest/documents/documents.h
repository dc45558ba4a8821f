#pragma once

#include "manifest/documents/document.h"
#include "manifest/documents/streamcontrol.h"

#include <QString>

#include <functional>
#include <string_view>
#include <vector>

namespace claimboard {

/// Reads every object of a YAML or JSON text as people save it, flattening lists and skipping empty documents.
Result<std::vector<Document>> parseDocuments(std::string_view bytes, const QString& fileName = {});

/// The same for a file, for each manifest in a folder in name order, or for standard input ("-").
Result<std::vector<Document>> readDocuments(const QString& path);

/// Reads a saved cluster. Unlike readDocuments(), it holds only a few objects at a time, and enters subfolders.
/// `consume` may run on several threads at once; `position` rises in file order, perhaps with gaps.
/// Objects may have been consumed by the time that an error is found. A Document's source keeps a part of the text
/// alive, so drop it to keep memory low.
Result<> streamDocuments(const QString& path, const std::function<void(std::size_t position, Document&&)>& consume,
                         const StreamControl& control = {});

} // namespace claimboard
