#pragma once

#include "scheduler/clusterstate.h"
#include "scheduler/deviceoutcome.h"
#include "scheduler/podinfo.h"

#include <functional>
#include <map>
#include <memory>
#include <unordered_map>

namespace claimboard::engine {

/// Searches any node's devices for one pod, once for all the nodes that look alike to it. For one thread.
class DeviceFilter
{
public:
    /// It borrows the pod and the state. Every class that the pod's claims name must exist.
    DeviceFilter(const PodInfo& podInfo, const ClusterState& state, SearchBudget budget = {});

    std::shared_ptr<const DeviceOutcome> outcomeOn(const api::NodeEntry& node);
    /// Shows how the requests match a node's devices.
    void inspect(const api::NodeEntry& node, const std::function<void(const Candidates&)>& look);

private:
    /// Equal for nodes that this pod cannot tell apart: by their devices, and also by what is held of them.
    struct Likeness {
        std::uint64_t ofDevices = 0;
        std::uint64_t withHolds = 0;
    };

    /// One node's devices, matched against a plan. Most of a search's cost is in making it.
    struct Layout {
        Layout(NodeDevices laidOut, const Plan& plan, const ReleaseRules& rules);
        Q_DISABLE_COPY_MOVE(Layout)

        NodeDevices devices;
        Candidates candidates;
    };

    const std::shared_ptr<const Plan>& planFor(const api::Node& node);
    std::vector<const api::Pool*> currentPoolsOn(const api::NodeEntry& node) const;
    DeviceOutcome search(const api::NodeEntry& node, const std::shared_ptr<const Plan>& plan, std::uint64_t layoutKey);
    DeviceOutcome judge(const std::shared_ptr<const Plan>& plan, const Candidates& candidates,
                        const std::vector<const api::Pool*>& pools) const;
    Likeness likenessOf(const api::NodeEntry& node, const Plan& plan) const;
    bool isRead(const api::SliceDigest::Column& column) const;

    const PodInfo& m_podInfo;
    const ClusterState& m_state;
    SearchBudget m_budget;
    ReleaseRules m_rules;
    SelectorCache m_selectors;
    TaintRules m_taints;
    std::vector<Atom> m_attributesAsked;
    bool m_asksForCapacity = false;
    /// One for each set of extended resources that some node leaves to DRA.
    std::map<std::vector<bool>, std::shared_ptr<const Plan>> m_plans;
    std::unordered_map<std::uint64_t, std::shared_ptr<const DeviceOutcome>> m_outcomes;
    std::unordered_map<std::uint64_t, std::unique_ptr<Layout>> m_layouts;
};

} // namespace claimboard::engine
