#include "scheduler/plugins/plugins.h"

#include "scheduler/scorecache.h"

#include <algorithm>
#include <cmath>

namespace claimboard::engine {

namespace {

/// Highest where CPU and memory are taken in equal parts.
std::int64_t balanceOf(api::Load requested, api::Load allocatable)
{
    if (allocatable.cpu == 0 || allocatable.memory == 0)
        return maxNodeScore;
    const auto share = [](std::int64_t part, std::int64_t whole) {
        return std::min(static_cast<double>(part) / static_cast<double>(whole), 1.0);
    };
    const double deviation =
        std::abs((share(requested.cpu, allocatable.cpu) - share(requested.memory, allocatable.memory)) / 2);
    return static_cast<std::int64_t>((1 - deviation) * maxNodeScore);
}

class BalancedAllocation : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& /*podInfo*/) override
    {
        m_load = api::Load::of(spec().demand());
        return false;
    }

    bool score(NodeList feasible, std::span<std::int64_t> scores) override
    {
        const int minor = snapshot().release().minorVersion();
        if (m_load.cpu == 0 && m_load.memory == 0 && minor >= 33)
            return false;
        const api::Digest aspect = aspectNamed("balance").add(m_load.cpu).add(m_load.memory).add(minor);
        return m_scores.fill(m_state, feasible, scores, aspect, [&](const api::NodeEntry& entry) {
            const std::int64_t after = balanceOf(entry.requested + m_load, entry.allocatable);
            // From 1.36 on it is the change in balance that counts.
            constexpr std::int64_t half = maxNodeScore / 2;
            return minor < 36 ? after : half + (half + after - balanceOf(entry.requested, entry.allocatable)) / 2;
        });
    }

    Impact addPod(const PodOnNode& change) override { return m_scores.forget(change.node); }
    Impact removePod(const PodOnNode& change) override { return m_scores.forget(change.node); }

private:
    api::Load m_load;
    ScoreCache m_scores;
};

} // namespace

PluginInfo nodeResourcesBalancedAllocationPlugin()
{
    return {.name = "NodeResourcesBalancedAllocation", .make = makePlugin<BalancedAllocation>, .weight = 1};
}

} // namespace claimboard::engine
