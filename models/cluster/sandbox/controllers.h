#pragma once

#include "cluster/sandbox/objectstore.h"

#include <map>
#include <set>
#include <stop_token>

namespace claimboard::cluster {

/// Runs a sandbox's controllers, scheduler and kubelets over its store, which it borrows.
///
/// They act on changes and never on the state as a whole, so whatever was wrong in a loaded file stays wrong until the
/// user touches it.
class Controllers
{
public:
    explicit Controllers(ObjectStore& store);

    /// Reconciles what has changed since `before`, and repeats until nothing more changes.
    void settle(const api::SnapshotPtr& before, const std::stop_token& stop);

    /// When a toleration next runs out, or 0.
    api::Time nextEviction() const;
    void evictOverduePods();

private:
    void react(const std::vector<api::ObjectChange>& changes);
    void reactToPod(const api::ObjectChange& change);
    void reactToNode(const api::ObjectChange& change);
    void reactToClaimSource(const api::ObjectChange& change);
    void evictFor(const api::ObjectRef& ruleOrSlice);

    ObjectStore& m_store;
    std::set<api::ObjectRef> m_staleWorkloads;
    std::map<api::ObjectRef, api::Time> m_evictions; ///< By the rule or slice that has the taint.
};

} // namespace claimboard::cluster
