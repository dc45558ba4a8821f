#pragma once

#include "scheduler/plugin.h"

#include <limits>
#include <vector>

namespace claimboard::engine {

/// Keeps each node's raw score from one replica to the next.
class ScoreCache
{
public:
    template <typename Score>
    void fill(const ClusterState& state, NodeList nodes, std::span<std::int64_t> scores, Score scoreOf)
    {
        m_scores.resize(state.nodes().size(), unknown);
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            std::int64_t& score = m_scores[nodes[index]->index()];
            if (score == unknown)
                score = scoreOf(*nodes[index]);
            scores[index] = score;
        }
    }

    Impact forget(const NodeInfo& node)
    {
        if (!m_scores.empty())
            m_scores[node.index()] = unknown;
        return Impact::ItsNode;
    }

private:
    static constexpr std::int64_t unknown = std::numeric_limits<std::int64_t>::min();

    std::vector<std::int64_t> m_scores;
};

} // namespace claimboard::engine
