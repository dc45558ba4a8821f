#include "cel/lexer.h"

#include "cel/values/characters.h"

#include <algorithm>
#include <array>

namespace claimboard::cel {

namespace {

bool isHexDigit(char character)
{
    return isDigit(character) || (character >= 'a' && character <= 'f') || (character >= 'A' && character <= 'F');
}

class Lexer
{
public:
    explicit Lexer(std::string_view expression)
        : m_text(expression)
    {
    }

    Token next()
    {
        skipBlanksAndComments();
        Token token;
        token.begin = m_offset;
        token.kind = read(token.content);
        token.source = m_text.substr(token.begin, m_offset - token.begin);
        return token;
    }

private:
    char peek(std::size_t ahead = 0) const
    {
        return m_offset + ahead < m_text.size() ? m_text[m_offset + ahead] : '\0';
    }
    bool isOneOf(std::string_view characters, std::size_t ahead = 0) const
    {
        return characters.find(peek(ahead)) != std::string_view::npos;
    }

    bool skip(std::string_view text)
    {
        const bool isNext = m_text.substr(m_offset).starts_with(text);
        m_offset += isNext ? text.size() : 0;
        return isNext;
    }

    void skipWhile(bool (*matches)(char))
    {
        while (m_offset < m_text.size() && matches(m_text[m_offset]))
            ++m_offset;
    }

    void skipBlanksAndComments()
    {
        for (;;) {
            skipWhile([](char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == '\f'; });
            if (!skip("//"))
                return;
            skipWhile([](char c) { return c != '\n'; });
        }
    }

    Token::Kind read(std::string& content)
    {
        if (m_offset == m_text.size())
            return Token::Kind::End;
        const bool isBytes = isOneOf("bB");
        const bool isRaw = isOneOf("rR", isBytes ? 1 : 0);
        if (const std::size_t prefix = (isBytes ? 1 : 0) + (isRaw ? 1 : 0); isOneOf("'\"", prefix)) {
            m_offset += prefix;
            return readString(content, isRaw, isBytes);
        }
        if (isDigit(peek()) || (peek() == '.' && isDigit(peek(1))))
            return readNumber();
        if (isWordCharacter(peek())) {
            skipWhile(isWordCharacter);
            return Token::Kind::Word;
        }
        if ((isOneOf("=!<>") && peek(1) == '=') || (isOneOf("&|") && peek(1) == peek())) {
            m_offset += 2;
            return Token::Kind::Symbol;
        }
        const bool isSymbol = isOneOf("()[]{}.,?:+-*/%!<>");
        m_offset += std::max<std::size_t>(1, offsetOfCodePoint(m_text.substr(m_offset), 1));
        return isSymbol ? Token::Kind::Symbol : Token::Kind::Stray;
    }

    Token::Kind readNumber()
    {
        if (isHexDigit(peek(2)) && skip("0x")) {
            skipWhile(isHexDigit);
        } else {
            skipWhile(isDigit);
            const std::size_t endOfInteger = m_offset;
            if (isDigit(peek(1)) && skip("."))
                skipWhile(isDigit);
            if (const std::size_t digits = isOneOf("+-", 1) ? 2 : 1; isOneOf("eE") && isDigit(peek(digits))) {
                m_offset += digits;
                skipWhile(isDigit);
            }
            if (m_offset != endOfInteger)
                return Token::Kind::Double;
        }
        return skip("u") || skip("U") ? Token::Kind::Uint : Token::Kind::Int;
    }

    Token::Kind readString(std::string& content, bool isRaw, bool isBytes)
    {
        const std::string quote(peek(1) == peek() && peek(2) == peek() ? 3 : 1, peek());
        m_offset += quote.size();
        bool hasBadEscape = false;
        while (!skip(quote)) {
            if (m_offset == m_text.size() || (quote.size() == 1 && isOneOf("\r\n")))
                return Token::Kind::OpenString;
            if (!isRaw && skip("\\"))
                hasBadEscape |= !readEscape(content, isBytes);
            else
                content += skip("\r\n") || skip("\r") ? '\n' : m_text[m_offset++];
        }
        if (hasBadEscape)
            return Token::Kind::BadEscape;
        return isBytes ? Token::Kind::Bytes : Token::Kind::String;
    }

    bool readEscape(std::string& content, bool isBytes)
    {
        constexpr std::string_view letters = "abfnrtv\\'\"`?";
        constexpr std::string_view meanings = "\a\b\f\n\r\t\v\\'\"`?";
        if (const std::size_t found = letters.find(peek()); found != std::string_view::npos) {
            content += meanings[found];
            ++m_offset;
            return true;
        }
        const bool isOctal = isOneOf("0123");
        if (!isOctal && !isOneOf(isBytes ? "xX" : "xXuU"))
            return false;
        const std::size_t length = isOctal ? 3 : peek() == 'u' ? 4 : peek() == 'U' ? 8 : 2;
        m_offset += isOctal ? 0 : 1;
        const std::string_view digits = m_text.substr(m_offset, length);
        const auto code = parseInteger<std::uint32_t>(digits, isOctal ? 8 : 16);
        if (digits.size() < length || !code || *code > 0x10ffff || (*code >= 0xd800 && *code <= 0xdfff))
            return false;
        m_offset += length;
        if (isBytes)
            content += static_cast<char>(*code);
        else
            appendCodePoint(content, *code);
        return true;
    }

    std::string_view m_text;
    std::size_t m_offset = 0;
};

} // namespace

std::vector<Token> tokenize(std::string_view expression)
{
    Lexer lexer(expression);
    std::vector<Token> tokens;
    do {
        tokens.push_back(lexer.next());
    } while (tokens.back().kind != Token::Kind::End);
    return tokens;
}

bool isReservedWord(std::string_view word)
{
    static constexpr std::array<std::string_view, 21> words{
        "as",  "break", "const",     "continue", "else",    "false",  "for",  "function", "if",   "import", "in",
        "let", "loop",  "namespace", "null",     "package", "return", "true", "var",      "void", "while"};
    return std::ranges::binary_search(words, word);
}

bool isFieldName(std::string_view name)
{
    return !name.empty() && !isDigit(name.front()) && std::ranges::all_of(name, isWordCharacter) &&
           !isReservedWord(name);
}

} // namespace claimboard::cel
