#include "cel/library/parts.h"

#include "cel/values/characters.h"

#include <re2/re2.h>

namespace claimboard::cel {

namespace {

using PatternFunction = Datum (*)(const Call&, const RE2&);

template <PatternFunction function>
Datum withPattern(const Call& call)
{
    if (call.pattern)
        return function(call, *call.pattern);
    call.budget.spend(call[1].weight());
    std::string fault;
    const std::shared_ptr<const RE2> pattern = compilePattern(call[1].text(), fault);
    return pattern ? function(call, *pattern) : call.arena.error("error parsing regexp: " + fault);
}

std::optional<std::string_view> nextMatch(std::string_view text, std::size_t from, const RE2& pattern)
{
    re2::StringPiece match;
    if (!pattern.Match({text.data(), text.size()}, from, text.size(), RE2::UNANCHORED, &match, 1))
        return std::nullopt;
    return std::string_view(match.data(), match.size());
}

Datum matchesPattern(const Call& call, const RE2& pattern)
{
    return Datum::ofBool(RE2::PartialMatch({call[0].text().data(), call[0].text().size()}, pattern));
}

Datum findFirstMatch(const Call& call, const RE2& pattern)
{
    return Datum::ofText(nextMatch(call[0].text(), 0, pattern).value_or(""));
}

Datum findAllMatches(const Call& call, const RE2& pattern)
{
    const std::string_view text = call[0].text();
    std::vector<Datum> matches;
    std::optional<std::size_t> previousEnd;
    for (std::size_t from = 0; from <= text.size() && (call.count == 2 || matches.size() < call[2].toUint());) {
        const std::optional<std::string_view> match = nextMatch(text, from, pattern);
        if (!match)
            break;
        const std::size_t end = match->data() - text.data() + match->size();
        // An empty match right after another does not count.
        if (end != previousEnd)
            matches.push_back(Datum::ofText(*match));
        previousEnd = end;
        from = match->empty() ? end + std::max<std::size_t>(1, offsetOfCodePoint(text.substr(end), 1)) : end;
    }
    return call.arena.list(std::move(matches));
}

/// Go's dialect differs from RE2's in two ways: it lacks \C, and it may name a group without the P.
std::string fromGoDialect(std::string_view pattern, std::string& fault)
{
    std::string translated;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const std::string_view rest = pattern.substr(i);
        std::size_t length = rest.starts_with('\\') ? 2 : 1;
        if (rest.starts_with("\\Q"))
            length = std::min(rest.find("\\E"), rest.size());
        if (rest.starts_with("\\C"))
            fault = "invalid escape sequence: \\C";
        if (rest.starts_with("(?<") && rest.size() > 3 && isWordCharacter(rest[3])) {
            translated += "(?P";
            ++i;
        } else {
            translated += rest.substr(0, length);
            i += length - 1;
        }
    }
    return translated;
}

} // namespace

std::shared_ptr<const RE2> compilePattern(std::string_view pattern, std::string& fault)
{
    auto compiled = std::make_shared<const RE2>(fromGoDialect(pattern, fault), RE2::Quiet);
    if (!compiled->ok())
        fault = compiled->error();
    return fault.empty() ? compiled : nullptr;
}

void addPatterns(Library& library)
{
    library.add("matches(string,string) bool", withPattern<matchesPattern>, Cost::Match);
    library.add(".matches(string,string) bool", withPattern<matchesPattern>, Cost::Match);
    library.add(".find(string,string) string", withPattern<findFirstMatch>, Cost::Match);
    library.add(".findAll(string,string) list<string>", withPattern<findAllMatches>, Cost::Match);
    library.add(".findAll(string,string,int) list<string>", withPattern<findAllMatches>, Cost::Match);
}

} // namespace claimboard::cel
