#pragma once

#include <functional>
#include <stop_token>

namespace claimboard {

/// Lets the caller of a long read cancel it and follow it.
struct StreamControl {
    std::stop_token stop;
    std::function<void(double fraction)> reportProgress; ///< Called on the thread that started the read.
};

} // namespace claimboard
