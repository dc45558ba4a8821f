#include "scheduler/plugin.h"

#include "scheduler/visibility.h"

#include <algorithm>

namespace claimboard::engine {

void checkVisibility(PodInfo& podInfo, const KindRead& read)
{
    if (read.lack == KindRead::Lack::OnlyIfNamed || !mayLackAnywhere(*podInfo.snapshot, read.kind))
        return;
    std::vector<Reason>& reasons = read.lack == KindRead::Lack::Blocks ? podInfo.blockers : podInfo.doubts;
    Reason unseen = notVisible(*podInfo.snapshot, read.kind);
    if (std::ranges::find(reasons, unseen.message, &Reason::message) == reasons.end())
        reasons.push_back(std::move(unseen));
    podInfo.isRefusalInDoubt |= read.lack == KindRead::Lack::DoubtsBoth;
}

void keepIfAtMost(std::vector<const NodeInfo*>& nodes, const Topology& topology, std::span<const std::int64_t> byDomain,
                  std::int64_t most, bool keepsUnlabelled)
{
    keepIf(nodes, [=, domains = topology.domains()](const NodeInfo& node) {
        const int domain = domains[node.index()];
        return domain == Topology::noDomain ? keepsUnlabelled : byDomain[domain] <= most;
    });
}

bool normalizeScores(std::span<std::int64_t> scores)
{
    const std::int64_t highest = scores.empty() ? 0 : std::ranges::max(scores);
    if (highest <= 0)
        return false;
    for (std::int64_t& score : scores)
        score = maxNodeScore * score / highest;
    return true;
}

} // namespace claimboard::engine
