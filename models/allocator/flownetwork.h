#pragma once

#include <cstdint>
#include <vector>

namespace claimboard::engine {

/// A small network for bipartite matching with limits on groups of devices.
class FlowNetwork
{
public:
    static constexpr int source = 0;
    static constexpr int sink = 1;

    int addVertex();
    void addEdge(int from, int to, int capacity);
    /// Whether `units` can flow from the source to the sink at once. Call it once.
    bool carries(int units);
    std::int64_t steps() const { return m_steps; }

private:
    struct Edge {
        int to;
        int room;
        int next;
    };

    bool augmentFrom(int vertex);

    std::vector<int> m_firstEdge{-1, -1};
    std::vector<Edge> m_edges; ///< In pairs: an edge, then its reverse.
    std::vector<bool> m_visited;
    std::int64_t m_steps = 0;
};

} // namespace claimboard::engine
