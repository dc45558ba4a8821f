#include "scheduler/wording.h"

#include <unordered_set>

namespace claimboard::engine {

namespace {

std::string withRestCounted(const std::vector<std::string_view>& shown, std::size_t count)
{
    return join(shown, ", ") + (count > shown.size() ? concat(" (+", std::to_string(count - shown.size()), ")") : "");
}

} // namespace

std::string listOf(const std::vector<std::string>& names)
{
    std::vector<std::string_view> shown;
    std::unordered_set<std::string_view> distinct;
    for (const std::string& name : names) {
        if (distinct.insert(name).second && shown.size() < mostNamesListed)
            shown.emplace_back(name);
    }
    return withRestCounted(shown, distinct.size());
}

std::string listOf(std::span<const Atom> first, std::size_t count)
{
    std::vector<std::string_view> shown;
    for (const Atom name : first.first(std::min(first.size(), mostNamesListed)))
        shown.push_back(name.view());
    return withRestCounted(shown, count);
}

} // namespace claimboard::engine
