#include "manifest/yaml/blockyaml.h"

#include "base/inputlimits.h"
#include "manifest/syntax.h"
#include "manifest/yaml/yamlscalar.h"

#include <algorithm>

namespace claimboard {

namespace {

/// Each function returns false to give up. One that reads a value leaves the parser on the first line after it.
class BlockYamlParser
{
public:
    explicit BlockYamlParser(std::string_view text)
        : m_rest(text)
    {
    }

    std::optional<Value> run()
    {
        nextLine();
        if (m_indent == 0 && m_line == "---")
            nextLine();
        Value root;
        if (!readCollection(root) || m_indent != endOfText || m_sawOddLine)
            return std::nullopt;
        return root;
    }

private:
    static constexpr std::ptrdiff_t endOfText = -1;
    static constexpr std::size_t npos = std::string_view::npos;

    /// Moves to the next line that is not empty.
    void nextLine()
    {
        m_emptyLines = std::min(m_rest.find_first_not_of('\n'), m_rest.size());
        m_rest.remove_prefix(m_emptyLines);
        m_line = m_rest.substr(0, m_rest.find('\n'));
        m_sawOddLine |= !m_line.empty() && (m_line.back() == ' ' || m_line.size() == m_rest.size() ||
                                            m_line.size() >= limits::yamlLineBytes);
        m_rest.remove_prefix(std::min(m_line.size() + 1, m_rest.size()));
        m_indent = m_line.empty() ? endOfText : 0;
        skip(0);
    }

    /// Passes some characters and the spaces after them, which then count as indentation.
    void skip(std::size_t count)
    {
        while (count < m_line.size() && m_line[count] == ' ')
            ++count;
        m_line.remove_prefix(count);
        m_indent += static_cast<std::ptrdiff_t>(count);
    }

    bool readCollection(Value& target)
    {
        if (m_line.empty() || ++m_depth > limits::depth)
            return false;
        const bool isRead = startsBlockItem(m_line) ? readSequence(target) : readMapping(target);
        --m_depth;
        return isRead;
    }

    /// Entries gather on a shared stack, so that each collection is allocated once and at its size.
    template <typename Entry>
    static void moveTop(std::vector<Entry>& stack, std::size_t start, std::vector<Entry>& target)
    {
        target.assign(std::make_move_iterator(stack.begin() + start), std::make_move_iterator(stack.end()));
        stack.resize(start);
    }

    bool readSequence(Value& target)
    {
        const std::ptrdiff_t indent = m_indent;
        const std::size_t start = m_items.size();
        while (m_indent == indent && startsBlockItem(m_line)) {
            skip(1);
            Value item;
            const bool isCollection = startsBlockItem(m_line) || keyLength() != npos;
            if (!(isCollection ? readCollection(item) : readScalar(item, indent)))
                return false;
            m_items.push_back(std::move(item));
        }
        moveTop(m_items, start, target.editItems());
        return m_indent <= indent;
    }

    bool readMapping(Value& target)
    {
        const std::ptrdiff_t indent = m_indent;
        const std::size_t start = m_members.size();
        while (m_indent == indent) {
            Value::Member member;
            if (!readKey(member.key) || !readMemberValue(member.value, indent))
                return false;
            m_members.push_back(std::move(member));
        }
        moveTop(m_members, start, target.editMembers());
        return m_indent < indent && !findRepeatedKey(target.members());
    }

    bool readMemberValue(Value& target, std::ptrdiff_t indent)
    {
        if (!m_line.empty())
            return readScalar(target, indent);
        nextLine();
        const bool isNull = m_indent < indent || (m_indent == indent && !startsBlockItem(m_line));
        return isNull || readCollection(target);
    }

    static bool isQuote(char letter) { return letter == '"' || letter == '\''; }

    /// The first colon that ends the line or comes before a space.
    static std::size_t findKeyColon(std::string_view text, std::size_t from = 0)
    {
        std::size_t colon = text.find(':', from);
        while (colon != npos && colon + 1 < text.size() && text[colon + 1] != ' ')
            colon = text.find(':', colon + 1);
        return colon;
    }

    /// The length of the key that the line starts with, if it does.
    std::size_t keyLength() const
    {
        if (m_line.empty() || !isQuote(m_line[0]))
            return findKeyColon(m_line);
        const std::size_t close = m_line.find(m_line[0], 1);
        return close != npos && findKeyColon(m_line, close) == close + 1 ? close + 1 : npos;
    }

    static bool hasComment(std::string_view text) { return text.find('#') != npos && text.find(" #") != npos; }

    static bool startsPlainScalar(std::string_view text)
    {
        if (text.empty() || hasComment(text))
            return false;
        if (text[0] >= 'a' && text[0] <= 'z')
            return true;
        return text[0] == '-' ? !startsBlockItem(text) : !isYamlIndicator(text[0]);
    }

