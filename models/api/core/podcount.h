#pragma once

#include <cstdint>

namespace claimboard::api {

/// A number of pods, or a percentage of some total.
struct PodCount {
    std::int64_t amount = 0;
    bool isPercentage = false;

    std::int64_t roundedUp(std::int64_t total) const { return isPercentage ? (total * amount + 99) / 100 : amount; }
    std::int64_t roundedDown(std::int64_t total) const { return isPercentage ? total * amount / 100 : amount; }
};

} // namespace claimboard::api
