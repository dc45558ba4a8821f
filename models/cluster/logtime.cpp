#include "cluster/logtime.h"

#include "api/meta/object.h"
#include "base/text.h"

namespace claimboard::cluster {

std::optional<LogTime> takeLogTime(std::string_view& line)
{
    constexpr std::size_t secondsEnd = std::string_view("2006-01-02T15:04:05").size();
    constexpr std::size_t longest = std::string_view("2006-01-02T15:04:05.999999999+07:00").size();
    const std::size_t end = line.substr(0, longest + 1).find(' ');
    if (end == std::string_view::npos || end <= secondsEnd || line[4] != '-' || line[10] != 'T')
        return std::nullopt;

    std::size_t zone = secondsEnd;
    LogTime fraction{};
    if (line[zone] == '.') {
        LogTime unit = std::chrono::seconds(1);
        for (++zone; line[zone] >= '0' && line[zone] <= '9'; ++zone)
            fraction += (unit /= 10) * (line[zone] - '0');
    }
    const std::chrono::seconds time(api::parseTime(concat(line.substr(0, secondsEnd), line.substr(zone, end - zone))));
    if (time.count() <= 0 || time >= std::chrono::floor<std::chrono::seconds>(LogTime::max()))
        return std::nullopt;
    line.remove_prefix(end + 1);
    return time + fraction;
}

} // namespace claimboard::cluster
