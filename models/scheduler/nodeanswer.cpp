#include "scheduler/nodeanswer.h"

#include <algorithm>

namespace claimboard::engine {

std::vector<Reason> NodeAnswer::reasons() const
{
    std::vector<Reason> all = outcome->reasons;
    all.insert(all.end(), filterReasons.begin(), filterReasons.end());
    std::ranges::stable_sort(all, {}, &Reason::closeness);
    if (verdict == Verdict::Unknown && mayDeviate && !mayFit())
        all.insert(all.begin(), outcome->deviation->reason);
    return all;
}

bool NodeAnswer::mayFit() const
{
    return verdict == Verdict::Fits || (verdict == Verdict::Unknown && outcome->verdict == Verdict::Fits);
}

bool NodeAnswer::mayFail() const
{
    return mayDeviate && outcome->deviation->mayFail;
}

int NodeAnswer::score() const
{
    return outcome->score;
}

std::optional<Reason> doubtOfRefusal(const std::vector<NodeAnswer>& answers)
{
    const bool mayAnyFit = std::ranges::any_of(answers, &NodeAnswer::mayFit);
    std::optional<Reason> doubt;
    for (const NodeAnswer& answer : answers) {
        if (answer.verdict == Verdict::Error && !answer.mayDeviate)
            return std::nullopt;
        const bool mayGiveWay = answer.verdict == Verdict::Error ? mayAnyFit : answer.verdict == Verdict::Unknown;
        if (!doubt && answer.mayDeviate && mayGiveWay)
            doubt = answer.outcome->deviation->reason;
    }
    return doubt;
}

} // namespace claimboard::engine
