#include "manifest/json/jsonsurvey.h"

#include "base/inputlimits.h"
#include "manifest/json/jsonreader.h"
#include "manifest/json/jsonscanner.h"

#include <QCoreApplication>

#include <unordered_map>

namespace claimboard {

namespace {

/// JsonScanner judges the structure, and simdjson each scalar.
class JsonSurveyor
{
    Q_DECLARE_TR_FUNCTIONS(JsonSurveyor)

public:
    JsonSurveyor(const SourceText& source, std::size_t outlineDepth)
        : m_source(source)
        , m_text(source.text())
        , m_scanner(m_text)
        , m_outlineDepth(outlineDepth)
    {
    }

    JsonSurvey run() &&
    {
        m_survey.outline.isArray = true;
        while (!m_survey.fault && !m_scanner.isComplete()) {
            m_survey.warnings.emplace_back();
            visitChild(m_survey.outline, {.offset = nextOffset()});
        }
        return std::move(m_survey);
    }

private:
    struct Member {
        std::size_t keyOffset = 0;
        std::string_view valueText;
    };

    std::size_t nextOffset()
    {
        m_scanner.peek();
        return m_scanner.offset();
    }

    bool fail(std::size_t offset, const QString& message)
    {
        m_survey.fault = {offset, offset < m_text.size() ? message : tr("The JSON ends too early."), m_path};
        return false;
    }

    bool checkStructure()
    {
        switch (m_scanner.fault()) {
        case JsonScanner::Fault::None:
            return true;
        case JsonScanner::Fault::Key:
            return fail(m_scanner.offset(), tr("Expected a key in double quotes."));
        case JsonScanner::Fault::Colon:
            return fail(m_scanner.offset(), tr("Expected a colon."));
        case JsonScanner::Fault::CommaOrBrace:
            return fail(m_scanner.offset(), tr("Expected a comma or \"}\"."));
        case JsonScanner::Fault::CommaOrBracket:
            return fail(m_scanner.offset(), tr("Expected a comma or \"]\"."));
        case JsonScanner::Fault::Value:
            break;
        }
        return fail(m_scanner.offset(), tr("Expected a JSON value."));
    }

    std::optional<Value> parseScalar(std::size_t offset, std::string_view text)
    {
        std::optional<Value> value = tryParseJson(text);
        if (!value && m_text.substr(offset).starts_with('"'))
            fail(offset, tr("This string is not closed, or holds a control character or an invalid escape."));
        else if (!value)
            fail(offset, tr("Expected a JSON value."));
        return value;
    }

    bool visitChild(Outline& parent, Outline child)
    {
        const bool isValid = visitValue(child);
        if (m_path.steps().size() < m_outlineDepth)
            parent.children.push_back(std::move(child));
        return isValid;
    }

    bool visitValue(Outline& node)
    {
        const std::size_t start = nextOffset();
        node.isArray = m_scanner.enter('[');
        if (!node.isArray && !m_scanner.enter('{'))
            return parseScalar(start, m_scanner.skipValue()).has_value();
        if (m_path.steps().size() >= limits::depth) {
            m_path = {};
            return fail(start, tooDeepMessage());
        }
        return (node.isArray ? visitItems(node) : visitMembers(node)) && checkStructure();
    }

    bool visitItems(Outline& node)
    {
        for (std::size_t index = 0; m_scanner.nextItem(); ++index) {
            m_path.push(index);
            if (!visitChild(node, {.offset = nextOffset()}))
                return false;
            m_path.pop();
        }
        return true;
    }

    bool visitMembers(Outline& node)
    {
        std::unordered_map<std::string, Member> members;
        while (const std::optional<std::string_view> spelling = m_scanner.nextKey()) {
            const std::size_t keyOffset = spelling->data() - m_text.data() - 1;
            const std::optional<Value> key = parseScalar(keyOffset, m_text.substr(keyOffset, spelling->size() + 2));
            if (!key)
                return false;
            m_path.push(key->string());
            const std::size_t start = nextOffset();
            if (!visitChild(node, {.offset = keyOffset, .key = key->string()}))
                return false;

            const Member member{keyOffset, m_text.substr(start, m_scanner.offset() - start)};
            const auto [earlier, isNew] = members.try_emplace(key->string(), member);
            if (!isNew && tryParseJson(earlier->second.valueText) != tryParseJson(member.valueText))
                m_survey.warnings.back().push_back(
                    repeatedKeyWarning(m_source, m_path, earlier->second.keyOffset, keyOffset));
            earlier->second = member;
            m_path.pop();
        }
        return true;
    }

    const SourceText& m_source;
    std::string_view m_text;
    JsonScanner m_scanner;
    std::size_t m_outlineDepth;
    FieldPath m_path;
    JsonSurvey m_survey;
};

} // namespace

JsonSurvey surveyJson(const SourceText& source, std::size_t outlineDepth)
{
    return JsonSurveyor(source, outlineDepth).run();
}

QString invalidJsonMessage()
{
    return QCoreApplication::translate("Manifest", "Expected exactly one JSON value.");
}

} // namespace claimboard
