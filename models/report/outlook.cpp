#include "report/outlook.h"

#include <algorithm>

namespace claimboard::engine {

Fate fateOf(const Eviction& eviction)
{
    if (!eviction.returnsTo.isEmpty())
        return Fate::Returns;
    if (!eviction.reason)
        return Fate::NotRecreated;
    return stageOf(eviction.reason->code) == Stage::Any ? Fate::Uncertain : Fate::Stranded;
}

Outlook outlookOf(Verdict verdict)
{
    if (verdict == Verdict::Fits)
        return Outlook::Good;
    return verdict == Verdict::Unknown ? Outlook::Unknown : Outlook::Bad;
}

Outlook outlookOf(const Eviction& eviction)
{
    const Fate fate = fateOf(eviction);
    if (fate == Fate::Returns)
        return Outlook::Good;
    return fate == Fate::Uncertain ? Outlook::Unknown : Outlook::Bad;
}

Outlook outlookOf(const Report& report)
{
    Outlook worst = report.blocked.empty() && !report.failsInEveryOrder ? Outlook::Good : Outlook::Bad;
    for (const WorkloadReport& workload : report.workloads)
        worst = std::max(worst, outlookOf(workload.verdict));
    for (const Eviction& eviction : report.evicted)
        worst = std::max(worst, outlookOf(eviction));
    for (const Warning& warning : report.warnings) {
        if (leavesEvictionsInDoubt(warning))
            worst = std::max(worst, Outlook::Unknown);
    }
    return worst;
}

Outlook outlookOf(const Moment& worst)
{
    // In some order it disrupts pods, even if not in the one that is reported.
    return std::max(Outlook::Unknown,
                    outlookOf(Report{.evicted = worst.report.evicted, .blocked = worst.report.blocked}));
}

} // namespace claimboard::engine
