#pragma once

#include "simulation/options.h"
#include "simulation/report.h"

#include <optional>
#include <string>
#include <vector>

namespace claimboard::engine {

/// A pod group whose waiting members get their nodes in one step, or none does.
class Gang
{
public:
    /// Like members that wait.
    struct Members {
        PodInfo podInfo;
        std::int64_t count = 0;
    };

    /// One way to try.
    struct Way {
        std::optional<std::string> domain; ///< A value of the topology key.
        bool mayPreempt = true;
    };

    /// A member's report after a try, and what it said before.
    struct Outcome {
        WorkloadReport& report;
        const WorkloadReport& before;
    };

    /// Nothing for a pod that is placed by itself: it has no group, or enough of its group have nodes.
    static std::optional<Gang> awaitedBy(const api::Pod& pod, const api::SnapshotPtr& snapshot);

    bool includes(const api::Pod& pod) const { return pod.ns == m_group->ns && pod.spec.podGroup == m_group->name; }
    /// How many more have to be placed.
    std::int64_t lacking() const;
    bool choosesDomain() const { return !m_group->topologyKey.isEmpty() && m_bound == 0; }

    /// Those that may have room as things are, the likeliest first. If none may, the one that comes closest.
    std::vector<Way> waysFor(const std::vector<Members>& members, const Options& options) const;
    /// Those that only preemption could open to pods of this priority.
    std::vector<Way> waysByPreemption(std::int32_t priority) const;

    /// Takes back what a try has placed, and says why. `existing` counts the members that wait.
    void refuse(const std::vector<Outcome>& outcomes, std::int64_t existing, const Way& way) const;
    /// Where too few were placed beyond doubt, none is.
    void shareDoubts(const std::vector<Outcome>& outcomes) const;

private:
    Gang(std::shared_ptr<const api::PodGroup> group, api::SnapshotPtr snapshot);

    Phrase shortfall(std::int64_t existing, std::int64_t placed, const Way& way) const;

    std::shared_ptr<const api::PodGroup> m_group;
    api::SnapshotPtr m_snapshot;
    std::int64_t m_bound = 0;
};

} // namespace claimboard::engine
