#pragma once

#include "scheduler/clusterstate.h"
#include "scheduler/devicesearches.h"
#include "scheduler/podinfo.h"

#include <functional>
#include <memory>
#include <unordered_map>

namespace claimboard::engine {

/// Searches any node's devices for one pod, once for all the nodes that look alike to it and all the pods that ask
/// for the same. For one thread.
class DeviceFilter
{
public:
    /// It borrows the pod and the state. Every class that the pod's claims name must exist.
    DeviceFilter(const PodInfo& podInfo, const ClusterState& state, SearchBudget budget = {});

    std::shared_ptr<const DeviceOutcome> outcomeOn(const api::NodeEntry& node);
    /// The nodes of a sort have the same outcome, unless that is for one node only. Null if they are not known.
    SortsPtr likeness();
    /// Shows how the requests match a node's devices.
    void inspect(const api::NodeEntry& node, const std::function<void(const Candidates&)>& look);

private:
    using Question = DeviceSearches::Question;

    /// One node's devices, matched against a plan. Most of a search's cost is in making it.
    struct Layout {
        Layout(NodeDevices laidOut, const Plan& plan, const ReleaseRules& rules);
        Q_DISABLE_COPY_MOVE(Layout)

        NodeDevices devices;
        Candidates candidates;
        bool hasDeviation = false; ///< On the node that was laid out.
    };

    const Question& questionFor(const api::Node& node);
    std::vector<const api::Pool*> currentPoolsOn(const api::NodeEntry& node) const;
    DeviceOutcome search(const api::NodeEntry& node, const std::shared_ptr<const Plan>& plan, std::uint64_t layoutKey);
    DeviceOutcome judge(const std::shared_ptr<const Plan>& plan, const Candidates& candidates,
                        const std::vector<const api::Pool*>& pools) const;
    /// Equal for nodes whose devices this pod cannot tell apart,
    std::uint64_t digestOfDevices(const api::NodeEntry& node, const DeviceLikeness& likeness) const;
    /// and for those of them where the same are held.
    std::uint64_t digestOfHolds(const api::NodeEntry& node) const;

    const PodInfo& m_podInfo;
    const ClusterState& m_state;
    SearchBudget m_budget;
    ReleaseRules m_rules;
    std::shared_ptr<DeviceSearches> m_searches;
    std::unordered_map<std::uint64_t, std::unique_ptr<Layout>> m_layouts;
};

} // namespace claimboard::engine
