#include "scheduler/devicelikeness.h"

#include <algorithm>

namespace claimboard::engine {

DeviceLikeness::DeviceLikeness(cel::Reads reads, const std::vector<PlannedClaim>& claims, const TaintRules& taints)
    : m_reads(std::move(reads))
    , m_taints(&taints)
{
    for (const PlannedClaim& claim : claims) {
        for (const api::Constraint& constraint : claim.spec->constraints)
            m_reads.attributes.push_back(constraint.attribute);
        for (const api::Request& request : claim.spec->requests)
            m_asksForCapacity |= std::ranges::any_of(request.alternatives,
                                                     [](const api::Alternative& one) { return !one.capacity.empty(); });
    }
}

api::Digest DeviceLikeness::aspect() const
{
    api::Digest digest;
    digest.add(m_reads.everything).add(m_asksForCapacity).add(m_reads.attributes.size());
    for (const Atom name : m_reads.attributes)
        digest.add(name);
    for (const Atom name : m_reads.capacities)
        digest.add(name);
    return digest;
}

void DeviceLikeness::addSlices(api::Digest& digest, const api::SliceDigest& slices) const
{
    digest.add(slices.structure);
    if (!m_reads.everything && !m_asksForCapacity && m_reads.attributes.empty() && m_reads.capacities.empty())
        return;
    for (const api::SliceDigest::Column& column : slices.columns) {
        const std::vector<Atom>& names = column.isCapacity ? m_reads.capacities : m_reads.attributes;
        if (m_reads.everything || (column.isCapacity && m_asksForCapacity) ||
            std::ranges::find(names, column.name) != names.end())
            digest.add(column.digest);
    }
}

void DeviceLikeness::addTaints(api::Digest& digest, const api::Pool& pool) const
{
    if (!hasTaintRules())
        return;
    // By what they say, since each of thousands of rules may put the same taint on one device of its own pool.
    const std::vector<const TaintRuleMatcher*> matchers = m_taints->matchersIn(pool.id);
    digest.add(matchers.size());
    for (const TaintRuleMatcher* matcher : matchers) {
        const api::DeviceTaintRule& rule = matcher->rule();
        const bool isPlain = rule.selector && rule.selector->expressions.empty() && rule.unknownField.isEmpty();
        if (isPlain)
            digest.add(rule.selector->device).add(rule.selector->className);
        else
            digest.add(reinterpret_cast<std::uintptr_t>(&rule));
        digest.add(rule.taint.key).add(rule.taint.value).add(static_cast<std::uint64_t>(rule.taint.effect));
    }
}

std::uint64_t DeviceLikeness::of(const api::Pool& pool) const
{
    api::Digest digest;
    for (const auto& slice : pool.slices) {
        addSlices(digest, slice->digest);
        digest.add(slice->generation - pool.slices.front()->generation).add(slice->sliceCount);
    }
    addTaints(digest, pool);
    return digest.value();
}

} // namespace claimboard::engine
