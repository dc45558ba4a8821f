#include "allocator/selectorcache.h"

#include "api/resource/digest.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

void addMissing(std::vector<Atom>& names, const std::vector<Atom>& further)
{
    for (const Atom name : further) {
        if (std::ranges::find(names, name) == names.end())
            names.push_back(name);
    }
}

} // namespace

CachedSelector::CachedSelector(const std::string& expression, const cel::Environment& environment)
    : m_expression(expression)
    , m_listsFail(!environment.hasListAttributes)
{
    if (Result<cel::Selector> selector = cel::Selector::compile(expression, environment))
        m_selector = *std::move(selector);
    else
        m_compileFailure = {cel::Outcome::Kind::Error, selector.error().message.toStdString()};
}

const cel::Outcome& CachedSelector::evaluate(Atom driver, const api::Device& device)
{
    if (!m_selector)
        return m_compileFailure;
    const auto [entry, isNew] = m_outcomes.try_emplace(digestOfInputs(driver, device));
    if (isNew)
        entry->second = m_selector->evaluate(device.view(driver));
    return entry->second;
}

std::uint64_t CachedSelector::digestOfInputs(Atom driver, const api::Device& device) const
{
    const cel::Reads& reads = m_selector->reads();
    const auto isRead = [&](const std::vector<Atom>& names, Atom name) {
        return reads.everything || std::ranges::find(names, name) != names.end();
    };

    api::Digest digest;
    digest.add(driver).add(device.isShareable);
    if (!reads.attributes.empty() || reads.everything || m_listsFail) {
        for (const cel::Attribute& attribute : device.attributes) {
            if (isRead(reads.attributes, attribute.name) || (m_listsFail && attribute.list))
                digest.add(api::digestOf(attribute));
        }
    }
    if (!reads.capacities.empty() || reads.everything) {
        for (const cel::Capacity& capacity : device.capacities) {
            if (isRead(reads.capacities, capacity.name))
                digest.add(capacity.name).add(capacity.value);
        }
    }
    return digest.value();
}

bool matchesAll(const SelectorChain& chain, Atom driver, const api::Device& device)
{
    return std::ranges::all_of(chain, [&](const auto& selector) {
        return selector->evaluate(driver, device).kind == cel::Outcome::Kind::Match;
    });
}

void forEachMatch(const api::Snapshot& snapshot, const SelectorChain& chain,
                  const std::function<void(const api::ResourceSlice&, const api::Device&)>& visit)
{
    for (const auto& entry : snapshot.pools()) {
        for (const api::ResourceSlice* slice : entry.second->currentSlices()) {
            for (const api::Device& device : slice->devices) {
                if (matchesAll(chain, slice->driver, device))
                    visit(*slice, device);
            }
        }
    }
}

SelectorCache::SelectorCache(const api::Release& release)
    : m_environment(release.celEnvironment())
{
    m_environment.isStoredExpression = true;
    // From 1.37 on the gate decides only whether new expressions may use lists.
    m_environment.hasListAttributes |= release.minorVersion() >= 37;
}

std::shared_ptr<CachedSelector> SelectorCache::get(const std::string& expression)
{
    std::shared_ptr<CachedSelector>& selector = m_selectors[expression];
    if (!selector)
        selector = compile(expression, m_environment);
    return selector;
}

std::shared_ptr<CachedSelector> SelectorCache::getDerivation(const std::string& expression)
{
    std::shared_ptr<CachedSelector>& derivation = m_derivations[expression];
    if (!derivation) {
        cel::Environment environment = m_environment;
        environment.isDerivedAttribute = true;
        derivation = compile(expression, environment);
    }
    return derivation;
}

std::shared_ptr<CachedSelector> SelectorCache::compile(const std::string& expression,
                                                       const cel::Environment& environment)
{
    auto selector = std::make_shared<CachedSelector>(expression, environment);
    if (const cel::Selector* compiled = selector->compiled()) {
        addMissing(m_reads.attributes, compiled->reads().attributes);
        addMissing(m_reads.capacities, compiled->reads().capacities);
        m_reads.everything |= compiled->reads().everything;
    }
    return selector;
}

SelectorChain SelectorCache::get(const std::vector<std::string>& expressions)
{
    SelectorChain chain;
    for (const std::string& expression : expressions)
        chain.push_back(get(expression));
    return chain;
}

} // namespace claimboard::engine
