#pragma once

#include "base/result.h"
#include "manifest/value.h"

#include <memory>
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

} // namespace claimboard
