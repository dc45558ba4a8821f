#pragma once

#include "api/snapshot.h"
#include "base/result.h"
#include "manifest/value.h"

#include <map>

namespace claimboard::cluster {

/// What a saved snapshot says of itself. It is the first item of the List, since readers drop a List's own metadata.
struct SnapshotInfo {
    static constexpr int formatVersion = 1;

    api::Release release;
    std::map<Atom, api::Coverage> coverage; ///< The kinds that are not complete.
    api::Time taken = 0;

    /// Whether a manifest is such an item, of any format version.
    static bool describes(const Value& manifest);
    /// Refuses a newer format version. Gates and kinds that it does not know are passed over.
    static Result<SnapshotInfo> read(const Value& manifest);
    Value toManifest() const;

    void applyTo(api::SnapshotBuilder& builder) const;
};

} // namespace claimboard::cluster
