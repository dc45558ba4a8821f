#pragma once

#include <optional>
#include <vector>

#include "scheduler/preemption.h"

namespace claimboard::engine {

/// Places like pods one after another, each seeing what the earlier ones took. It borrows the state and adds to it.
class Placer
{
public:
    Placer(PodInfo podInfo, ClusterState& state, Profile profile, SchedulerOptions options);

    /// As the next replica finds things.
    std::shared_ptr<const PodInfo> podInfo() const { return m_framework->podInfo(); }
    Traits traits() const { return m_traits | m_framework->traits(); }
    /// For the next replica, by node name.
    NodeAnswers answers();
    NodeAnswer answerFor(const NodeInfo& node);

    /// On the node for which it was nominated, else on the one with the best score, and of equals the first by name.
    /// A node whose answer is unknown only for a doubt counts too, after those that are certain.
    std::optional<Placement> placeNext(const TieBreaker& breakTie = {});
    /// On the next node that has room, without scoring. For counting, in a time that grows with the count alone.
    std::optional<Placement> placeAnywhere();
    std::optional<Placement> placeOn(const NodeInfo& node);
    /// Whom the scheduler would preempt for the next replica, on one node or on the best of all.
    std::optional<Preemption> findPreemption(const NodeInfo* onlyNode, const TieBreaker& breakTie);
    /// Whether no placement so far has changed any node's answer but its own.
    bool hasActedLocally() const { return m_hasActedLocally && m_framework->isNodeLocal(); }

    /// How many of the first placements rest on no doubt.
    std::int64_t certainCount() const { return m_certainCount; }
    /// The doubts that any placement so far rests on.
    const std::vector<Reason>& doubts() const { return m_doubts; }

private:
    const NodeAnswer& localAnswerOf(const NodeInfo& node) const { return m_framework->localAnswers().of(node); }
    void tally(const NodeAnswer& answer, std::int64_t nodes);
    void catchUp();
    void filterAll();
    void filterAgain(const NodeInfo& node);
    bool findFeasibleNodes();
    bool stillFits(const NodeInfo& node);
    /// Takes a node for which the scheduler has filtered all the others too.
    Placement takeAmongAll(const NodeInfo& node);
    std::optional<Reason> doubtFromOtherNodes(const NodeInfo& chosen);
    Placement take(const NodeInfo& node);

    ClusterState& m_state;
    Profile m_profile;
    SchedulerOptions m_options;
    PodInfo m_unfiltered; ///< As it was given, with what its replicas have done to the claims that they share.
    std::unique_ptr<Framework> m_framework;
    std::vector<const NodeInfo*> m_candidates; ///< Those that the node-local filters have not refused.
    bool m_areCandidatesKnown = false;
    std::vector<const NodeInfo*> m_feasible;
    std::vector<const NodeInfo*> m_winners;
    bool m_hasActedLocally = true;
    std::int64_t m_certainCount = 0;
    const NodeInfo* m_lastTaken = nullptr; ///< Still to be filtered again: most questions have no second replica.
    bool m_mayBeStale = false;
    std::int64_t m_errors = 0;
    std::int64_t m_unknowns = 0;
    std::int64_t m_possibleErrors = 0;
    std::size_t m_cursor = 0;
    std::vector<Reason> m_doubts;
    Traits m_traits;
};

} // namespace claimboard::engine
