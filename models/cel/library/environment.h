#pragma once

namespace claimboard::cel {

/// The dialect of one Kubernetes release.
struct Environment {
    int minorVersion = 37;
    bool hasConsumableCapacity = true;
    bool hasListAttributes = true;
    /// The scheduler runs what is already stored with every library that it has, and without estimating its cost.
    bool isStoredExpression = false;
    /// The expression of a derived attribute gives a value, where a selector gives a bool.
    bool isDerivedAttribute = false;
};

} // namespace claimboard::cel
