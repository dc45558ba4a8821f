#include "manifest/documents/parsedtext.h"

#include "base/inputlimits.h"
#include "base/text.h"
#include "manifest/json/jsonreader.h"
#include "manifest/json/jsonsurvey.h"
#include "manifest/yaml/yaml.h"
#include "manifest/yaml/yamlevents.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard {

namespace {

const Outline* outlineChild(const Outline& parent, const FieldPath::Step& step)
{
    if (parent.isArray) {
        const auto* index = std::get_if<std::size_t>(&step);
        return index && *index < parent.children.size() ? &parent.children[*index] : nullptr;
    }
    // Of a repeated key, the last one counts.
    const auto found = std::ranges::find(parent.children.rbegin(), parent.children.rend(), keyOf(step), &Outline::key);
    return found != parent.children.rend() ? &*found : nullptr;
}

/// YAML allows much that JSON does not: comments, a last comma, `---`. But it would read a missing comma as part of a
/// value, and it is slow to refuse a large dump that was cut short.
bool mayBeYamlDespite(const JsonFault& fault, std::string_view text)
{
    return fault.offset < text.size() && text[fault.offset] != '"' && text.size() <= limits::yamlLineBytes;
}

ParsedText parsedAs(Syntax syntax, std::vector<RawDocument> documents, const std::shared_ptr<const SourceText>& source)
{
    return {std::move(documents), std::make_shared<const FieldLocator>(source, syntax)};
}

/// Sets `fault` if the error is one of syntax.
Result<ParsedText> parseJsonValues(const std::shared_ptr<const SourceText>& source, std::optional<JsonFault>& fault)
{
    const std::string_view text = source->text();
    std::vector<RawDocument> documents;
    bool repeatsKey = false;
    if (auto only = tryParseJson(text, &repeatsKey); only && !repeatsKey) {
        documents.push_back({std::move(*only)});
        return parsedAs(Syntax::Json, std::move(documents), source);
    }

    JsonSurvey survey = surveyJson(*source, 1);
    fault = survey.fault;
    if (fault)
        return source->errorAt(fault->offset, fault->message, fault->path);
    const std::vector<Outline>& values = survey.outline.children;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const std::size_t start = values[index].offset;
        const std::size_t end = index + 1 < values.size() ? values[index + 1].offset : text.size();
        auto value = tryParseJson(text.substr(start, end - start));
        if (!value)
            return source->errorAt(start, invalidJsonMessage());
        documents.push_back({std::move(*value), std::move(survey.warnings[index])});
    }
    return parsedAs(Syntax::Json, std::move(documents), source);
}

} // namespace

FieldLocator::FieldLocator(std::shared_ptr<const SourceText> source, Syntax syntax)
    : m_source(std::move(source))
    , m_syntax(syntax)
{
}

Place FieldLocator::locate(const FieldPath& path) const
{
    std::call_once(m_outlined, [this] {
        m_outline =
            m_syntax == Syntax::Json ? surveyJson(*m_source, limits::depth + 1).outline : outlineYaml(*m_source);
    });
    const Outline* node = &m_outline;
    for (const FieldPath::Step& step : path.steps()) {
        const Outline* child = outlineChild(*node, step);
        if (!child)
            break;
        node = child;
    }
    return m_source->placeAt(node->offset);
}

bool startsLikeJson(std::string_view text)
{
    const std::size_t bracket = text.find_first_not_of(" \t\r\n");
    if (bracket == std::string_view::npos || (text[bracket] != '{' && text[bracket] != '['))
        return false;
    const std::size_t next = text.find_first_not_of(" \t\r\n[]{}", bracket);
    return next == std::string_view::npos || text[next] == '"';
}

Result<ParsedText> parseAsJson(const std::shared_ptr<const SourceText>& source)
{
    std::optional<JsonFault> fault;
    return parseJsonValues(source, fault);
}

Result<ParsedText> parseAsYaml(const std::shared_ptr<const SourceText>& source, Aliases aliases,
                               const ReadObserver& observer)
{
    auto documents = readYaml(*source, aliases, observer);
    if (!documents)
        return documents.error();
    return parsedAs(Syntax::Yaml, std::move(*documents), source);
}

Result<ParsedText> parseText(const std::shared_ptr<const SourceText>& source, const ReadObserver& observer)
{
    if (!startsLikeJson(source->text()))
        return parseAsYaml(source, Aliases::Expand, observer);
    std::optional<JsonFault> fault;
    Result<ParsedText> json = parseJsonValues(source, fault);
    if (fault && mayBeYamlDespite(*fault, source->text())) {
        if (Result<ParsedText> yaml = parseAsYaml(source, Aliases::Expand, observer))
            return yaml;
    }
    return json;
}

Result<Value> parseYaml(std::string_view text, const QString& fileName, std::vector<Problem>* repeatedKeys)
{
    const auto source = SourceText::decode(std::string(text), {.file = fileName, .line = 1, .column = 1});
    if (!source)
        return source.error();
    auto parsed = parseText(*source);
    if (!parsed)
        return parsed.error();
    Value only;
    for (std::size_t index = 0; index < parsed->documents.size(); ++index) {
        Value& value = parsed->documents[index].value;
        if (value.isNull())
            continue;
        if (!only.isNull()) {
            return Error::badInput(
                QCoreApplication::translate("Manifest", "A second document starts here, and only one is expected."),
                parsed->locator->locate(FieldPath().child(index)));
        }
        only = std::move(value);
        for (ReadWarning& warning : parsed->documents[index].warnings) {
            warning.place.field = toQString(warning.path.toString());
            if (repeatedKeys && warning.isRepeatedKey)
                repeatedKeys->push_back({warning.place, warning.message, Problem::Severity::Warning});
        }
    }
    return only;
}

} // namespace claimboard
