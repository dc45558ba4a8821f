#include "cluster/remote/logwire.h"

#include <string_view>

namespace claimboard::cluster {

namespace {

/// The last place at or before `end` where a UTF-8 character starts.
std::size_t characterBoundary(std::string_view text, std::size_t end)
{
    constexpr int mostContinuationBytes = 3;
    for (int i = 0; i < mostContinuationBytes && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U; ++i)
        --end;
    return end;
}

} // namespace

void takeLogLines(std::string& text, LogBuffer& lines)
{
    std::string_view rest = text;
    while (true) {
        if (const std::size_t end = rest.substr(0, longestLogLine + 1).find('\n'); end != std::string_view::npos) {
            const std::string_view line = rest.substr(0, end);
            lines.append(std::string(line.ends_with('\r') ? line.substr(0, end - 1) : line));
            rest.remove_prefix(end + 1);
        } else if (rest.size() > longestLogLine) {
            const std::size_t cut = characterBoundary(rest, longestLogLine);
            lines.append(std::string(rest.substr(0, cut)));
            rest.remove_prefix(cut);
        } else {
            break;
        }
    }
    text.erase(0, text.size() - rest.size());
}

} // namespace claimboard::cluster
