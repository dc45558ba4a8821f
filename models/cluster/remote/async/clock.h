#pragma once

#include <chrono>

namespace claimboard::cluster {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::milliseconds;

inline Milliseconds elapsedSince(Clock::time_point start)
{
    return std::chrono::duration_cast<Milliseconds>(Clock::now() - start);
}

} // namespace claimboard::cluster
