#pragma once

#include "api/resource/claim.h"
#include "base/phrase.h"

#include <optional>
#include <vector>

namespace claimboard::engine {

/// The most urgent first. Programs rely on the names.
enum class FindingCode : std::uint8_t {
    DeviceAllocatedTwice,
    DeviceUnhealthy,
    SliceMissing,
    SliceEmpty,
    PoolIncomplete,
    PoolInvalid,
    OfferedTwice,
    PartlyPlaced,
    ClaimLeaked,
    ClaimUndeletable,
    DeviceUnpublished,
    ClaimUnused,
};

std::string_view codeName(FindingCode code);
/// Two or three words, for a chip.
Phrase shortLabel(FindingCode code);

/// Something wrong in a cluster that nobody asked about.
struct Finding {
    FindingCode code = FindingCode::ClaimUnused;
    api::ObjectRef subject;
    Phrase message;
    std::vector<Phrase> details;
    std::vector<api::ObjectRef> related; ///< The other objects that the sentences name.
    std::optional<api::DeviceId> device;
    api::Time since = 0;
};

} // namespace claimboard::engine
