#include "cel/library/parts.h"

#include "base/text.h"

#include <re2/re2.h>

#include <array>
#include <utility>

namespace claimboard::cel {

namespace {

bool hasShape(std::string_view text, const RE2& shape, std::size_t longest = std::string_view::npos)
{
    return text.size() <= longest && RE2::FullMatch({text.data(), text.size()}, shape);
}

bool isLabelFormat(std::string_view text)
{
    static const RE2 shape("[a-z0-9]([-a-z0-9]*[a-z0-9])?");
    return hasShape(text, shape, 63);
}

bool isLetterLabelFormat(std::string_view text)
{
    return isLabelFormat(text) && text.front() >= 'a';
}

bool isSubdomainFormat(std::string_view text)
{
    static const RE2 shape(R"([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*)");
    return hasShape(text, shape, 253);
}

/// A prefix may end in a hyphen, since a generated suffix follows.
template <bool (*isValid)(std::string_view)>
bool isPrefixFormat(std::string_view text)
{
    return text.size() > 1 && text.ends_with('-') ? isValid(concat(text.substr(0, text.size() - 2), "a"))
                                                  : isValid(text);
}

bool isLabelValueFormat(std::string_view text)
{
    static const RE2 shape(R"(([[:alnum:]]([-\w.]*[[:alnum:]])?)?)");
    return hasShape(text, shape, 63);
}

bool isQualifiedNameFormat(std::string_view text)
{
    const std::size_t slash = text.find('/');
    const std::string_view name = text.substr(slash + 1);
    return !name.empty() && isLabelValueFormat(name) &&
           (slash == std::string_view::npos || isSubdomainFormat(text.substr(0, slash)));
}

bool isUuidFormat(std::string_view text)
{
    static const RE2 shape("[[:xdigit:]]{8}(-?[[:xdigit:]]{4}){3}-?[[:xdigit:]]{12}");
    return hasShape(text, shape);
}

bool isBase64Format(std::string_view text)
{
    static const RE2 shape("([[:alnum:]+/]{4})*[[:alnum:]+/]{2}(==|[[:alnum:]+/]=|[[:alnum:]+/]{2})");
    return hasShape(text, shape);
}

struct NamedFormat {
    std::string_view name;
    bool (*isValid)(std::string_view);
};

constexpr std::array<NamedFormat, 13> namedFormats{{
    {"dns1123Label", isLabelFormat},
    {"dns1123Subdomain", isSubdomainFormat},
    {"dns1035Label", isLetterLabelFormat},
    {"dns1123LabelPrefix", isPrefixFormat<isLabelFormat>},
    {"dns1123SubdomainPrefix", isPrefixFormat<isSubdomainFormat>},
    {"dns1035LabelPrefix", isPrefixFormat<isLetterLabelFormat>},
    {"qualifiedName", isQualifiedNameFormat},
    {"labelValue", isLabelValueFormat},
    {"uri", isRequestUrl},
    {"uuid", isUuidFormat},
    {"byte", isBase64Format},
    {"date", [](std::string_view text) { return parseTimestamp(concat(text, "T00:00:00Z")).has_value(); }},
    {"datetime",
     [](std::string_view text) { return parseTimestamp(toQString(text).toUpper().toStdString()).has_value(); }},
}};

constexpr Availability formatsSince{32};

Datum formatAt(std::size_t index)
{
    return Datum::ofObject(Kind::Format, &namedFormats.at(index), static_cast<std::int64_t>(index));
}

Datum formatNamed(const Call& call)
{
    const auto* found = std::ranges::find(namedFormats, call[0].text(), &NamedFormat::name);
    return found == namedFormats.end() ? Datum::none() : call.arena.optional(formatAt(found - namedFormats.begin()));
}

Datum validateFormat(const Call& call)
{
    const auto& format = call[0].object<NamedFormat>();
    if (format.isValid(call[1].text()))
        return Datum::none();
    return call.arena.optional(call.arena.list({call.arena.text(concat("not a valid ", format.name))}));
}

template <std::size_t... indices>
void addFormatConstants(Library& library, std::index_sequence<indices...> /*all*/)
{
    (library.add(
         concat("format.", namedFormats[indices].name, "() format"), [](const Call&) { return formatAt(indices); },
         Cost::Constant, formatsSince),
     ...);
}

} // namespace

void addFormats(Library& library)
{
    addFormatConstants(library, std::make_index_sequence<namedFormats.size()>());
    library.add("format.named(string) optional<format>", formatNamed, Cost::Constant, formatsSince);
    library.add(".validate(format,string) optional<list<string>>", validateFormat, Cost::Validate, formatsSince);
}

} // namespace claimboard::cel
