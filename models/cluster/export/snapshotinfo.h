#pragma once

#include "api/snapshot.h"
#include "base/result.h"
#include "manifest/value.h"

#include <map>

namespace claimboard::cluster {

/// What a saved snapshot says of itself. It is the first item of the List, since readers drop a List's own metadata.
struct SnapshotInfo {
    static constexpr int formatVersion = 2;

    api::Release release;
    std::map<api::GroupKind, api::Coverage>
        coverage; ///< Of each kind that was asked for. Version 1 has only the incomplete.
    api::Time taken = 0;
    bool isOfDump = false; ///< It was made from kubectl's output, and knows no more of its gaps than that did.
    int version = formatVersion;

    /// Whether a manifest is such an item, of any format version.
    static bool describes(const Value& manifest);
    /// Refuses a newer format version. Gates and kinds that it does not know are passed over.
    static Result<SnapshotInfo> read(const Value& manifest);
    Value toManifest() const;

    /// Records what the snapshot covers. Call it once the builder has all the objects.
    void applyTo(api::SnapshotBuilder& builder) const;

    /// Whether the List must end with endMarker(). YAML that is cut between two lines is still valid.
    bool hasEndMarker() const { return version >= 2; }
    static Value endMarker();
    static bool isEndMarker(const Value& manifest);
};

} // namespace claimboard::cluster
