#pragma once

#include "simulation/clustermodel.h"
#include "simulation/engine.h"

#include <QCoreApplication>

#include <memory>
#include <vector>

namespace claimboard::engine {

/// Plays changes through on a copy of a cluster.
class Rehearsal
{
    Q_DECLARE_TR_FUNCTIONS(Rehearsal)

public:
    Rehearsal(api::SnapshotPtr snapshot, Options options);

    Result<> apply(const Change& change);
    Report finish();

    static Error notFound(const api::ObjectRef& ref, const api::Snapshot& snapshot);

private:
    Result<> perform(const Submit& change);
    Result<> perform(const Remove& change);
    Result<> perform(const Scale& change);
    Result<> perform(const Cordon& change);
    Result<> perform(const Uncordon& change);
    Result<> perform(const Drain& change);
    Result<> perform(const TaintDevices& change);
    Result<> perform(const AddNodes& change);
    Result<> perform(const Retry& change);

    Result<> setCordoned(Atom name, bool isCordoned);
    void store(const api::ObjectPtr& object, bool isUsedBySubmittedPod);
    void removeNode(const api::NodeEntry& node);
    void evict(const std::vector<const api::Pod*>& pods);
    void evictFor(const api::DeviceTaintRule& rule);
    /// Takes back the evictions of the pods that go with an object, since nothing is left to recreate them.
    void forgetEvicted(const api::ObjectRef& gone);
    void warnOfUnseenPods(Phrase message);
    void bringBackEvicted();
    WorkloadReport place(const api::ObjectPtr& subject, std::optional<std::int64_t> replicas, const Options& options);
    /// The cluster with the last placements in it, which are bound only when something looks at them.
    api::SnapshotPtr current();

    Options m_options;
    ClusterModel m_cluster;
    bool m_mayLackPods = false;
    Report m_report;
    std::shared_ptr<const Question> m_unboundQuestion;
    std::vector<Placement> m_unboundPlacements;
    /// The pods that will be recreated, each with its place in Report::evicted.
    std::vector<std::pair<std::size_t, std::shared_ptr<const api::Pod>>> m_returning;
};

} // namespace claimboard::engine
