#include "allocator/flownetwork.h"

namespace claimboard::engine {

int FlowNetwork::addVertex()
{
    m_firstEdge.push_back(-1);
    return static_cast<int>(m_firstEdge.size()) - 1;
}

void FlowNetwork::addEdge(int from, int to, int capacity)
{
    const int index = static_cast<int>(m_edges.size());
    m_edges.push_back({to, capacity, m_firstEdge[from]});
    m_edges.push_back({from, 0, m_firstEdge[to]});
    m_firstEdge[from] = index;
    m_firstEdge[to] = index + 1;
}

bool FlowNetwork::carries(int units)
{
    for (; units > 0; --units) {
        m_visited.assign(m_firstEdge.size(), false);
        if (!augmentFrom(source))
            return false;
    }
    return true;
}

bool FlowNetwork::augmentFrom(int vertex)
{
    if (vertex == sink)
        return true;
    ++m_steps;
    m_visited[vertex] = true;
    for (int index = m_firstEdge[vertex]; index >= 0; index = m_edges[index].next) {
        Edge& edge = m_edges[index];
        if (edge.room > 0 && !m_visited[edge.to] && augmentFrom(edge.to)) {
            --edge.room;
            ++m_edges[index % 2 == 0 ? index + 1 : index - 1].room;
            return true;
        }
    }
    return false;
}

} // namespace claimboard::engine
