#pragma once

#include "api/resource/slice.h"

#include <optional>
#include <vector>

namespace claimboard::engine {

/// Whether the device has each capacity that is asked for, spelt alike and at least as large.
bool hasCapacityFor(const api::Device& device, const api::ResourceList& asked);

/// What one share would consume of each of a device's capacities, or nothing if a request policy refuses it.
std::optional<std::vector<Quantity>> shareOf(const api::Device& device, const api::ResourceList& asked,
                                             bool roundsToThousandths = false);

/// Whether the minimum, the maximum or the step of its range is no whole number.
bool hasFractionalRange(const cel::Capacity& capacity);

} // namespace claimboard::engine
