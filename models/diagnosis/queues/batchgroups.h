#pragma once

#include "api/queues/batchgroup.h"
#include "diagnosis/queues/queuestanding.h"

#include <map>
#include <optional>
#include <vector>

namespace claimboard::engine {

/// The pod groups of Volcano and KAI. Their rules are not modelled, so these are only quoted. It borrows the snapshot.
class BatchGroups
{
public:
    explicit BatchGroups(const api::Snapshot& snapshot);

    /// That of a pod, or the one that a workload owns. Null if there is none.
    const api::BatchGroup* groupOf(const api::Object& object) const;
    /// Those that Volcano has not let into their queues.
    std::vector<const api::BatchGroup*> unadmitted() const;
    QueueStanding standingOf(const api::BatchGroup& group) const;

private:
    const api::Snapshot& m_snapshot;
    std::map<api::ObjectRef, const api::BatchGroup*> m_byOwner;
};

} // namespace claimboard::engine
