#include "cluster/remote/watch/jsonscanner.h"

#include <algorithm>

namespace claimboard::cluster {

JsonScanner::JsonScanner(std::string_view text)
    : m_text(text)
{
}

char JsonScanner::peek()
{
    for (; m_position < m_text.size() && !m_hasFailed; ++m_position) {
        const char c = m_text[m_position];
        if (c != ' ' && c != '\n' && c != '\r' && c != '\t')
            return c;
    }
    return '\0';
}

bool JsonScanner::enter(char bracket)
{
    if (peek() != bracket)
        return false;
    ++m_position;
    m_isAtFirstPart = true;
    return true;
}

bool JsonScanner::continues(char closingBracket)
{
    const bool isFirst = m_isAtFirstPart;
    m_isAtFirstPart = false;
    const char next = peek();
    if (next == closingBracket || (next == ',' && !isFirst)) {
        ++m_position;
        return next == ',';
    }
    m_hasFailed |= !isFirst;
    return !m_hasFailed;
}

std::optional<std::string_view> JsonScanner::nextKey()
{
    if (!continues('}'))
        return std::nullopt;
    const std::string_view key = skipValue();
    m_hasFailed |= !key.starts_with('"') || peek() != ':';
    if (m_hasFailed)
        return std::nullopt;
    ++m_position;
    return key.substr(1, key.size() - 2);
}

bool JsonScanner::nextItem()
{
    return continues(']');
}

void JsonScanner::skipString()
{
    const char* const end = m_text.data() + m_text.size();
    for (const char* at = m_text.data() + m_position + 1; at < end; ++at) {
        if (*at == '"') {
            m_position = static_cast<std::size_t>(at + 1 - m_text.data());
            return;
        }
        if (*at == '\\' && ++at == end)
            break;
    }
    m_position = m_text.size();
    m_hasFailed = true;
}

void JsonScanner::skipNested()
{
    for (std::size_t depth = 0; m_position < m_text.size();) {
        const char c = m_text[m_position];
        if (c == '"') {
            skipString();
            continue;
        }
        ++m_position;
        if (c == '{' || c == '[')
            ++depth;
        else if ((c == '}' || c == ']') && --depth == 0)
            return;
    }
    m_hasFailed = true;
}

std::string_view JsonScanner::skipValue()
{
    const char first = peek();
    const std::size_t start = m_position;
    if (first == '"')
        skipString();
    else if (first == '{' || first == '[')
        skipNested();
    else
        m_position = std::min(m_text.find_first_of(",]} \n\r\t", m_position), m_text.size());
    m_hasFailed |= m_position == start;
    return m_hasFailed ? std::string_view() : m_text.substr(start, m_position - start);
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
    return !m_hasFailed && m_position == m_text.size();
}

} // namespace claimboard::cluster
