#pragma once

// Private to manifest/.

#include "manifest/sourcetext.h"
#include "manifest/syntax.h"

namespace claimboard {

struct JsonFault {
    std::size_t offset = 0;
    QString message;
    FieldPath path;
};

/// Where things are in a run of JSON values. Finding that out is many times slower than parsing.
struct JsonSurvey {
    Outline outline;
    std::vector<std::vector<ReadWarning>> warnings; ///< For each value of the run.
    std::optional<JsonFault> fault;                 ///< The first. The survey ends there.
};

/// The outline goes `outlineDepth` levels down, where 1 is the documents alone.
JsonSurvey surveyJson(const SourceText& source, std::size_t outlineDepth);

QString invalidJsonMessage();

} // namespace claimboard
