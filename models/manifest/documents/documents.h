#pragma once

#include "base/result.h"
#include "manifest/value.h"

#include <QString>

#include <functional>
#include <memory>
#include <stop_token>
#include <string_view>
#include <vector>

namespace claimboard {

/// Knows where in its file each field of one object was written.
class SourceMap
{
public:
    virtual ~SourceMap() = default;

    /// The place of `field` (spec.devices.requests[0].name), or of its nearest ancestor that the text has.
    virtual Place locate(std::string_view field) const = 0;
};

/// One Kubernetes object out of a file or an editor. It has apiVersion and kind.
struct Document {
    Value value;
    std::shared_ptr<const SourceMap> source; ///< Null for an object that came from no text.
    std::vector<Problem> warnings;           ///< What reads, but perhaps not as meant: 1.10 as the number 1.1.

    /// The place of a field; it always names the field, and the file and line where they are known.
    Place locate(std::string_view field) const;
};

/// Reads every object of a YAML or JSON text as people save it, flattening lists and skipping empty documents.
Result<std::vector<Document>> parseDocuments(std::string_view bytes, const QString& fileName = {});

/// The same for a file, for each manifest in a folder in name order, or for standard input ("-").
Result<std::vector<Document>> readDocuments(const QString& path);

struct StreamControl {
    std::stop_token stop;
    std::function<void(double fraction)> reportProgress; ///< Called on the thread that called streamDocuments().
};

/// Reads like readDocuments(), but holds only a few objects at a time, for files as large as a cluster.
/// `consume` may run on several threads at once; `position` rises in file order, perhaps with gaps.
/// Objects may have been consumed by the time that an error is found. A Document's source keeps a part of the text
/// alive, so drop it to keep memory low.
Result<> streamDocuments(const QString& path, const std::function<void(std::size_t position, Document&&)>& consume,
                         const StreamControl& control = {});

} // namespace claimboard
