#include "cel/completion.h"

#include "base/text.h"
#include "cel/lexer.h"
#include "cel/library/standardlibrary.h"
#include "cel/macros.h"
#include "cel/values/characters.h"

#include <algorithm>
#include <unordered_set>

namespace claimboard::cel {

namespace {

Kind kindOfKnownKey(const KnownKey& known)
{
    if (known.isList)
        return Kind::List;
    if (known.values.empty())
        return Kind::Any;
    constexpr Kind kinds[]{Kind::String, Kind::Int, Kind::Bool, Kind::Version, Kind::Quantity};
    return kinds[static_cast<std::size_t>(known.values.front().type)];
}

bool isStringToken(const Token& token)
{
    return token.kind == Token::Kind::String || token.kind == Token::Kind::OpenString ||
           token.kind == Token::Kind::BadEscape;
}

/// Works on tokens, backwards from the cursor, since half-typed text has no tree.
class Completer
{
public:
    Completer(std::string_view expression, std::size_t cursor, const Vocabulary& vocabulary,
              const Environment& environment)
        : m_expression(expression)
        , m_cursor(cursor)
        , m_tokens(tokenize(expression.substr(0, cursor)))
        , m_vocabulary(vocabulary)
        , m_environment(environment)
        , m_result{cursor, cursor}
    {
        m_tokens.pop_back();
    }

    Completions completeAll()
    {
        const std::size_t lastEnd = m_tokens.empty() ? 0 : m_tokens.back().end();
        const std::string_view gap = m_expression.substr(lastEnd, m_cursor - lastEnd);
        if (gap.find('/', gap.rfind('\n') + 1) != std::string_view::npos)
            return m_result;
        takeTypedToken();
        findAliases();
        offerForContext();

        const QString typed = toQString(m_typed);
        const auto placeOfTyped = [&](const Completion& item) {
            return toQString(item.label).indexOf(typed, 0, Qt::CaseInsensitive);
        };
        std::erase_if(m_result.items, [&](const Completion& item) { return placeOfTyped(item) < 0; });
        std::stable_partition(m_result.items.begin(), m_result.items.end(),
                              [&](const Completion& item) { return placeOfTyped(item) == 0; });
        return m_result;
    }

private:
    using Path = std::vector<std::string>; ///< The fields and keys after `device`.
    using Item = Completion::Kind;

    /// Indices below zero are before the text, and match nothing.
    bool is(int index, std::string_view source) const { return index >= 0 && m_tokens[index].is(source); }
    bool is(int index, Token::Kind kind) const { return index >= 0 && m_tokens[index].kind == kind; }
    int last() const { return static_cast<int>(m_tokens.size()) - 1; }
    /// The index before `index`, and before any question mark there.
    int before(int index) const { return is(index - 1, "?") ? index - 2 : index - 1; }

    /// Moves the word, number or string at the cursor from the tokens into the span.
    void takeTypedToken()
    {
        if (m_tokens.empty() || m_tokens.back().end() != m_cursor)
            return;
        const Token& token = m_tokens.back();
        m_isInString = token.kind == Token::Kind::OpenString;
        if (!m_isInString && token.kind != Token::Kind::Word && token.kind != Token::Kind::Int)
            return;
        m_typed = m_isInString ? token.content : token.source;
        m_result.begin = token.begin;
        const Token whole = tokenize(m_expression.substr(token.begin)).front();
        if (whole.kind != Token::Kind::OpenString)
            m_result.end = token.begin + whole.source.size();
        m_tokens.pop_back();
    }

    void findAliases()
    {
        for (int open = 3; open + 2 < last(); ++open) {
            if (!is(open, "(") || !is(open - 1, "bind") || !is(open - 3, "cel") || !is(open + 2, ","))
                continue;
            int comma = open + 3;
            while (comma <= last() && !is(comma, ","))
                ++comma;
            if (const std::optional<Path> path = pathEndingAt(comma - 1); path && comma <= last())
                m_aliases[std::string(m_tokens[open + 1].source)] = *path;
        }
    }

