#include "manifest/documents/parsedtext.h"

#include "base/inputlimits.h"
#include "manifest/json/jsonreader.h"
#include "manifest/yaml/yaml.h"
#include "manifest/yaml/yamlevents.h"
#include "manifest/yaml/yamlreader.h"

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
    const auto found = std::ranges::find(parent.children, keyOf(step), &Outline::key);
    return found != parent.children.end() ? &*found : nullptr;
}

/// YAML allows much that JSON does not: comments, a last comma, `---`. But it would read a missing comma as part of a
/// value, and it is slow to refuse a large dump that was cut short.
bool mayBeYamlDespite(const JsonFault& fault, std::string_view text)
{
    return fault.offset < text.size() && text[fault.offset] != '"' && text.size() <= limits::yamlLineBytes;
}

Result<ParsedText> parseAsYaml(const std::shared_ptr<const SourceText>& source, const ReadObserver& observer)
{
    auto documents = readYaml(*source, Aliases::Expand, observer);
    if (!documents)
        return documents.error();
    return parsedAs(Syntax::Yaml, std::move(*documents), source);
}

Result<ParsedText> parseAsJson(const std::shared_ptr<const SourceText>& source, const ReadObserver& observer)
{
    const std::string_view text = source->text();
    std::vector<RawDocument> documents;
    if (auto only = tryParseJson(text)) {
        documents.push_back({std::move(*only)});
        return parsedAs(Syntax::Json, std::move(documents), source);
    }

    const JsonSurvey survey = surveyJson(text, 1);
    if (survey.fault) {
        if (mayBeYamlDespite(*survey.fault, text)) {
            if (auto parsed = parseAsYaml(source, observer))
                return parsed;
        }
        return source->errorAt(survey.fault->offset, survey.fault->message, survey.fault->path);
    }
    const std::vector<Outline>& values = survey.outline.children;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const std::size_t start = values[index].offset;
        const std::size_t end = index + 1 < values.size() ? values[index + 1].offset : text.size();
        auto value = tryParseJson(text.substr(start, end - start));
        if (!value)
            return source->errorAt(start, invalidJsonMessage());
        documents.push_back({std::move(*value)});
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
            m_syntax == Syntax::Json ? surveyJson(m_source->text(), limits::depth + 1).outline : outlineYaml(*m_source);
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
    const std::size_t next = text.find_first_not_of(" \t\r\n[{", bracket);
    return next == std::string_view::npos || text[next] == '"';
}

ParsedText parsedAs(Syntax syntax, std::vector<RawDocument> documents, const std::shared_ptr<const SourceText>& source)
{
    return {std::move(documents), std::make_shared<const FieldLocator>(source, syntax)};
}

Result<ParsedText> parseText(std::string bytes, const QString& fileName, const ReadObserver& observer)
{
    const auto source = SourceText::decode(std::move(bytes), {.file = fileName, .line = 1, .column = 1});
    if (!source)
        return source.error();
    return startsLikeJson((*source)->text()) ? parseAsJson(*source, observer) : parseAsYaml(*source, observer);
}

Result<Value> parseYaml(std::string_view text, const QString& fileName)
{
    auto parsed = parseText(std::string(text), fileName);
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
    }
    return only;
}

} // namespace claimboard
