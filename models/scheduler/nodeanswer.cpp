#include "scheduler/nodeanswer.h"

#include <algorithm>

namespace claimboard::engine {

std::vector<Reason> NodeAnswer::reasons() const
{
    std::vector<Reason> all = outcome->reasons;
    all.insert(all.end(), filterReasons.begin(), filterReasons.end());
    std::ranges::stable_sort(all, {}, &Reason::closeness);
    return all;
}

bool NodeAnswer::mayFit() const
{
    return verdict == Verdict::Fits || (verdict == Verdict::Unknown && outcome->verdict == Verdict::Fits);
}

int NodeAnswer::score() const
{
    return outcome->score;
}

} // namespace claimboard::engine
