#pragma once

#include "allocator/devicesearch.h"
#include "allocator/sliceorders.h"

#include <optional>

namespace claimboard::engine {

/// How a search with defects ends.
struct Imitated {
    SearchResult::Kind kind = SearchResult::Kind::Impossible;
    std::vector<Pick> picks;
    std::optional<SearchError> error; ///< Absent where it failed by a defect alone.

    bool operator==(const Imitated& other) const { return kind == other.kind && picks == other.picks; }
};

/// Searches as a scheduler with these defects does, in this order of the devices. It prunes nothing, since most of
/// the defects leave something behind in the branches that fail. The budget counts the devices that it tries to pick.
/// It leaves out the errors that a scheduler raises before it searches, which no defect and no order averts.
Imitated imitateSearch(const Candidates& candidates, const OfferOrder& order, Defects defects,
                       const SearchBudget& budget);

/// Whether a taint that the device's own slice gives it keeps it from the choice.
bool isBlockedByOwnTaint(const Choice& choice, const Offer& offer);

} // namespace claimboard::engine
