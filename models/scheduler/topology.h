#pragma once

#include "api/meta/object.h"

#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace claimboard::engine {

/// The domains into which one label divides a list of nodes. It borrows the nodes' labels.
class Topology
{
public:
    static constexpr int noDomain = -1;

    explicit Topology(Atom key)
        : m_key(key)
    {
    }
    void addNode(const api::Labels& labels);

    Atom key() const { return m_key; }
    std::size_t domainCount() const { return m_values.size(); }
    /// noDomain for a node without the label.
    int domainOf(std::size_t node) const { return m_domains[node]; }
    std::span<const int> domains() const { return m_domains; }
    std::string_view valueOf(int domain) const { return m_values[domain]; }

private:
    Atom m_key;
    std::vector<int> m_domains;
    std::vector<std::string_view> m_values;
    std::unordered_map<std::string_view, int> m_domainOfValue;
};

} // namespace claimboard::engine
