#include "simulation/engine.h"

#include "simulation/rehearsal.h"

namespace claimboard::engine {

Result<Report> whatIf(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes, const Options& options)
{
    Rehearsal rehearsal(snapshot, options);
    for (const Change& change : changes) {
        if (const Result<> applied = rehearsal.apply(change); !applied)
            return applied.error();
    }
    Report report = rehearsal.finish();
    if (options.stop.stop_requested())
        return Error{.category = Error::Category::Cancelled, .message = Rehearsal::tr("Cancelled.")};
    return report;
}

} // namespace claimboard::engine
