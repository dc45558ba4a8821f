#include "cel/library/parts.h"

#include "base/text.h"
#include "cel/library/formatstring.h"
#include "cel/values/characters.h"

#include <algorithm>

namespace claimboard::cel {

namespace {

/// The byte offset in the target of the code point index that an argument gives. The end is a valid index.
std::optional<std::size_t> offsetIn(const Call& call, std::size_t argument)
{
    if (call[argument].toUint() > countCodePoints(call[0].text()))
        return std::nullopt;
    return offsetOfCodePoint(call[0].text(), call[argument].toUint());
}

Datum indexOutOfRange(const Call& call, std::size_t argument)
{
    return call.arena.error("index out of range: " + std::to_string(call[argument].toInt()));
}

Datum characterAt(const Call& call)
{
    call.budget.spendOnWeight(static_cast<double>(call[0].weight()) / 100);
    const std::optional<std::size_t> offset = offsetIn(call, 1);
    if (!offset)
        return indexOutOfRange(call, 1);
    const std::string_view rest = call[0].text().substr(*offset);
    return Datum::ofText(rest.substr(0, offsetOfCodePoint(rest, 1)));
}

template <bool isBackwards>
Datum indexInString(const Call& call)
{
    const std::string_view text = call[0].text();
    const std::optional<std::size_t> start = call.count == 3 ? offsetIn(call, 2) : isBackwards ? text.size() : 0;
    if (call.count == 3 && call[2].toInt() < 0)
        return indexOutOfRange(call, 2);
    if (!start)
        return Datum::ofInt(call[1].text().empty() ? static_cast<std::int64_t>(countCodePoints(text)) : -1);
    const std::size_t found = isBackwards ? text.rfind(call[1].text(), *start) : text.find(call[1].text(), *start);
    return Datum::ofInt(
        found == std::string_view::npos ? -1 : static_cast<std::int64_t>(countCodePoints(text.substr(0, found))));
}

Datum substringOf(const Call& call)
{
    const std::optional<std::size_t> begin = offsetIn(call, 1);
    const std::optional<std::size_t> end = call.count == 3 ? offsetIn(call, 2) : call[0].text().size();
    if (!begin || !end)
        return indexOutOfRange(call, begin ? 2 : 1);
    if (*begin > *end) {
        return call.arena.error(concat("invalid substring range. start: ", std::to_string(call[1].toInt()),
                                       ", end: ", std::to_string(call[2].toInt())));
    }
    return Datum::ofText(call[0].text().substr(*begin, *end - *begin));
}

template <char from, char to>
Datum changeCase(const Call& call)
{
    std::string text(call[0].text());
    for (char& character : text) {
        if (character >= from && character < from + 26)
            character = static_cast<char>(character - from + to);
    }
    return call.arena.text(std::move(text));
}

Datum trimString(const Call& call)
{
    return call.arena.text(toQString(call[0].text()).trimmed().toStdString());
}

/// A negative limit means no limit. The cast to unsigned makes it large enough for that.
std::size_t limitIn(const Call& call, std::size_t argument)
{
    return call.count > argument ? call[argument].toUint() : std::string_view::npos;
}

Datum replaceInString(const Call& call)
{
    std::vector<std::string_view> parts;
    const std::size_t partLimit = std::min(limitIn(call, 3), call[0].text().size() + 1) + 1;
    if (!call[1].text().empty() || partLimit == 1) {
        parts = splitText(call[0].text(), call[1].text(), partLimit);
    } else {
        // The empty string is found before each character, and at the end.
        parts = splitText(call[0].text(), "", partLimit - 1);
        parts.emplace(parts.begin());
        if (parts.size() < partLimit)
            parts.emplace_back();
    }
    call.budget.spendOnWeight(static_cast<double>(parts.size()) * static_cast<double>(call[2].weight()));
    return call.arena.text(join(parts, call[2].text()));
}

Datum splitString(const Call& call)
{
    std::vector<Datum> parts;
    for (const std::string_view part : splitText(call[0].text(), call[1].text(), limitIn(call, 2)))
        parts.push_back(Datum::ofText(part));
    return call.arena.list(std::move(parts));
}

Datum joinStrings(const Call& call)
{
    const std::string_view separator = call.count == 2 ? call[1].text() : "";
    std::vector<std::string_view> parts;
    for (const Datum& item : call[0].items()) {
        if (item.kind() != Kind::String)
            return Datum::noSuchOverload();
        parts.push_back(item.text());
    }
    call.budget.spendOnWeight(static_cast<double>(parts.size() * separator.size()));
    return call.arena.text(join(parts, separator));
}

Datum formatArguments(const Call& call)
{
    call.budget.spendOnWeight(static_cast<double>(call[1].weight()));
    return FormatString(call[0].text()).apply(call[1].items(), call.arena);
}

} // namespace

void addStrings(Library& library)
{
    library.add(
        ".contains(string,string) bool",
        [](const Call& call) { return Datum::ofBool(call[0].text().find(call[1].text()) != std::string_view::npos); },
        Cost::Search);
    library.add(
        ".startsWith(string,string) bool",
        [](const Call& call) { return Datum::ofBool(call[0].text().starts_with(call[1].text())); }, Cost::ScanSecond);
    library.add(
        ".endsWith(string,string) bool",
        [](const Call& call) { return Datum::ofBool(call[0].text().ends_with(call[1].text())); }, Cost::ScanSecond);
    library.add(".charAt(string,int) string", characterAt);
    library.add(".indexOf(string,string) int", indexInString<false>, Cost::Scan);
    library.add(".indexOf(string,string,int) int", indexInString<false>, Cost::Scan);
    library.add(".lastIndexOf(string,string) int", indexInString<true>, Cost::Scan);
    library.add(".lastIndexOf(string,string,int) int", indexInString<true>, Cost::Scan);
    library.add(".lowerAscii(string) string", changeCase<'A', 'a'>, Cost::Rewrite);
    library.add(".upperAscii(string) string", changeCase<'a', 'A'>, Cost::Rewrite);
    library.add(".trim(string) string", trimString, Cost::Rewrite);
    library.add(".substring(string,int) string", substringOf, Cost::Rewrite);
    library.add(".substring(string,int,int) string", substringOf, Cost::Rewrite);
    library.add(".replace(string,string,string) string", replaceInString, Cost::Replace);
    library.add(".replace(string,string,string,int) string", replaceInString, Cost::Replace);
    library.add(".split(string,string) list<string>", splitString, Cost::Split);
    library.add(".split(string,string,int) list<string>", splitString, Cost::Split);
    library.add(".join(list<string>) string", joinStrings, Cost::Join);
    library.add(".join(list<string>,string) string", joinStrings, Cost::Join);
    library.add(".format(string,list<dyn>) string", formatArguments, Cost::Scan);
    library.add(
        "strings.quote(string) string", [](const Call& call) { return call.arena.text(inQuotes(call[0].text())); },
        Cost::Rewrite);
}

} // namespace claimboard::cel
