#include "manifest/json/json.h"
#include "manifest/quoting.h"

#include <cmath>

namespace claimboard {

namespace {

class JsonWriter
{
public:
    explicit JsonWriter(JsonLayout layout)
        : m_isIndented(layout == JsonLayout::Indented)
    {
    }

    std::string take() && { return std::move(m_out); }

    void write(const Value& value)
    {
        if (value.isArray())
            writeEntries('[', value.items(), ']');
        else if (value.isObject())
            writeEntries('{', value.members(), '}');
        else if (value.isString())
            appendQuoted(m_out, value.text());
        else if (value.isNull() || !std::isfinite(value.toDouble()))
            m_out += "null";
        else
            writeNumberOrBool(value);
    }

private:
    void writeNumberOrBool(const Value& value)
    {
        const std::string text = value.scalarText();
        m_out += text;
        // Readers refuse an integer beyond 64 bits.
        if (!value.isInt() && std::abs(value.toDouble()) >= 0x1p63 && text.find('e') == std::string::npos)
            m_out += ".0";
    }

    void write(const Value::Member& member)
    {
        appendQuoted(m_out, member.key);
        m_out += m_isIndented ? ": " : ":";
        write(member.value);
    }

    template <typename Entry>
    void writeEntries(char open, const std::vector<Entry>& entries, char close)
    {
        m_out += open;
        ++m_depth;
        for (const Entry& entry : entries) {
            if (&entry != entries.data())
                m_out += ',';
            startLine();
            write(entry);
        }
        --m_depth;
        if (!entries.empty())
            startLine();
        m_out += close;
    }

    void startLine()
    {
        constexpr std::size_t kubectlIndent = 4;
        if (m_isIndented)
            m_out.append(1, '\n').append(m_depth * kubectlIndent, ' ');
    }

    bool m_isIndented;
    std::size_t m_depth = 0;
    std::string m_out;
};

} // namespace

std::string toJson(const Value& value, JsonLayout layout)
{
    JsonWriter writer(layout);
    writer.write(value);
    return std::move(writer).take();
}

} // namespace claimboard
