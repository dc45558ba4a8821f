#include "allocator/selectorcache.h"

#include "allocator/selectorinputs.h"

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
    const std::uint64_t inputs = digestOfReads(m_selector->reads(), driver, device);
    if (const auto known = m_outcomes.find(inputs); known != m_outcomes.end())
        return known->second;

    // One that tells so many devices apart reads something like a UUID, and seldom meets the same again.
    constexpr std::size_t mostPlainOutcomes = 256;
    static const cel::Outcome miss{cel::Outcome::Kind::Miss};
    static const cel::Outcome match{cel::Outcome::Kind::Match};
    cel::Outcome outcome = m_selector->evaluate(device.view(driver));
    if (m_outcomes.size() >= mostPlainOutcomes && outcome.kind != cel::Outcome::Kind::Error && outcome.values.empty())
        return outcome.kind == cel::Outcome::Kind::Match ? match : miss;
    return m_outcomes.emplace(inputs, std::move(outcome)).first->second;
}

bool matchesAll(const SelectorChain& chain, Atom driver, const api::Device& device)
{
    return std::ranges::all_of(chain, [&](const auto& selector) {
        return selector->evaluate(driver, device).kind == cel::Outcome::Kind::Match;
    });
}

void forEachMatch(const api::Pool& pool, const SelectorChain& chain,
                  const std::function<void(const api::ResourceSlice&, const api::Device&)>& visit)
{
    for (const api::ResourceSlice* slice : pool.currentSlices()) {
        for (const api::Device& device : slice->devices) {
            if (matchesAll(chain, slice->driver, device))
                visit(*slice, device);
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
