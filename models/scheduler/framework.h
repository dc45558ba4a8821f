#pragma once

#include "scheduler/plugin.h"

#include <map>
#include <memory>
#include <vector>

namespace claimboard::engine {

/// Runs the plugins of a profile for one pod, and keeps them in step with the state, which it borrows.
class Framework : private ClusterState::Observer
{
public:
    Framework(PodInfo podInfo, ClusterState& state, Profile profile, SchedulerOptions options);
    ~Framework() override;
    Q_DISABLE_COPY_MOVE(Framework)

    /// With the plugins' blockers and doubts.
    std::shared_ptr<const PodInfo> podInfo() const { return m_podInfo; }
    /// Of all the nodes filtered so far.
    Traits traits() const { return m_traits; }
    /// Whether every filter that this pod meets is node-local.
    bool isNodeLocal() const { return m_crossNodeFilters.empty(); }

    NodeAnswer filter(const NodeInfo& node);

    /// Runs the part of filter() that stays true while other nodes change, once for each sort of node. The sorts stand
    /// beside the distinct answers.
    const Sorts& filterAllLocally();
    void filterAgainLocally(const NodeInfo& node);
    const LocalAnswers& localAnswers() const { return m_local; }
    /// The rest of filter(), without the words.
    void keepAdmittedAcrossNodes(std::vector<const NodeInfo*>& nodes);
    bool admitsAcrossNodes(const NodeInfo& node);
    /// All of filter() for every node, from the local answers.
    NodeAnswers answers();

    /// The weighted sum for each of some nodes that have their local answers. It lasts until the next call.
    std::span<const std::int64_t> score(NodeList feasible);
    Placement reserve(const NodeInfo& node, const NodeAnswer& answer);
    /// The widest of all changes to the state since the last call.
    Impact takeImpact() { return std::exchange(m_impact, Impact::ItsNode); }

private:
    struct Instance {
        std::unique_ptr<Plugin> plugin;
        std::int64_t weight = 0;
    };

    NodeAnswer filterLocally(const NodeInfo& node);
    NodeAnswer rejectAcrossNodes(const NodeInfo& node, NodeAnswer local);
    std::optional<std::uint64_t> gistOfAnswer(Plugin& plugin, const NodeInfo& node, bool speaksForOthers) const;
    void tellNodesApart(Column& keys, Plugin& plugin) const;
    void podAdded(const PodOnNode& change) override;
    void podRemoved(const PodOnNode& change) override;
    /// Runs a filter with the pods on the node for which the scheduler keeps room there.
    template <typename Filter>
    auto withNominees(const NodeInfo& node, Filter filter);

    std::shared_ptr<PodInfo> m_podInfo;
    ClusterState& m_state;
    SchedulerOptions m_options;
    LocalAnswers m_local;
    SortsPtr m_sorts; ///< Of the first answers of m_local. Those after them are each for one node.
    std::vector<const NodeInfo*> m_oneNode;
    std::vector<Instance> m_plugins;
    std::vector<Plugin*> m_localFilters;
    std::vector<Plugin*> m_crossNodeFilters;
    std::multimap<std::size_t, api::PodPtr> m_nominees; ///< By node.
    std::shared_ptr<const DeviceOutcome> m_initialOutcome;
    std::vector<std::int64_t> m_scores;
    std::vector<std::int64_t> m_totals;
    Traits m_traits;
    Impact m_impact = Impact::ItsNode;
};

} // namespace claimboard::engine
