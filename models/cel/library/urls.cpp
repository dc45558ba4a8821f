#include "cel/library/parts.h"

#include "base/text.h"
#include "cel/values/characters.h"

#include <QByteArray>

#include <re2/re2.h>

// QUrl is no use here: it repairs and normalises URLs, and a selector must see what Go's parser sees.
namespace claimboard::cel {

namespace {

struct UrlParts {
    std::string scheme;
    std::string host; ///< With the port.
    std::string path;
    std::string query;
};

bool hasValidEscapes(const std::string& text)
{
    static const RE2 shape("(?:[^%]|%[[:xdigit:]]{2})*");
    return RE2::FullMatch(text, shape);
}

std::string percentDecoded(const std::string& text)
{
    return QByteArray::fromPercentEncoding(QByteArray::fromStdString(text)).toStdString();
}

/// An absolute URL or an absolute path.
std::optional<UrlParts> parseUrl(std::string_view text)
{
    static const RE2 control(R"([\x00-\x1f\x7f])");
    static const RE2 shape(
        R"((?:([A-Za-z][A-Za-z0-9+.-]*):)?(?://(?:[\w.:~!$&'()*+,;=%@-]*@)?([^/?]*))?([^?#]*)(?:\?([^#]*))?(?:#.*)?)");
    static const RE2 hostShape(
        R"((?:\[[\w:.%-]*\]|(?:[\w.~!$&'()*+,;=<>"-]|[^\x00-\x7f]|%[89a-fA-F][[:xdigit:]])*)(?::\d*)*)");

    const std::string url(text);
    UrlParts parts;
    if (RE2::PartialMatch(url, control) ||
        !RE2::FullMatch(url, shape, &parts.scheme, &parts.host, &parts.path, &parts.query))
        return std::nullopt;
    if (parts.scheme.empty() && !text.starts_with('/') && text != "*")
        return std::nullopt;
    if (!parts.scheme.empty() && !parts.path.starts_with('/'))
        parts.path.clear();
    if (!RE2::FullMatch(parts.host, hostShape) || !hasValidEscapes(parts.path))
        return std::nullopt;
    parts.scheme = QByteArray::fromStdString(parts.scheme).toLower().toStdString();
    parts.host = percentDecoded(parts.host);
    return parts;
}

UrlParts partsOf(const Call& call)
{
    call.budget.spendOnWeight(static_cast<double>(call[0].text().size()));
    return parseUrl(call[0].text()).value();
}

/// Where the colon before the port is, or the size of the host.
std::size_t endOfHostname(const std::string& host)
{
    return host.ends_with(']') ? host.size() : std::min(host.rfind(':'), host.size());
}

Datum hostnameOfUrl(const Call& call)
{
    std::string host = partsOf(call).host;
    host.resize(endOfHostname(host));
    return call.arena.text(host.starts_with('[') ? host.substr(1, host.size() - 2) : host);
}

Datum portOfUrl(const Call& call)
{
    const std::string host = partsOf(call).host;
    return call.arena.text(host.substr(std::min(endOfHostname(host) + 1, host.size())));
}

Datum escapedPathOfUrl(const Call& call)
{
    static const RE2 alreadyEscaped(R"([\w.~!$&'()*+,;=:@\[\]%/-]*)");
    const std::string path = partsOf(call).path;
    if (RE2::FullMatch(path, alreadyEscaped))
        return call.arena.text(path);
    return call.arena.text(
        QByteArray::fromStdString(percentDecoded(path)).toPercentEncoding("$&+,/:;=@").toStdString());
}

Datum queryOfUrl(const Call& call)
{
    std::string query = partsOf(call).query;
    std::ranges::replace(query, '+', ' ');
    std::map<std::string, std::vector<Datum>> values;
    for (const std::string_view pair : splitText(query, "&")) {
        if (pair.empty() || pair.find(';') != std::string_view::npos || !hasValidEscapes(std::string(pair)))
            continue;
        std::vector<std::string_view> sides = splitText(pair, "=", 2);
        sides.resize(2);
        values[percentDecoded(std::string(sides[0]))].push_back(call.arena.text(percentDecoded(std::string(sides[1]))));
    }
    std::vector<MapEntry> entries;
    entries.reserve(values.size());
    for (const auto& [name, list] : values)
        entries.push_back({call.arena.text(name), call.arena.list(list)});
    return call.arena.map(std::move(entries));
}

} // namespace

bool isRequestUrl(std::string_view text)
{
    return parseUrl(text).has_value();
}

void addUrls(Library& library)
{
    library.add(
        "url(string) url",
        [](const Call& call) {
            return isRequestUrl(call[0].text()) ? Datum::ofText(call[0].text(), Kind::Url)
                                                : call.arena.error(concat("invalid URL ", inQuotes(call[0].text())));
        },
        Cost::Rewrite);
    library.add("isURL(string) bool", [](const Call& call) {
        call.budget.spendOnWeight(static_cast<double>(call[0].weight()));
        return Datum::ofBool(isRequestUrl(call[0].text()));
    });
    library.add(".getScheme(url) string", [](const Call& call) { return call.arena.text(partsOf(call).scheme); });
    library.add(".getHost(url) string", [](const Call& call) { return call.arena.text(partsOf(call).host); });
    library.add(".getHostname(url) string", hostnameOfUrl);
    library.add(".getPort(url) string", portOfUrl);
    library.add(".getEscapedPath(url) string", escapedPathOfUrl);
    library.add(".getQuery(url) map<string,list<string>>", queryOfUrl);
}

} // namespace claimboard::cel
