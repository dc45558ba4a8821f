#include "scheduler/wording.h"

#include <unordered_set>

namespace claimboard::engine {

std::string listOf(const std::vector<std::string>& names)
{
    constexpr std::size_t mostShown = 6;
    std::vector<std::string_view> shown;
    std::unordered_set<std::string_view> distinct;
    for (const std::string& name : names) {
        if (distinct.insert(name).second && shown.size() < mostShown)
            shown.emplace_back(name);
    }
    const std::size_t leftOut = distinct.size() - shown.size();
    return join(shown, ", ") + (leftOut > 0 ? concat(" (+", std::to_string(leftOut), ")") : "");
}

} // namespace claimboard::engine
