#include "allocation/wording.h"

#include <algorithm>

namespace claimboard::allocation {

std::string listOf(const std::vector<std::string>& names)
{
    constexpr std::size_t mostShown = 6;
    std::vector<std::string_view> shown;
    for (const std::string& name : names) {
        if (std::ranges::find(shown, name) != shown.end())
            continue;
        if (shown.size() == mostShown)
            return join(shown, ", ") + ", …";
        shown.emplace_back(name);
    }
    return join(shown, ", ");
}

} // namespace claimboard::allocation
