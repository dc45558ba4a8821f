#include "simulation/report.h"

#include "scheduler/allocationresult.h"

#include <algorithm>
#include <array>

namespace claimboard::engine {

std::string_view verdictName(Verdict verdict)
{
    constexpr std::array<std::string_view, 5> names{"fits", "unschedulable", "error", "unknown", "stuck"};
    return names[static_cast<std::size_t>(verdict)];
}

std::vector<Reason> NodeAnswer::reasons() const
{
    std::vector<Reason> all = outcome->reasons;
    all.insert(all.end(), filterReasons.begin(), filterReasons.end());
    std::ranges::stable_sort(all, {}, &Reason::code);
    return all;
}

int NodeAnswer::score() const
{
    return outcome->score;
}

std::vector<ClaimAllocation> WorkloadReport::claimsOn(const NodeAnswer& node) const
{
    if (node.outcome->verdict != Verdict::Fits)
        return {};
    return allocationsOf(*question, *node.outcome, *question->snapshot->findNode(node.name), 0);
}

const NodeAnswer* WorkloadReport::findNode(Atom name) const
{
    const auto found = std::ranges::lower_bound(nodes, name, {}, &NodeAnswer::name);
    return found != nodes.end() && found->name == name ? &*found : nullptr;
}

} // namespace claimboard::engine
