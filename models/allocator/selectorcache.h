#pragma once

#include "api/meta/release.h"
#include "api/snapshot.h"
#include "cel/selector.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

namespace claimboard::engine {

/// A selector that is evaluated once for each distinct set of the values that it reads, up to a few hundred of them.
/// For one thread.
class CachedSelector
{
public:
    CachedSelector(const std::string& expression, const cel::Environment& environment);

    const std::string& expression() const { return m_expression; }
    /// Null if it does not compile, in which case every outcome is an error.
    const cel::Selector* compiled() const { return m_selector ? &*m_selector : nullptr; }
    /// The reference lasts as long as this object.
    const cel::Outcome& evaluate(Atom driver, const api::Device& device);

private:
    std::string m_expression;
    std::optional<cel::Selector> m_selector;
    cel::Outcome m_compileFailure;
    std::unordered_map<std::uint64_t, cel::Outcome> m_outcomes;
};

using SelectorChain = std::vector<std::shared_ptr<CachedSelector>>;

/// Whether every selector matches. An error counts as a miss.
bool matchesAll(const SelectorChain& chain, Atom driver, const api::Device& device);

/// Visits each device of the pool's newest generation that every selector matches.
void forEachMatch(const api::Pool& pool, const SelectorChain& chain,
                  const std::function<void(const api::ResourceSlice&, const api::Device&)>& visit);

/// Compiles each expression once, as the release's scheduler would. For one thread.
class SelectorCache
{
public:
    explicit SelectorCache(const api::Release& release);

    std::shared_ptr<CachedSelector> get(const std::string& expression);
    SelectorChain get(const std::vector<std::string>& expressions);
    /// The expression of a derived attribute.
    std::shared_ptr<CachedSelector> getDerivation(const std::string& expression);
    /// All that the selectors compiled so far read.
    const cel::Reads& reads() const { return m_reads; }

private:
    std::shared_ptr<CachedSelector> compile(const std::string& expression, const cel::Environment& environment);

    cel::Environment m_environment;
    std::unordered_map<std::string, std::shared_ptr<CachedSelector>> m_selectors;
    std::unordered_map<std::string, std::shared_ptr<CachedSelector>> m_derivations;
    cel::Reads m_reads;
};

} // namespace claimboard::engine
