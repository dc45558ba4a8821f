#include "simulation/planners/clearings.h"

#include "api/disruption.h"
#include "api/ownership.h"
#include "simulation/controllers/job.h"
#include "simulation/controllers/replicas.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// How many of the framework's pods the node then takes, up to `most`.
int roomAfter(const Clearing& clearing, Framework& framework, ClusterState& state, int most = 1)
{
    const ClusterState::Checkpoint untouched = state.checkpoint();
    for (const api::PodPtr& pod : clearing.pods)
        state.removePod(pod, *clearing.node, ClusterState::Devices::Released);
    int room = 0;
    while (room < most) {
        const NodeAnswer answer = framework.filter(*clearing.node);
        if (!answer.mayFit())
            break;
        if (++room < most)
            state.addPod(framework.podInfo()->pod, *clearing.node, framework.reserve(*clearing.node, answer));
    }
    state.rollback(untouched);
    return room;
}

bool containsAllOf(const Clearing& larger, const Clearing& smaller)
{
    return std::ranges::all_of(smaller.pods,
                               [&](const api::PodPtr& pod) { return std::ranges::count(larger.pods, pod) > 0; });
}

} // namespace

ClearingFinder::ClearingFinder(Search& search, api::SnapshotPtr snapshot)
    : m_search(search)
    , m_snapshot(std::move(snapshot))
{
}

bool ClearingFinder::allowsEviction(const api::PodDisruptionBudget& budget)
{
    const auto [known, isNew] = m_budgets.try_emplace(&budget);
    if (isNew) {
        const api::BudgetFloor floor = api::floorOf(budget, *m_snapshot);
        known->second = !floor.isBroken && api::healthyPodsOf(budget, *m_snapshot) > floor.pods;
    }
    return known->second;
}

bool ClearingFinder::isMovable(const api::PodPtr& pod)
{
    const api::Taint cordon{api::cordonTaintKey, {}, api::TaintEffect::NoSchedule};
    if (!pod->isBound() || pod->deleted != 0 || !isRecreated(*pod) || !api::controllerKindOf(*pod) ||
        api::staysWithNode(*pod) || api::isTolerated(cordon, pod->spec.tolerations) ||
        m_snapshot->find(pod->ref()) != pod)
        return false;
    if (pod->controller()->kind == api::kind::Job) {
        const auto* job =
            api::objectAs<api::Workload>(m_snapshot->find({api::kind::Job, pod->ns, pod->controller()->name}).get());
        if (!job || !retriesAfterEviction(*job, *pod, 0))
            return false;
    }
    const std::vector<const api::PodDisruptionBudget*> budgets = api::budgetsOf(*pod, *m_snapshot);
    return budgets.empty() || !pod->isReady || (budgets.size() == 1 && allowsEviction(*budgets.front()));
}

Clearings ClearingFinder::find(Framework& framework, ClusterState& state, const std::set<Atom>& excludedNodes)
{
    Clearings clearings;
    for (const NodeInfo& node : state.nodes()) {
        if (excludedNodes.contains(node.name()) || m_search.hasFailed())
            continue;
        // Where only devices are short, a pod without any is not in the way.
        const bool lacksOnlyDevices = framework.filter(node).filterReasons.empty();
        Clearing whole{&node};
        std::ranges::copy_if(node.entry().pods, std::back_inserter(whole.pods),
                             [this](const api::PodPtr& pod) { return isMovable(pod); });
        const int room = whole.pods.empty() ? 0 : roomAfter(whole, framework, state, 2);
        clearings.mayServeTwo |= room > 1;
        std::erase_if(whole.pods,
                      [&](const api::PodPtr& pod) { return lacksOnlyDevices && pod->claimNames().empty(); });
        std::ranges::sort(whole.pods, {}, &api::Pod::key);
        if (room > 0 && !whole.pods.empty())
            addThoseOf(whole, framework, state, clearings);
    }
    std::ranges::stable_sort(clearings.all, {}, [](const Clearing& clearing) { return clearing.pods.size(); });
    return clearings;
}

/// One from which no pod can be spared, and then, by size, the others that the budget allows.
void ClearingFinder::addThoseOf(const Clearing& whole, Framework& framework, ClusterState& state, Clearings& clearings)
{
    constexpr std::int64_t costOfTry = 20;
    constexpr std::size_t fewPods = 8;
    Clearing greedy = whole;
    for (const api::PodPtr& pod : whole.pods) {
        Clearing fewer = greedy;
        std::erase(fewer.pods, pod);
        if (roomAfter(fewer, framework, state) > 0)
            greedy = std::move(fewer);
    }

    std::vector<Clearing> found{greedy};
    const std::size_t largest = whole.pods.size() <= fewPods ? whole.pods.size() : greedy.pods.size();
    for (std::size_t size = 1; size <= largest; ++size) {
        std::vector<char> isChosen(whole.pods.size());
        std::fill_n(isChosen.begin(), size, 1);
        do {
            if (m_search.isSpent()) {
                clearings.hasSmallest &= size >= greedy.pods.size();
                break;
            }
            m_search.spend(costOfTry);
            Clearing some{whole.node};
            for (std::size_t index = 0; index < isChosen.size(); ++index) {
                if (isChosen[index] != 0)
                    some.pods.push_back(whole.pods[index]);
            }
            if (std::ranges::none_of(found, [&](const Clearing& known) { return containsAllOf(some, known); }) &&
                roomAfter(some, framework, state) > 0)
                found.push_back(std::move(some));
        } while (std::prev_permutation(isChosen.begin(), isChosen.end()));
    }
    std::ranges::move(found, std::back_inserter(clearings.all));
}

} // namespace claimboard::engine
