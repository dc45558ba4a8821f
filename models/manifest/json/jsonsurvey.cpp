#include "base/inputlimits.h"
#include "manifest/json/jsonreader.h"

#include <QCoreApplication>

#include <algorithm>
#include <unordered_set>

namespace claimboard {

namespace {

/// Follows the brackets and commas itself, and leaves it to simdjson to judge each scalar.
class JsonSurveyor
{
    Q_DECLARE_TR_FUNCTIONS(JsonSurveyor)

public:
    JsonSurveyor(std::string_view text, std::size_t outlineDepth)
        : m_text(text)
        , m_outlineDepth(outlineDepth)
    {
    }

    JsonSurvey run() &&
    {
        m_survey.outline.isArray = true;
        while (!m_survey.fault && skipSpace())
            walkChild(m_survey.outline, {.offset = m_at});
        return std::move(m_survey);
    }

private:
    /// Whether anything follows.
    bool skipSpace()
    {
        while (m_at < m_text.size() && isSpace(m_text[m_at]))
            ++m_at;
        return m_at < m_text.size();
    }

    static bool isSpace(char letter) { return letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r'; }

    bool accept(char mark)
    {
        if (!skipSpace() || m_text[m_at] != mark)
            return false;
        ++m_at;
        return true;
    }

    bool fail(const QString& message)
    {
        m_survey.fault = {m_at, m_at < m_text.size() ? message : tr("The JSON ends too early."), m_path};
        return false;
    }

    bool walkChild(Outline& parent, Outline child)
    {
        const bool isValid = walkValue(child);
        if (m_path.steps().size() < m_outlineDepth)
            parent.children.push_back(std::move(child));
        return isValid;
    }

    bool walkValue(Outline& node)
    {
        if (!skipSpace() || (m_text[m_at] != '{' && m_text[m_at] != '['))
            return readScalar().has_value();
        if (m_path.steps().size() >= limits::depth) {
            m_path = {};
            return fail(tooDeepMessage());
        }
        node.isArray = m_text[m_at++] == '[';
        return node.isArray ? walkItems(node) : walkMembers(node);
    }

    bool walkItems(Outline& node)
    {
        if (accept(']'))
            return true;
        std::size_t index = 0;
        do {
            skipSpace();
            m_path.push(index++);
            if (!walkChild(node, {.offset = m_at}))
                return false;
            m_path.pop();
        } while (accept(','));
        return accept(']') || fail(tr("Expected a comma or \"]\"."));
    }

    bool walkMembers(Outline& node)
    {
        if (accept('}'))
            return true;
        std::unordered_set<std::string> keys;
        do {
            if (!skipSpace() || m_text[m_at] != '"')
                return fail(tr("Expected a key in double quotes."));
            const std::size_t start = m_at;
            const std::optional<Value> key = readScalar();
            if (!key)
                return false;
            m_path.push(key->string());
            if (!keys.insert(key->string()).second) {
                m_at = start;
                return fail(repeatedKeyMessage(key->text()));
            }
            if (!accept(':'))
                return fail(tr("Expected a colon."));
            if (!walkChild(node, {.offset = start, .key = key->string()}))
                return false;
            m_path.pop();
        } while (accept(','));
        return accept('}') || fail(tr("Expected a comma or \"}\"."));
    }

    std::optional<Value> readScalar()
    {
        const bool isString = m_text.substr(m_at).starts_with('"');
        std::size_t end = m_at + 1;
        if (isString) {
            while (end < m_text.size() && m_text[end] != '"' && m_text[end] != '\n')
                end += m_text[end] == '\\' ? 2 : 1;
            ++end;
        } else {
            end = m_text.find_first_of(" \t\r\n,:[]{}\"", m_at);
        }
        end = std::min(end, m_text.size());

        std::optional<Value> value = tryParseJson(m_text.substr(m_at, end - m_at));
        if (value)
            m_at = end;
        else if (isString)
            fail(tr("This string is not closed, or holds a control character or an invalid escape."));
        else
            fail(tr("Expected a JSON value."));
        return value;
    }

    std::string_view m_text;
    std::size_t m_outlineDepth;
    std::size_t m_at = 0;
    FieldPath m_path;
    JsonSurvey m_survey;
};

} // namespace

JsonSurvey surveyJson(std::string_view text, std::size_t outlineDepth)
{
    return JsonSurveyor(text, outlineDepth).run();
}

QString invalidJsonMessage()
{
    return QCoreApplication::translate("Manifest", "Expected exactly one JSON value.");
}

} // namespace claimboard
