#include "cluster/remote/http/http.h"

#include "base/text.h"

namespace claimboard::cluster {

std::string_view HttpResponse::header(std::string_view name) const
{
    const auto found = std::ranges::find(headers, name, &HttpHeaders::value_type::first);
    return found != headers.end() ? std::string_view(found->second) : std::string_view();
}

std::optional<Milliseconds> HttpResponse::retryAfter() const
{
    bool isStated = false;
    const std::chrono::seconds pause(toQString(header("retry-after")).toUInt(&isStated));
    if (!isStated)
        return std::nullopt;
    return std::min<Milliseconds>(pause, std::chrono::minutes(1));
}

} // namespace claimboard::cluster
