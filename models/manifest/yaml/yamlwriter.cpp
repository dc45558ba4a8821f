#include "manifest/json/json.h"
#include "manifest/quoting.h"
#include "manifest/yaml/yaml.h"
#include "manifest/yaml/yamlscalar.h"

namespace claimboard {

namespace {

constexpr std::size_t yamlIndent = 2;

/// 2026-01-05 and 1:30 are text to kubectl, but a date and a number to other readers.
bool looksLikeDateOrTime(std::string_view text)
{
    constexpr std::string_view digits = "0123456789";
    const bool startsWithYear = text.find_first_not_of(digits) == 4 && text[4] == '-';
    return startsWithYear || (text.find(':') != std::string_view::npos &&
                              text.find_first_not_of("0123456789:._+-") == std::string_view::npos);
}

bool canStayPlain(std::string_view text)
{
    const auto has = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return !text.empty() && !isYamlIndicator(text.front()) && text.front() != ' ' && text.back() != ' ' &&
           text.back() != ':' && text != "<<" && text != "=" && !text.starts_with("...") && !has(": ") && !has(" #") &&
           !has("\n") && isPrintable(text) && !looksLikeDateOrTime(text) &&
           resolvePlainScalar(text).reading == PlainScalar::Reading::Text;
}

/// Leading blanks would be taken for indentation, and editors trim trailing ones.
bool suitsBlockScalar(std::string_view text)
{
    return text.find('\n') != std::string_view::npos && text.front() != ' ' && text.front() != '\n' &&
           text.back() != ' ' && text.find(" \n") == std::string_view::npos && !text.ends_with("\n\n") &&
           isPrintable(text);
}

bool hasEntries(const Value& value)
{
    return !value.items().empty() || !value.members().empty();
}

/// Lays values out as kubectl does: a list stands at the indentation of its key.
class YamlWriter
{
public:
    std::string take() && { return std::move(m_out); }

    /// Starts where the output stands, and ends with a line break.
    void write(const Value& value, std::size_t indent)
    {
        if (!hasEntries(value))
            writeLeaf(value, std::max(indent, yamlIndent));
        for (const Value& item : value.items()) {
            m_out.append(&item == value.items().data() ? 0 : indent, ' ').append("- ");
            write(item, indent + yamlIndent);
        }
        for (const Value::Member& member : value.members()) {
            m_out.append(&member == value.members().data() ? 0 : indent, ' ');
            writeMember(member, indent);
        }
    }

private:
    void writeMember(const Value::Member& member, std::size_t indent)
    {
        const std::size_t start = m_out.size();
        writeText(member.key);
        if (m_out.size() - start > longestImplicitYamlKey)
            m_out.insert(start, "? ").append("\n").append(indent, ' ');

        const std::size_t inner = member.value.items().empty() ? indent + yamlIndent : indent;
        if (hasEntries(member.value))
            m_out.append(":\n").append(inner, ' ');
        else
            m_out.append(": ");
        write(member.value, inner);
    }

    void writeLeaf(const Value& value, std::size_t indent)
    {
        if (!value.isString())
            m_out += toJson(value);
        else if (suitsBlockScalar(value.text()))
            writeBlockScalar(value.text(), indent);
        else
            writeText(value.text());
        m_out += '\n';
    }

    void writeText(std::string_view text)
    {
        const auto has = [text](char letter) { return text.find(letter) != std::string_view::npos; };
        if (canStayPlain(text))
            m_out += text;
        else if (has('"') && !has('\'') && !has('\n') && isPrintable(text)) // CEL reads better without backslashes.
            m_out.append("'").append(text).append("'");
        else
            appendQuoted(m_out, text);
    }

    void writeBlockScalar(std::string_view text, std::size_t indent)
    {
        m_out += text.ends_with('\n') ? "|" : "|-";
        while (!text.empty()) {
            const std::string_view line = text.substr(0, text.find('\n'));
            m_out.append("\n").append(line.empty() ? 0 : indent, ' ').append(line);
            text.remove_prefix(std::min(line.size() + 1, text.size()));
        }
    }

    std::string m_out;
};

} // namespace

std::string toYaml(const Value& value)
{
    YamlWriter writer;
    writer.write(value, 0);
    return std::move(writer).take();
}

} // namespace claimboard