    std::optional<Path> pathEndingAt(int index) const
    {
        constexpr std::size_t longestPath = 3;
        Path tail;
        while (tail.size() <= longestPath) {
            if (is(index, "]") && is(index - 1, Token::Kind::String) && is(before(index - 1), "[")) {
                tail.insert(tail.begin(), m_tokens[index - 1].content);
                index = before(index - 1) - 1;
            } else if (is(index, Token::Kind::Word) && is(before(index), ".")) {
                tail.emplace(tail.begin(), m_tokens[index].source);
                index = before(index) - 1;
            } else {
                break;
            }
        }
        const auto root = index >= 0 ? m_aliases.find(m_tokens[index].source) : m_aliases.end();
        if (root == m_aliases.end())
            return std::nullopt;
        tail.insert(tail.begin(), root->second.begin(), root->second.end());
        return tail;
    }

    const std::vector<KnownKey>& keysIn(const Path& path) const
    {
        static const std::vector<KnownKey> none;
        return path[0] == "attributes" ? m_vocabulary.attributes
               : path[0] == "capacity" ? m_vocabulary.capacities
                                       : none;
    }

    std::optional<KnownKey> keyAt(const std::optional<Path>& path) const
    {
        if (path == Path{"driver"}) {
            KnownKey driver;
            for (const std::string& name : m_vocabulary.drivers)
                driver.values.push_back({TypedValue::Type::String, name});
            return driver;
        }
        if (!path || path->size() != 3)
            return std::nullopt;
        const auto found = std::ranges::find(keysIn(*path), concat((*path)[1], "/", (*path)[2]), &KnownKey::key);
        return found != keysIn(*path).end() ? *found : KnownKey();
    }

    void offer(Item kind, std::string_view label, std::string text)
    {
        if (m_offered.insert(text).second)
            m_result.items.push_back({kind, std::string(label), std::move(text)});
    }

    void offerForContext()
    {
        const int opener = before(last() + 1);
        const std::optional<Path> path = pathEndingAt(opener - 1);
        if (is(opener, ".") && !m_isInString) {
            m_result.begin = m_tokens[opener].begin;
            offerAfterDot(path, opener);
        } else if (is(opener, "[") && path) {
            m_result.begin = m_tokens[opener].begin;
            m_result.end += m_expression.substr(m_result.end).starts_with(']') ? 1 : 0;
            offerKeys(*path, opener != last(), true);
        } else {
            offerValues();
            const bool followsOperand = !m_tokens.empty() && !is(last(), "in") &&
                                        (!is(last(), Token::Kind::Symbol) || is(last(), ")") || is(last(), "]"));
            if (!m_isInString && !followsOperand &&
                (m_typed.empty() ? m_result.items.empty() : !isDigit(m_typed.front())))
                offerNames();
        }
    }

    void offerAfterDot(const std::optional<Path>& path, int dot)
    {
        const bool isOptional = dot != last();
        if (const std::optional<KnownKey> known = keyAt(path)) {
            const bool isOptionalValue = is(dot - 2, "?") || (is(dot - 1, "]") && is(dot - 3, "?"));
            const Kind kind = path->front() == "capacity" ? Kind::Quantity
                              : path->size() == 1         ? Kind::String
                                                          : kindOfKnownKey(*known);
            offerMethods(isOptionalValue ? Kind::Optional : kind);
        } else if (!path) {
            if (!is(dot - 1, Token::Kind::Word) || !offerFunctions(concat(m_tokens[dot - 1].source, ".")))
                offerMethods(dot > 0 && isStringToken(m_tokens[dot - 1]) ? Kind::String : Kind::Any);
        } else if (path->empty()) {
            for (const std::string_view field : {"attributes", "capacity", "driver"})
                offer(Item::Field, field, concat(".", field));
            if (m_environment.hasConsumableCapacity)
                offer(Item::Field, "allowMultipleAllocations", ".allowMultipleAllocations");
        } else {
            offerKeys(*path, isOptional, false);
            if (!isOptional && !m_typed.empty())
                offerMethods(Kind::Map);
        }
    }

