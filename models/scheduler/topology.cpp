#include "scheduler/topology.h"

namespace claimboard::engine {

void Topology::addNode(const api::Labels& labels)
{
    const std::string* value = api::findLabel(labels, m_key);
    if (!value) {
        m_domains.push_back(noDomain);
        return;
    }
    const auto [entry, isNew] = m_domainOfValue.try_emplace(*value, static_cast<int>(m_values.size()));
    if (isNew)
        m_values.emplace_back(*value);
    m_domains.push_back(entry->second);
}

} // namespace claimboard::engine
