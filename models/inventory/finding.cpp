#include "inventory/finding.h"

#include <array>

namespace claimboard::engine {

namespace {

struct FindingInfo {
    std::string_view name;
    const char* label;
};

constexpr std::array<FindingInfo, static_cast<std::size_t>(FindingCode::ClaimUnused) + 1> findingTable{{
    {"DeviceAllocatedTwice", QT_TRANSLATE_NOOP("Phrase", "Allocated twice")},
    {"DeviceUnhealthy", QT_TRANSLATE_NOOP("Phrase", "Unhealthy")},
    {"SliceMissing", QT_TRANSLATE_NOOP("Phrase", "Slice missing")},
    {"SliceEmpty", QT_TRANSLATE_NOOP("Phrase", "Slice empty")},
    {"PoolIncomplete", QT_TRANSLATE_NOOP("Phrase", "Pool incomplete")},
    {"PoolInvalid", QT_TRANSLATE_NOOP("Phrase", "Pool invalid")},
    {"OfferedTwice", QT_TRANSLATE_NOOP("Phrase", "Offered twice")},
    {"PartlyPlaced", QT_TRANSLATE_NOOP("Phrase", "Partly placed")},
    {"ClaimLeaked", QT_TRANSLATE_NOOP("Phrase", "Leaked")},
    {"ClaimUndeletable", QT_TRANSLATE_NOOP("Phrase", "Not deleted")},
    {"DeviceUnpublished", QT_TRANSLATE_NOOP("Phrase", "Unpublished")},
    {"ClaimUnused", QT_TRANSLATE_NOOP("Phrase", "Unused")},
}};

} // namespace

std::string_view codeName(FindingCode code)
{
    return findingTable[static_cast<std::size_t>(code)].name;
}

Phrase shortLabel(FindingCode code)
{
    return Phrase(findingTable[static_cast<std::size_t>(code)].label);
}

} // namespace claimboard::engine
