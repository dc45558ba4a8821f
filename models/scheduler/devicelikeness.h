#pragma once

#include "allocator/plan.h"
#include "allocator/taintrules.h"
#include "api/resource/digest.h"

#include <vector>

namespace claimboard::engine {

/// Which devices a question cannot tell apart, leaving aside who holds them. It borrows the taint rules.
class DeviceLikeness
{
public:
    /// `reads` covers the selectors of the claims, their classes and the rules.
    DeviceLikeness(cel::Reads reads, const std::vector<PlannedClaim>& claims, const TaintRules& taints);

    /// Equal for questions that read the same of a device.
    api::Digest aspect() const;
    void addSlices(api::Digest& digest, const api::SliceDigest& slices) const;
    void addTaints(api::Digest& digest, const api::Pool& pool) const;
    bool hasTaintRules() const { return !m_taints->matchers().empty(); }
    /// Of all its slices, whichever nodes they reach.
    std::uint64_t of(const api::Pool& pool) const;

private:
    cel::Reads m_reads;
    bool m_asksForCapacity = false;
    const TaintRules* m_taints;
};

} // namespace claimboard::engine
