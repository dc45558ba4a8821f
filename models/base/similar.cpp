#include "base/similar.h"

#include <algorithm>
#include <numeric>

namespace claimboard {

namespace {

constexpr std::size_t longestComparedText = 512;
constexpr std::size_t mostSlips = 3;
constexpr std::size_t shortestContainedText = 3;

std::string lowered(std::string_view text)
{
    std::string lower(text.substr(0, longestComparedText));
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    }
    return lower;
}

/// Insertions, deletions, replacements and swaps of neighbours.
std::size_t slipsBetween(std::string_view left, std::string_view right)
{
    std::vector<std::size_t> older(right.size() + 1);
    std::vector<std::size_t> previous(right.size() + 1);
    std::vector<std::size_t> row(right.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= left.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= right.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (left[i - 1] != right[j - 1])});
            if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

/// The length without the dotted ending that both have. A shared domain does not make gpu a slip for fpga.
std::size_t lengthInDoubt(std::string_view shorter, std::string_view longer)
{
    const std::size_t sharedEnd =
        std::mismatch(shorter.rbegin(), shorter.rend(), longer.rbegin()).first - shorter.rbegin();
    return std::min(longer.find('.', longer.size() - sharedEnd), longer.size());
}

/// Lower is closer. Any misspelling ranks before any containment.
std::optional<std::size_t> remoteness(std::string_view shorter, std::string_view longer)
{
    if (shorter.size() > longer.size())
        std::swap(shorter, longer);
    const std::size_t allowed = std::min(mostSlips, lengthInDoubt(shorter, longer) / 3);
    const std::size_t extra = longer.size() - shorter.size();
    if (extra <= allowed) {
        if (const std::size_t slips = slipsBetween(shorter, longer); slips <= allowed)
            return slips;
    }
    if (shorter.size() >= shortestContainedText && longer.find(shorter) != std::string_view::npos)
        return mostSlips + extra;
    return std::nullopt;
}

} // namespace

std::optional<std::string> closestMatch(std::string_view wanted, const std::vector<std::string>& candidates)
{
    const std::string lowerWanted = lowered(wanted);
    std::optional<std::string> best;
    std::size_t bestRemoteness = 0;
    for (const std::string& candidate : candidates) {
        if (candidate == wanted)
            return candidate;
        const auto distance = remoteness(lowerWanted, lowered(candidate));
        if (distance && (!best || *distance < bestRemoteness)) {
            best = candidate;
            bestRemoteness = *distance;
        }
    }
    return best;
}

} // namespace claimboard
