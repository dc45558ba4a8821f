#pragma once

#include "api/resource/slice.h"

#include <optional>
#include <vector>

namespace claimboard::allocation {

/// Whether the device has each capacity that is asked for, spelt alike and at least as large.
bool hasCapacityFor(const dra::Device& device, const dra::Amounts& asked);

/// What one share would consume of each of a device's capacities, or nothing if a request policy refuses it.
std::optional<std::vector<Quantity>> shareOf(const dra::Device& device, const dra::Amounts& asked);

} // namespace claimboard::allocation