    bool readKey(std::string& key)
    {
        const std::size_t length = keyLength();
        if (length == 0 || length > longestImplicitYamlKey)
            return false;
        const std::string_view written = m_line.substr(0, length);
        skip(length + 1);
        if (isQuote(written[0])) {
            key = written.substr(1, length - 2);
            return key.find('\\') == npos;
        }
        key = written;
        return startsPlainScalar(written) && written.back() != ' ' && written != "<<" && !written.starts_with("---") &&
               !written.starts_with("...") && resolvePlainScalar(written).reading == PlainScalar::Reading::Text;
    }

    /// `indent` is that of the collection around the scalar; lines indented further continue the scalar.
    bool readScalar(Value& target, std::ptrdiff_t indent)
    {
        if (m_line == "{}" || m_line == "[]") {
            target = m_line == "{}" ? Value::object() : Value::array();
            nextLine();
            return m_depth < limits::depth;
        }
        if (m_line == "|" || m_line == "|-")
            return readLiteral(target, indent);
        if (!m_line.empty() && isQuote(m_line[0]))
            return readQuoted(target, indent);
        return startsPlainScalar(m_line) && findKeyColon(m_line) == npos && readPlain(target, indent);
    }

    bool readPlain(Value& target, std::ptrdiff_t indent)
    {
        std::string text(m_line);
        for (nextLine(); m_indent > indent; nextLine()) {
            if (m_emptyLines > 0 || m_line.starts_with('#') || hasComment(m_line) || findKeyColon(m_line) != npos)
                return false;
            text.append(" ").append(m_line);
        }
        PlainScalar scalar = resolvePlainScalar(text);
        if (scalar.reading == PlainScalar::Reading::Text)
            target = std::move(text);
        else if (scalar.reading == PlainScalar::Reading::Typed)
            target = std::move(scalar.value);
        else
            return false;
        return true;
    }

    bool readLiteral(Value& target, std::ptrdiff_t indent)
    {
        const bool keepsLastBreak = m_line == "|";
        nextLine();
        const std::ptrdiff_t textIndent = m_indent;
        if (textIndent <= indent || m_emptyLines > 0)
            return false;
        std::string text;
        for (; m_indent >= textIndent; nextLine())
            text.append(m_emptyLines, '\n').append(m_indent - textIndent, ' ').append(m_line).append("\n");
        if (!keepsLastBreak)
            text.pop_back();
        target = std::move(text);
        return true;
    }

    bool readQuoted(Value& target, std::ptrdiff_t indent)
    {
        const char quote = m_line[0];
        m_line.remove_prefix(1);
        std::string text;
        while (true) {
            const auto special = std::ranges::find_if(
                m_line, [quote](char letter) { return letter == quote || (letter == '\\' && quote == '"'); });
            text.append(m_line.begin(), special);
            m_line.remove_prefix(special - m_line.begin());
            if (m_line.size() == 1 && m_line[0] == quote)
                break;
            if (m_line.size() > 1) {
                if (!readEscape(text))
                    return false;
                continue;
            }
            if (m_line.empty()) // Otherwise a backslash joins the lines without a space.
                text += ' ';
            nextLine();
            if (m_indent <= indent || m_emptyLines > 0)
                return false;
        }
        target = std::move(text);
        nextLine();
        return true;
    }

    bool readEscape(std::string& text)
    {
        const std::size_t index = std::string_view("\"\\ nrt").find(m_line[1]);
        if (m_line.starts_with("''"))
            text += '\'';
        else if (m_line[0] == '\\' && index != npos)
            text += "\"\\ \n\r\t"[index];
        else
            return false;
        m_line.remove_prefix(2);
        // yaml-cpp trims an escaped blank at the end of a line.
        return !m_line.empty() || text.back() == '"' || text.back() == '\'';
    }

    std::string_view m_rest;
    std::string_view m_line; ///< What is left of the current line.
    std::ptrdiff_t m_indent = 0;
    std::size_t m_emptyLines = 0; ///< Before the current line.
    std::size_t m_depth = 0;
    bool m_sawOddLine = false;
    Value::Array m_items;
    Value::Object m_members;
};

/// Tabs count. Written without an early exit, so that the compiler can vectorise it.
bool hasControlCharacter(std::string_view text)
{
    unsigned char found = 0;
    for (const char letter : text)
        found |= static_cast<unsigned char>(static_cast<unsigned char>(letter) < ' ' && letter != '\n');
    return found != 0;
}

} // namespace

std::optional<Value> tryParseBlockYaml(std::string_view text)
{
    return hasControlCharacter(text) ? std::nullopt : BlockYamlParser(text).run();
}

} // namespace claimboard
