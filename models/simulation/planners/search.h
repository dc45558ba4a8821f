#pragma once

#include "simulation/options.h"
#include "simulation/report.h"

#include <functional>
#include <optional>
#include <vector>

namespace claimboard::engine {

struct SearchOptions {
    Options simulation;
    /// The work that may go into improving a plan and proving it the best, in the unit of Report::work. It is counted
    /// and not timed, so a plan does not depend on the machine.
    std::int64_t budget = 3'000'000;
    /// Called on the searching thread, with a fraction that only rises.
    std::function<void(double)> onProgress;
    /// Takes back what a report promises on grounds that a simulation does not know. It gets the cluster before.
    std::function<void(Report&, const api::Snapshot&)> review;
};

/// What keeps a plan from being sure to work.
struct Obstacle {
    api::ObjectRef subject; ///< A workload or a pod. Empty where it concerns the whole question.
    std::string_view code;  ///< That of a reason or a warning, or DisruptionBudget.
    Phrase message;
    bool isCertain = true; ///< False where the engine cannot tell.
    Atom node;             ///< That the pod would have to leave.
    std::int64_t pods = 1;

    static Obstacle of(api::ObjectRef subject, const Reason& reason, Atom node = {});
    static Obstacle ofChance();
    /// Whether it is known to happen at least in some order of the scheduler's.
    bool mayHappen() const;
};

/// The certain ones first. A drained pod that nothing recreates is none, since no room would bring it back.
std::vector<Obstacle> obstaclesIn(const Report& report);

/// Runs the simulations of one planner, and keeps its budget.
class Search
{
public:
    explicit Search(SearchOptions options);

    const Options& options() const { return m_options.simulation; }

    /// With Report::after. Once a simulation has failed or been cancelled, every report is empty and finish() gives
    /// the error, so that a planner need not check each.
    Report play(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes, Orders orders = Orders::All);
    /// The same, but it stops at the first order if that meets an obstacle. That may then be one of chance.
    Report tryOut(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes, Orders orders);
    void spend(std::int64_t work) { m_spent += work; }
    bool isSpent() const { return m_spent >= m_options.budget || hasFailed(); }
    bool hasFailed() const { return m_error || options().stop.stop_requested(); }
    void noteProgress(double fraction);

    template <typename Plan>
    Result<Plan> finish(Plan plan)
    {
        if (hasFailed())
            return error();
        noteProgress(1);
        return plan;
    }

private:
    Error error() const;

    SearchOptions m_options;
    std::int64_t m_spent = 0;
    double m_progress = 0;
    std::optional<Error> m_error;
};

} // namespace claimboard::engine
