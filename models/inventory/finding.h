#pragma once

#include "api/resource/claim.h"
#include "base/phrase.h"

#include <optional>
#include <vector>

namespace claimboard::allocation {

/// The most urgent first. Programs rely on the names.
enum class FindingCode : std::uint8_t {
    DeviceAllocatedTwice,
    DeviceUnhealthy,
    SliceMissing,
    SliceEmpty,
    PoolIncomplete,
    PoolInvalid,
    OfferedTwice,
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
    dra::ObjectRef subject;
    Phrase message;
    std::vector<Phrase> details;
    std::vector<dra::ObjectRef> related; ///< The other objects that the sentences name.
    std::optional<dra::DeviceId> device;
    dra::Time since = 0;
};

} // namespace claimboard::allocation
