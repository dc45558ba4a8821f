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

bool NodeAnswer::isRefusedForGood() const
{
    using enum ReasonCode;
    const auto isLasting = [](const Reason& reason) {
        return reason.code == NodeUnschedulable || reason.code == NodeTainted || reason.code == NodeSelectorMismatch ||
               reason.closeness() <= closenessOf(NotEnoughDevices);
    };
    return std::ranges::any_of(outcome->reasons, isLasting) || std::ranges::any_of(filterReasons, isLasting);
}

} // namespace claimboard::engine
