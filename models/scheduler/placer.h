#pragma once

#include "scheduler/nodejudge.h"

#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace claimboard::engine {

/// Places the replicas of one question one after another, each seeing what the earlier ones took.
class Placer
{
public:
    Placer(std::shared_ptr<const Question> question, SearchBudget budget);
    Q_DISABLE_COPY_MOVE(Placer)

    NodeJudge& judge() { return *m_judge; }
    Traits traits() const { return m_traits | m_judge->traits(); }
    /// For the next replica, by node name. All are up to date at first, and once placeNext() has found no node.
    const std::vector<NodeAnswer>& answers() const { return m_answers; }

    /// On the node with the best score, and of equals the first by name.
    /// A node whose answer is unknown only for a doubt counts too, after those that are certain.
    std::optional<Placement> placeNext();
    /// On the node at this position in answers().
    std::optional<Placement> placeOn(std::size_t index);
    /// The doubts that any placement so far rests on.
    const std::vector<Reason>& doubts() const { return m_doubts; }

private:
    struct Rank {
        bool isDoubtful = false;
        int negatedScore = 0;
        std::size_t index = 0;
        std::strong_ordering operator<=>(const Rank&) const = default;
    };

    std::optional<Rank> rankOf(std::size_t index) const;
    void judgeAll();
    void judgeAgain(std::size_t index);
    Placement take(std::size_t index);
    bool shareClaims(const Placement& placement);
    bool concernsOtherNodes(const Placement& placement) const;

    SearchBudget m_budget;
    Ledger m_ledger;
    std::unique_ptr<NodeJudge> m_judge;
    std::vector<const api::NodeEntry*> m_nodes;
    std::vector<NodeAnswer> m_answers;
    std::set<Rank> m_ranking;
    bool m_isRanked = false;
    bool m_mayBeStale = false;
    bool m_needsAllJudged = false; ///< That waits for the next replica, since most questions have none.
    std::int64_t m_errors = 0;
    std::int64_t m_placed = 0;
    std::vector<Reason> m_doubts;
    Traits m_traits;
};

} // namespace claimboard::engine
