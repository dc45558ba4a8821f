#pragma once

#include "base/result.h"
#include "scheduler/framework.h"
#include "scheduler/podinfo.h"
#include "simulation/options.h"
#include "simulation/report.h"

#include <functional>
#include <vector>

namespace claimboard::engine {

/// Tries remedies on a workload that does not fit, and keeps those after which it does. It borrows the report.
class Trial
{
public:
    Trial(const WorkloadReport& report, const Options& options);

    const WorkloadReport& report() const { return m_report; }
    const PodInfo& podInfo() const { return *m_report.podInfo; }
    std::vector<Fix> takeFixes() { return std::move(m_fixes); }
    const ClusterState& state() const { return m_state; }
    /// Report::probes, of all its simulations.
    std::int64_t probes() const { return m_probes; }
    bool isCancelled() const { return m_options.stop.stop_requested(); }

    // Each returns whether the workload fitted afterwards.
    bool changeCluster(Phrase summary, std::vector<Change> changes);
    bool changeClaim(Phrase summary, int claim, const std::function<void(api::ClaimSpec&)>& edit);
    bool changePod(Phrase summary, const std::function<void(api::PodSpec&)>& edit);

    /// The workload's report after changes to the cluster. It keeps no fix.
    std::optional<WorkloadReport> outcomeOf(std::vector<Change> changes);
    const Options& options() const { return m_options; }

    /// Whether it would fit on one node without these pods and claims. It is quick, and keeps no fix.
    bool fitsWithout(const std::vector<api::ObjectRef>& removed, Atom node);

private:
    Change resubmission(const api::ObjectPtr& replacement) const;
    Result<Report> play(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes, const Options& options);
    bool keepIfItFits(Phrase summary, std::vector<Change> changes);

    const WorkloadReport& m_report;
    Options m_options;
    ClusterState m_state;
    std::unique_ptr<Framework> m_framework; ///< Made when it is first needed.
    std::vector<Fix> m_fixes;
    std::int64_t m_probes = 0;
};

} // namespace claimboard::engine
