#pragma once

#include "cluster/cluster.h"

#include <functional>
#include <string>
#include <string_view>

namespace claimboard::cluster {

// Reads what lists and watches send. All of it is thread-safe.

/// One object, without its managedFields and with its apiVersion and kind.
struct WireObject {
    Value manifest;
    /// The first field that could not be parsed, and is null instead.
    std::optional<std::string> unreadableField;

    bool hasName() const { return !manifest["metadata"]["name"].text().empty(); }
    /// Whether nothing is missing but data that is opaque to Kubernetes, and so to the engine.
    bool isSound() const;
};

struct PageHead {
    std::string resourceVersion;
    std::string continueToken;
};

/// Quick for a built-in kind, whose list begins with its metadata.
Result<PageHead> readPageHead(std::string_view page);
/// After an error, what `visit` has been given must be discarded.
Result<> readPageItems(std::string_view page, const ServedKind& kind, const std::function<void(WireObject)>& visit);

struct WatchEvent {
    enum class Type { Changed, Deleted, Bookmark };

    Type type = Type::Changed;
    WireObject object;
};

/// An event of type ERROR becomes the error that it describes.
Result<WatchEvent> readWatchEvent(std::string_view line, const ServedKind& kind);

/// Makes lines of a stream that arrives in arbitrary pieces. An unfinished last line is never passed on.
class LineSplitter
{
public:
    static constexpr std::size_t lineLimitMiB = 16;

    /// Stops at the first error that `visit` returns.
    Result<> feed(std::string_view bytes, const std::function<Result<>(std::string_view line)>& visit);

private:
    std::string m_unfinished;
};

} // namespace claimboard::cluster
