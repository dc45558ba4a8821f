#include "scheduler/preemption.h"

#include "api/disruption.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace claimboard::engine {

namespace {

/// A pod that has not started counts as the youngest.
api::Time startOf(const api::Pod& pod)
{
    return pod.started != 0 ? pod.started : std::numeric_limits<api::Time>::max();
}

std::pair<std::int64_t, api::Time> unimportanceOf(const api::PodPtr& pod)
{
    return {-std::int64_t{pod->priority()}, startOf(*pod)};
}

struct VictimSet {
    /// Budgets broken, the highest priority, the sum of priorities, the number of pods, and the age of the oldest.
    using Cost = std::tuple<int, std::int32_t, std::int64_t, std::size_t, api::Time>;

    const NodeInfo* node = nullptr;
    std::vector<api::PodPtr> pods;
    Cost cost;
};

class VictimSelector
{
public:
    VictimSelector(Framework& framework, ClusterState& state)
        : m_framework(framework)
        , m_state(state)
        , m_priority(framework.podInfo()->pod->priority())
    {
    }

    std::optional<VictimSet> victimsOn(const NodeInfo& node)
    {
        if (node.entry().lowestPriority >= m_priority)
            return std::nullopt;
        std::vector<api::PodPtr> lower = node.entry().pods;
        std::erase_if(lower, [this](const api::PodPtr& pod) { return pod->priority() >= m_priority; });
        std::ranges::sort(lower, {}, &api::Pod::key);
        std::ranges::stable_sort(lower, {}, unimportanceOf);

        const ClusterState::Checkpoint untouched = m_state.checkpoint();
        for (const api::PodPtr& pod : lower)
            m_state.removePod(pod, node, ClusterState::Devices::Kept);
        VictimSet victims = m_framework.filter(node).mayFit() ? reprieve(lower, node) : VictimSet();
        m_state.rollback(untouched);
        return victims.pods.empty() ? std::nullopt : std::optional(std::move(victims));
    }

private:
    /// Puts back all that can stay: first those that a budget protects, and of each sort the most important first.
    VictimSet reprieve(const std::vector<api::PodPtr>& removed, const NodeInfo& node)
    {
        const std::vector<bool> isProtected = protectedAmong(removed);
        VictimSet victims{&node};
        int violations = 0;
        std::int64_t prioritySum = 0;
        for (const bool wantsProtected : {true, false}) {
            for (std::size_t index = 0; index < removed.size(); ++index) {
                if (isProtected[index] != wantsProtected)
                    continue;
                const ClusterState::Checkpoint without = m_state.checkpoint();
                m_state.addPod(removed[index], node);
                if (m_framework.filter(node).mayFit())
                    continue;
                m_state.rollback(without);
                victims.pods.push_back(removed[index]);
                violations += wantsProtected ? 1 : 0;
                // Made positive, so that more victims never cost less.
                prioritySum += std::int64_t{removed[index]->priority()} - std::numeric_limits<std::int32_t>::min();
            }
        }
        std::ranges::stable_sort(victims.pods, {}, unimportanceOf);
        if (!victims.pods.empty())
            victims.cost = {violations, victims.pods.front()->priority(), prioritySum, victims.pods.size(),
                            -startOf(*victims.pods.front())};
        return victims;
    }

    std::vector<bool> protectedAmong(const std::vector<api::PodPtr>& pods)
    {
        std::map<const api::PodDisruptionBudget*, std::int64_t> taken;
        std::vector<bool> isProtected;
        for (const api::PodPtr& pod : pods) {
            bool breaksBudget = false;
            for (const api::PodDisruptionBudget* budget : api::budgetsOf(*pod, m_state.snapshot())) {
                // Unlike the eviction API, the scheduler takes an empty selector for none.
                breaksBudget |= !budget->selector.isEmpty() && ++taken[budget] > allowanceOf(*budget);
            }
            isProtected.push_back(breaksBudget);
        }
        return isProtected;
    }

    std::int64_t allowanceOf(const api::PodDisruptionBudget& budget)
    {
        const auto [entry, isNew] = m_allowances.try_emplace(&budget, 0);
        if (isNew) {
            const api::BudgetFloor floor = api::floorOf(budget, m_state.snapshot());
            entry->second = floor.isBroken ? 0 : api::healthyPodsOf(budget, m_state.snapshot()) - floor.pods;
        }
        return entry->second;
    }

    Framework& m_framework;
    ClusterState& m_state;
    std::int32_t m_priority;
    std::map<const api::PodDisruptionBudget*, std::int64_t> m_allowances;
};

} // namespace

std::optional<Preemption> findPreemption(Framework& framework, ClusterState& state, NodeList nodes,
                                         const TieBreaker& breakTie)
{
    const PodInfo& podInfo = *framework.podInfo();
    if (!podInfo.spec().preempts.value_or(true) || !podInfo.blockers.empty() || podInfo.bypassesScheduler() ||
        podInfo.isAboutLoneClaim())
        return std::nullopt;

    VictimSelector selector(framework, state);
    std::vector<VictimSet> candidates;
    for (const NodeInfo* node : nodes) {
        if (std::optional<VictimSet> victims = selector.victimsOn(*node))
            candidates.push_back(std::move(*victims));
    }
    if (candidates.empty())
        return std::nullopt;

    std::ranges::stable_sort(candidates, {}, &VictimSet::cost);
    // Past this many candidates the scheduler compares only some, starting anywhere.
    const std::size_t sample = std::max<std::size_t>(state.nodes().size() / 10, 100);
    const VictimSet::Cost highest = candidates[candidates.size() > sample ? candidates.size() - sample : 0].cost;
    std::vector<const NodeInfo*> tied;
    for (std::size_t index = 0; index < candidates.size() && candidates[index].cost <= highest; ++index)
        tied.push_back(candidates[index].node);
    VictimSet& chosen = candidates[breakTie && tied.size() > 1 ? breakTie({podInfo, state, tied}) : 0];
    return Preemption{chosen.node->name(), std::move(chosen.pods)};
}

} // namespace claimboard::engine