    /// The domains of a section, or the names in a domain.
    void offerKeys(const Path& path, bool isOptional, bool wantsBrackets)
    {
        if (path.empty() || path.size() > 2)
            return;
        const std::string_view mark = isOptional ? "?" : "";
        for (const KnownKey& known : keysIn(path)) {
            const std::vector<std::string_view> parts = splitText(known.key, "/", 2);
            if (parts.size() != 2 || (path.size() == 2 && parts[0] != path[1]))
                continue;
            const std::string_view name = parts[path.size() - 1];
            offer(path.size() == 1 ? Item::Domain : Item::Key, name,
                  wantsBrackets || !isFieldName(name) ? concat("[", mark, inQuotes(name), "]")
                                                      : concat(".", mark, name));
        }
    }

    void offerMethods(Kind target)
    {
        for (const auto& [name, overloads] : standardLibrary().functions()) {
            for (const Overload& overload : overloads) {
                const Kind wanted = overload.isMethod ? overload.parameters.front().kind : Kind::Error;
                const bool fits = wanted == target || (wanted == Kind::Dyn && target == Kind::List) ||
                                  (target == Kind::Any && overload.isMethod);
                if (fits && overload.availability.includes(m_environment))
                    offer(Item::Function, name, concat(".", name, overload.parameters.size() == 1 ? "()" : "("));
            }
        }
        if (target == Kind::List || target == Kind::Map || target == Kind::Any) {
            for (const std::string_view name : loopMacroNames(m_environment))
                offer(Item::Function, name, concat(".", name, "("));
        }
    }

    /// Those whose names start with `scope`, such as "sets.". Returns whether there are any.
    bool offerFunctions(const std::string& scope)
    {
        const std::size_t countBefore = m_result.items.size();
        const auto offerFunction = [&](std::string_view name, bool takesArguments) {
            if (name.starts_with(scope))
                offer(Item::Function, name.substr(scope.size()),
                      concat(scope.empty() ? "" : ".", name.substr(scope.size()), takesArguments ? "(" : "()"));
        };
        offerFunction("has", true);
        offerFunction("cel.bind", true);
        for (const auto& [name, overloads] : standardLibrary().functions()) {
            const bool isOperator = !isLetter(name.front()) || name == "in" || name == "in set";
            for (const Overload& overload : overloads) {
                if (!isOperator && !overload.isMethod && overload.availability.includes(m_environment))
                    offerFunction(name, !overload.parameters.empty());
            }
        }
        return m_result.items.size() > countBefore;
    }

    void offerNames()
    {
        for (const auto& alias : m_aliases)
            offer(Item::Variable, alias.first, alias.first);
        offerFunctions("");
    }

    /// After `KEY ==`, `KEY in [`, `KEY.method(`, and `quantity(` or `semver(` in any of those places.
    void offerValues()
    {
        int index = last();
        const bool isWrapped = is(index, "(") && (is(index - 1, "quantity") || is(index - 1, "semver"));
        index -= isWrapped ? 2 : 0;
        if (is(index, ",")) {
            while (index >= 0 && !is(index, "[") && !is(index, "&&") && !is(index, "||"))
                --index;
        }
        if (is(index, "[") && is(index - 1, "in"))
            index -= 2;
        else if (is(index, "(") && is(index - 2, "."))
            index -= 3;
        else if (is(index, "==") || is(index, "!=") || is(index, "<") || is(index, "<=") || is(index, ">") ||
                 is(index, ">="))
            index -= 1;
        else
            return;
        for (const TypedValue& value : keyAt(pathEndingAt(index)).value_or(KnownKey()).values)
            offer(Item::Value, value.text, isWrapped ? inQuotes(value.text) : value.toCel());
    }

    std::string_view m_expression;
    std::size_t m_cursor;
    std::vector<Token> m_tokens; ///< Those before the span.
    const Vocabulary& m_vocabulary;
    const Environment& m_environment;
    std::map<std::string, Path, std::less<>> m_aliases{{"device", {}}};
    std::string m_typed;
    bool m_isInString = false;
    std::unordered_set<std::string> m_offered;
    Completions m_result;
};

} // namespace

Completions complete(std::string_view expression, std::size_t cursor, const Vocabulary& vocabulary,
                     const Environment& environment)
{
    return Completer(expression, std::min(cursor, expression.size()), vocabulary, environment).completeAll();
}

} // namespace claimboard::cel
