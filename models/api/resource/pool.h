#pragma once

#include "api/resource/slice.h"

#include <memory>
#include <vector>

namespace claimboard::api {

struct PoolId {
    Atom driver;
    Atom name;

    std::string toString() const;
    std::strong_ordering operator<=>(const PoolId&) const = default;
};

/// One result of an allocated claim.
struct Hold {
    Hold(std::shared_ptr<const ResourceClaim> holder, const DeviceResult& held);

    std::shared_ptr<const ResourceClaim> claim;
    const DeviceResult* result; ///< Points into `claim`.
    // These repeat what `result` says, since claims lie all over the heap and a search would wait for each.
    Atom device;
    bool isExclusive; ///< Neither a share nor admin access.
    bool hasUnknownField;
};

/// A pool's slices and the claims on its devices. It exists while either does.
struct Pool {
    PoolId id;
    std::vector<std::shared_ptr<const ResourceSlice>> slices; ///< Of every generation, by name.
    std::vector<Hold> holds;
    std::uint64_t holdsDigest = 0; ///< Equal for pools whose devices of the same names are taken alike.

    std::int64_t newestGeneration() const;
    std::vector<const ResourceSlice*> currentSlices() const;
    /// Whether the newest generation has exactly as many slices as it announces.
    bool isComplete() const;
    /// Whether, in the newest generation, a counter set repeats or a device consumes a counter that none declares.
    bool hasCounterFault() const;
    /// The device in the newest generation, or null.
    const Device* findDevice(Atom name) const;
    std::vector<Hold> holdsOn(Atom device) const;
};

/// Pool::hasCounterFault() for any slices that are read together.
bool hasCounterFault(const std::vector<const ResourceSlice*>& slices);

/// Of all that these pools offer to a node. Its structure covers which slices reach the node.
SliceDigest digestOfPools(const std::vector<const Pool*>& pools, const Object& node);

using PoolPtr = std::shared_ptr<const Pool>;

} // namespace claimboard::api
