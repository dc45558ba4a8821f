#pragma once

#include "api/snapshot.h"
#include "base/result.h"
#include "manifest/value.h"

#include <vector>

// A dry run of a replacement counts the old object and the new against a quota, though they never exist together.

namespace claimboard::views {

/// Whether a server's quota admission gave this refusal. It comes last, so the object has passed all other checks.
bool isQuotaExceeded(const Error& error);

/// A problem for each limit that `wanted` would exceed once `old` is deleted. Both are claims or templates, and
/// `quotas` are the ResourceQuotas of their namespace.
std::vector<Problem> quotaShortfalls(const std::vector<Value>& quotas, const Value& old, const Value& wanted,
                                     const api::Snapshot& snapshot);

} // namespace claimboard::views
