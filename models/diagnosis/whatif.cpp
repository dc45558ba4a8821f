#include "diagnosis/whatif.h"

#include "diagnosis/engine.h"
#include "diagnosis/funnels.h"
#include "diagnosis/nodefixes.h"
#include "diagnosis/particulars.h"
#include "simulation/simulation.h"

namespace claimboard::engine {

Result<Report> whatIf(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes, const Options& options)
{
    FixBudget budget;
    return whatIfWithin(budget, snapshot, changes, options.withCache());
}

Result<Report> whatIfWithin(FixBudget& budget, const api::SnapshotPtr& snapshot, const std::vector<Change>& changes,
                            const Options& options)
{
    Result<Report> report = simulate(snapshot, changes, options, addParticulars);
    if (!report || !options.explain)
        return report;
    for (WorkloadReport& workload : report->workloads) {
        addFunnels(workload, options);
        addFixes(workload, options, budget);
    }
    addNodeFixes(*report, snapshot, changes, options);
    if (options.stop.stop_requested())
        return cancellation();
    return report;
}

} // namespace claimboard::engine
