#include "plugin/jsonstream.h"

#include "manifest/json/json.h"
#include "plugin/terminal.h"

namespace claimboard::app {

void JsonStream::breakLine()
{
    constexpr std::size_t indent = 4;
    m_buffer += '\n';
    m_buffer.append(m_closers.size() * indent, ' ');
}

void JsonStream::beginItem(std::string_view key)
{
    if (m_closers.empty())
        return;
    if (std::exchange(m_hasItems, true))
        m_buffer += ',';
    breakLine();
    if (m_closers.back() == '}')
        m_buffer += toJson(key) + ": ";
}

void JsonStream::beginObject(std::string_view key)
{
    beginItem(key);
    m_buffer += '{';
    m_closers += '}';
    m_hasItems = false;
}

void JsonStream::beginArray(std::string_view key)
{
    beginItem(key);
    m_buffer += '[';
    m_closers += ']';
    m_hasItems = false;
}

void JsonStream::add(std::string_view key, const Value& value)
{
    beginItem(key);
    // A line break in a string is escaped, so each one here is of the layout.
    const std::string json = toJson(value, JsonLayout::Indented);
    std::string_view rest = json;
    for (std::size_t lineEnd = rest.find('\n'); lineEnd != std::string_view::npos; lineEnd = rest.find('\n')) {
        m_buffer += rest.substr(0, lineEnd);
        breakLine();
        rest.remove_prefix(lineEnd + 1);
    }
    m_buffer += rest;
    flush();
}

void JsonStream::addMembersOf(const Value& object)
{
    for (const Value::Member& member : object.members())
        add(member.key, member.value);
}

void JsonStream::end()
{
    const char closer = m_closers.back();
    m_closers.pop_back();
    if (std::exchange(m_hasItems, true))
        breakLine();
    m_buffer += closer;
    if (m_closers.empty())
        m_buffer += '\n';
    flush();
}

void JsonStream::flush()
{
    if (m_state)
        m_state = Terminal::write(m_buffer);
    m_buffer.clear();
}

} // namespace claimboard::app
