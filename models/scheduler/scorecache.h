#pragma once

#include "scheduler/plugin.h"

#include <algorithm>
#include <vector>

namespace claimboard::engine {

/// Keeps each node's raw score from one replica to the next, and from one pod to the next like it.
class ScoreCache
{
public:
    /// `aspect` stands for `scoreOf`, with all that it reads beside the node's entry. Returns false, and fills in
    /// nothing, if every node of the cluster has zero.
    template <typename Score>
    bool fill(const ClusterState& state, NodeList nodes, std::span<std::int64_t> scores, api::Digest aspect,
              Score scoreOf)
    {
        if (m_scores.empty()) {
            m_scores = state.column(aspect, scoreOf);
            m_hasScores = std::ranges::any_of(m_scores, std::identity());
            m_outdated.clear();
        }
        for (const NodeInfo* node : m_outdated) {
            m_scores[node->index()] = scoreOf(node->entry());
            m_hasScores |= m_scores[node->index()] != 0;
        }
        m_outdated.clear();
        if (m_hasScores)
            std::ranges::transform(nodes, scores.begin(), [known = std::span(m_scores)](const NodeInfo* node) {
                return static_cast<std::int64_t>(known[node->index()]);
            });
        return m_hasScores;
    }

    Impact forget(const NodeInfo& node)
    {
        if (!m_scores.empty())
            m_outdated.push_back(&node);
        return Impact::ItsNode;
    }

private:
    Column m_scores;
    std::vector<const NodeInfo*> m_outdated;
    bool m_hasScores = false;
};

} // namespace claimboard::engine
