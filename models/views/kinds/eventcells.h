#pragma once

#include "views/cells/cell.h"

// What the list of events says of one. Each gives an empty cell for an object of another kind.

namespace claimboard::views::cells {

Cell eventSubject(const api::Object& object);
Cell eventLastSeen(const api::Object& object);
Cell eventType(const api::Object& object);
Cell eventReason(const api::Object& object);
Cell eventMessage(const api::Object& object);
Cell eventCount(const api::Object& object);

bool isWarningEvent(const api::Object& object);

} // namespace claimboard::views::cells
