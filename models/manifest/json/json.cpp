#include "manifest/json/json.h"

#include "base/files.h"
#include "manifest/json/jsonreader.h"
#include "manifest/json/jsonsurvey.h"

namespace claimboard {

Result<Value> parseJson(std::string_view text)
{
    if (text.size() > limits::fileBytes)
        return tooLargeError({}, limits::fileBytes);
    if (text.starts_with(utf8ByteOrderMark))
        text.remove_prefix(utf8ByteOrderMark.size());
    if (auto value = tryParseJson(text))
        return std::move(*value);

    const auto source = SourceText::decode(std::string(text), {.line = 1, .column = 1});
    if (!source)
        return source.error();
    const JsonSurvey survey = surveyJson(**source, 1);
    if (survey.fault)
        return (*source)->errorAt(survey.fault->offset, survey.fault->message, survey.fault->path);
    const std::vector<Outline>& values = survey.outline.children;
    return (*source)->errorAt(values.size() > 1 ? values[1].offset : 0, invalidJsonMessage());
}

} // namespace claimboard
