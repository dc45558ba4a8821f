#pragma once

// Private to this folder.

#include "manifest/sourcetext.h"
#include "manifest/syntax.h"

namespace claimboard {

/// One JSON value by way of simdjson, which is quick but cannot say where a text is wrong.
std::optional<Value> tryParseJson(std::string_view text);

struct JsonFault {
    std::size_t offset = 0;
    QString message;
    FieldPath path;
};

/// What a slow walk finds in a run of JSON values.
struct JsonSurvey {
    Outline outline;
    std::optional<JsonFault> fault; ///< The first. The outline ends there.
};

/// The outline goes `outlineDepth` levels down, where 1 is the documents alone.
JsonSurvey surveyJson(std::string_view text, std::size_t outlineDepth);

QString invalidJsonMessage();

} // namespace claimboard
