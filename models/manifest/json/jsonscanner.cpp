#include "manifest/json/jsonscanner.h"

#include <algorithm>
#include <cstring>

namespace claimboard {

namespace {

// Both give the offset after the value that starts at `start`, or npos if the text ends first.

std::size_t endOfJsonString(std::string_view text, std::size_t start)
{
    for (std::size_t quote = start; (quote = text.find('"', quote + 1)) != std::string_view::npos;) {
        std::size_t backslashes = 0;
        while (text[quote - backslashes - 1] == '\\')
            ++backslashes;
        if (backslashes % 2 == 0)
            return quote + 1;
    }
    return std::string_view::npos;
}

std::size_t endOfJsonCollection(std::string_view text, std::size_t start)
{
    // More than half of what kubectl prints is indentation.
    constexpr std::size_t indent = 4;
    std::size_t depth = 0;
    for (std::size_t at = start; at < text.size();) {
        const char letter = text[at++];
        if (letter == '"') {
            at = endOfJsonString(text, at - 1);
        } else if (letter == '\n') {
            while (text.size() - at >= indent && std::memcmp(&text[at], "    ", indent) == 0)
                at += indent;
        } else if (letter == '{' || letter == '[') {
            ++depth;
        } else if ((letter == '}' || letter == ']') && --depth == 0) {
            return at;
        }
    }
    return std::string_view::npos;
}

} // namespace

JsonScanner::JsonScanner(std::string_view text)
    : m_text(text)
{
}

JsonScanner JsonScanner::continuedIn(std::string_view text) const
{
    JsonScanner scanner = *this;
    scanner.m_text = text;
    scanner.m_offset = 0;
    return scanner;
}

char JsonScanner::peek()
{
    for (; m_offset < m_text.size() && !hasFailed(); ++m_offset) {
        const char letter = m_text[m_offset];
        if (letter != ' ' && letter != '\n' && letter != '\r' && letter != '\t')
            return letter;
    }
    return '\0';
}

bool JsonScanner::enter(char bracket)
{
    if (peek() != bracket)
        return false;
    ++m_offset;
    m_isAtFirstPart = true;
    return true;
}

std::optional<std::string_view> JsonScanner::nextKey()
{
    if (!continues('}') || !expect(peek() == '"', Fault::Key))
        return std::nullopt;
    const std::string_view key = skipValue();
    if (!expect(peek() == ':', Fault::Colon))
        return std::nullopt;
    ++m_offset;
    return key.substr(1, key.size() - 2);
}

bool JsonScanner::nextItem()
{
    return continues(']');
}

std::string_view JsonScanner::skipValue()
{
    const char first = peek();
    if (hasFailed())
        return {};
    const std::size_t start = m_offset;
    std::size_t end = 0;
    if (first == '"')
        end = endOfJsonString(m_text, start);
    else if (first == '{' || first == '[')
        end = endOfJsonCollection(m_text, start);
    else
        end = std::min(m_text.find_first_of(" \t\r\n,:[]{}\"", start), m_text.size());
    m_offset = std::min(end, m_text.size());
    return expect(end != start && end != std::string_view::npos, Fault::Value) ? m_text.substr(start, end - start)
                                                                               : std::string_view();
}

bool JsonScanner::seek(std::string_view key)
{
    if (!enter('{'))
        return false;
    while (const std::optional<std::string_view> name = nextKey()) {
        if (*name == key)
            return true;
        skipValue();
    }
    return false;
}

bool JsonScanner::isComplete()
{
    peek();
    return !hasFailed() && m_offset == m_text.size();
}

bool JsonScanner::expect(bool holds, Fault fault)
{
    if (!holds && !hasFailed())
        m_fault = fault;
    return !hasFailed();
}

bool JsonScanner::continues(char closingBracket)
{
    const bool isFirst = m_isAtFirstPart;
    m_isAtFirstPart = false;
    const char next = peek();
    if (next == closingBracket || (next == ',' && !isFirst)) {
        ++m_offset;
        return next == ',';
    }
    return expect(isFirst, closingBracket == '}' ? Fault::CommaOrBrace : Fault::CommaOrBracket);
}

} // namespace claimboard
