#pragma once

#include "api/queues/kueue.h"
#include "api/snapshot.h"
#include "scheduler/reason.h"

#include <map>
#include <optional>
#include <set>

namespace claimboard::engine {

/// What pods cost in quota.
struct Charge {
    api::ResourceList amounts;
    std::optional<Reason> doubt; ///< They may cost more than that.
    Phrase refusal;              ///< Why Kueue cannot count them at all.
};

/// Kueue's configuration says which device class counts against which quota, and which resources are left out or
/// converted. It is in a ConfigMap, which Claimboard does not read, so this learns it from what Kueue has charged the
/// cluster's Workloads. It borrows the snapshot.
class Charges
{
public:
    explicit Charges(const api::Snapshot& snapshot);

    Charge of(const api::PodSpec& spec, Atom ns, std::int64_t pods) const;

private:
    void learnFrom(const api::KueueWorkload::Part& podSet, Atom ns);
    void addClaim(Charge& charge, const api::ClaimEntry& entry, Atom ns, const Quantity& pods) const;

    const api::Snapshot& m_snapshot;
    std::map<Atom, Atom> m_quotaOfClass;
    std::set<Atom> m_leftOut;
    std::set<Atom> m_converted;
};

} // namespace claimboard::engine
