#pragma once

#include "scheduler/tie.h"
#include "simulation/report.h"

#include <algorithm>
#include <vector>

namespace claimboard::engine {

/// Makes the choices that Kubernetes leaves to chance, in one run of a simulation: the winner among tied nodes, and
/// the order in which evicted pods are replaced. It also notes whether any of them could have changed an answer.
class PlacementOrder
{
public:
    enum class Policy : std::uint8_t {
        First,
        Last,
        Hurting, ///< Spoils the nodes that later pods want.
        Helping, ///< Spares them.
    };

    /// A point at which there was a choice.
    struct Fork {
        std::size_t ways = 0;
        std::size_t state = 0; ///< Equal where the same pods are on the same nodes, in whatever order they came.
    };

    /// It takes the ways of the script at the first forks, and then the first.
    explicit PlacementOrder(std::vector<std::size_t> script = {});
    /// From a run that has ended it learns which nodes are wanted.
    PlacementOrder(Policy policy, const PlacementOrder& earlier);

    /// Starts on the pods of another entry of the queue. Entries are numbered as they are added, and those of one
    /// `sort` are as like as replicas.
    void beginAttempt(std::size_t entry, const api::Pod& pod, std::optional<std::size_t> sort);
    /// Those that the calls after it are about.
    void meetNodes(const NodeNames& names);
    std::size_t breakTie(const Tie& tie);
    /// For another choice that is left to chance, such as the old pod that a rollout removes next.
    std::size_t chooseAmong(std::size_t ways);
    /// Rotates a list to the entry that chance puts first.
    template <typename T>
    void startAnywhere(std::vector<T>& list)
    {
        if (list.size() > 1)
            std::rotate(list.begin(), list.begin() + static_cast<std::ptrdiff_t>(chooseAmong(list.size())), list.end());
    }
    void notePlacement(const NodeInfo& node);
    /// `nodes` are the answers at the start of the attempt, of pods whose fate is reported.
    void noteOutcome(const NodeAnswers& nodes, bool wereAllPlaced, bool hasActedLocally);
    /// For a change whose effect depends on where pods are.
    void noteDisturbance() { m_mayMatter |= m_hasChosen; }
    void arrange(std::vector<const api::Pod*>& pods);

    bool mayMatter() const { return m_mayMatter; }
    const std::vector<Fork>& forks() const { return m_forks; }
    /// Roughly, the nodes that were filtered.
    std::int64_t work() const { return m_work; }

private:
    struct NodeMarks {
        std::uint32_t lastEntryWanting = 0;
        bool isTouched = false;
    };

    std::vector<NodeMarks> marksFor(const NodeNames& names) const;
    std::size_t follow(std::size_t ways);

    Policy m_policy = Policy::First;
    std::vector<std::size_t> m_script;
    const PlacementOrder* m_earlier = nullptr;
    std::vector<Fork> m_forks;
    std::size_t m_state = 0;
    std::size_t m_entry = 0;
    std::size_t m_podIdentity = 0;
    NodeNames m_names;
    std::vector<NodeMarks> m_marks;        ///< Beside the names,
    std::vector<NodeMarks> m_earlierMarks; ///< and the same of the earlier run.
    std::int64_t m_placed = 0;
    std::int64_t m_placedBefore = 0;
    std::int64_t m_work = 0;
    std::optional<std::size_t> m_onlySort; ///< Of all the pods that have been placed, and the present one.
    bool m_hasChosen = false;
    bool m_hadChosenBefore = false;
    bool m_hasActedLocally = true;
    bool m_mayMatter = false;
};

} // namespace claimboard::engine
