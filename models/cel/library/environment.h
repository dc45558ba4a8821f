#pragma once

namespace claimboard::cel {

/// The dialect of one Kubernetes release.
struct Environment {
    int minorVersion = 36;
    bool hasConsumableCapacity = true;
    bool hasListAttributes = true;
    /// The scheduler runs what is already stored with every library that it has, and without estimating its cost.
    bool isStoredExpression = false;
};

} // namespace claimboard::cel
