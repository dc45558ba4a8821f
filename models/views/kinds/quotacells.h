#pragma once

#include "views/cells/cell.h"

namespace claimboard::api {
struct ResourceQuota;
}

// What lists and cards say of a resource quota.

namespace claimboard::views::cells {

/// A bar, which warns as the limit comes near. Without a status that says what is used, it says so.
Cell quotaShare(const api::ResourceQuota& quota, Atom resource);
/// "3 of 4"
Cell quotaUse(const api::ResourceQuota& quota, Atom resource);

// Of the limit that is most used up.
Cell fullestShare(const api::Object& object);
Cell fullestLimit(const api::Object& object);

} // namespace claimboard::views::cells
