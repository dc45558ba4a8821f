#include "diagnosis/whatif.h"

#include "diagnosis/engine.h"
#include "diagnosis/funnels.h"
#include "diagnosis/nodefixes.h"
#include "diagnosis/particulars.h"
#include "diagnosis/startdoubts.h"
#include "simulation/simulation.h"

#include <algorithm>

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
    // A pod that waits already is only asked about its node: what follows that is diagnosed once it has one.
    const auto isRetry = [](const Change& change) { return std::holds_alternative<Retry>(change); };
    if (report && options.scope != Scope::SchedulerOnly && !std::ranges::all_of(changes, isRetry))
        doubtWhatMayNotStart(*report, *snapshot);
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
