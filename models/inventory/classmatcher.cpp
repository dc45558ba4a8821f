#include "inventory/classmatcher.h"

#include "allocator/selectorinputs.h"

#include <algorithm>
#include <map>
#include <set>

namespace claimboard::engine {

namespace {

/// Enough for a UUID on each of a hundred thousand devices. What is met after that is evaluated each time.
constexpr std::size_t mostKnownBytes = 16U << 20U;

cel::Reads readsOf(const SelectorChain& chain)
{
    std::set<Atom> attributes;
    std::set<Atom> capacities;
    cel::Reads all;
    for (const auto& selector : chain) {
        if (!selector->compiled())
            continue;
        const cel::Reads& reads = selector->compiled()->reads();
        attributes.insert(reads.attributes.begin(), reads.attributes.end());
        capacities.insert(reads.capacities.begin(), reads.capacities.end());
        all.everything |= reads.everything;
        all.failsOnListAttributes |= reads.failsOnListAttributes;
    }
    all.attributes.assign(attributes.begin(), attributes.end());
    all.capacities.assign(capacities.begin(), capacities.end());
    return all;
}

cel::Outcome::Kind outcomeOfChain(const SelectorChain& chain, const cel::DeviceView& device)
{
    for (const auto& selector : chain) {
        const cel::Selector* compiled = selector->compiled();
        const cel::Outcome::Kind kind = compiled ? compiled->evaluate(device).kind : cel::Outcome::Kind::Error;
        if (kind != cel::Outcome::Kind::Match)
            return kind;
    }
    return cel::Outcome::Kind::Match;
}

} // namespace

ClassMatcher::ClassMatcher(const api::Snapshot& snapshot)
{
    SelectorCache selectors(snapshot.release());
    std::map<std::tuple<std::vector<Atom>, std::vector<Atom>, bool, bool>, std::size_t> groupOfReads;
    for (const api::DeviceClass* deviceClass : snapshot.all<api::DeviceClass>()) {
        const int position = static_cast<int>(m_classes.size());
        m_classes.push_back({Atom(deviceClass->name), selectors.get(deviceClass->selectors)});
        const cel::Reads reads = readsOf(m_classes.back().selectors);
        const auto [group, isNew] = groupOfReads.try_emplace(
            {reads.attributes, reads.capacities, reads.everything, reads.failsOnListAttributes}, m_groups.size());
        if (isNew)
            m_groups.push_back({reads});
        m_groups[group->second].classes.push_back(position);
    }
}

const ClassMatcher::Selection& ClassMatcher::select(Atom driver, const api::Device& device)
{
    m_selection.matching.clear();
    m_selection.failing.clear();
    const auto include = [this](const Selection& part) {
        std::ranges::copy(part.matching, std::back_inserter(m_selection.matching));
        std::ranges::copy(part.failing, std::back_inserter(m_selection.failing));
    };
    for (Group& group : m_groups) {
        const std::uint64_t digest = digestOfReads(group.reads, driver, device);
        if (const auto known = group.known.find(digest); known != group.known.end()) {
            include(known->second);
            continue;
        }
        Selection part = evaluate(group, device.view(driver));
        include(part);
        if (m_knownBytes < mostKnownBytes) {
            m_knownBytes += 2 * sizeof(Selection) + (part.matching.capacity() + part.failing.capacity()) * sizeof(int);
            group.known.emplace(digest, std::move(part));
        }
    }
    return m_selection;
}

ClassMatcher::Selection ClassMatcher::evaluate(const Group& group, const cel::DeviceView& device) const
{
    Selection selection;
    for (const int position : group.classes) {
        const cel::Outcome::Kind kind = outcomeOfChain(m_classes[position].selectors, device);
        if (kind != cel::Outcome::Kind::Miss)
            (kind == cel::Outcome::Kind::Match ? selection.matching : selection.failing).push_back(position);
    }
    return selection;
}

} // namespace claimboard::engine
