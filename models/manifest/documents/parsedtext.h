#pragma once

// Private to this folder.

#include "manifest/sourcetext.h"
#include "manifest/syntax.h"
#include "manifest/yaml/yamlreader.h"

namespace claimboard {

/// Finds the fields of a text's documents. It parses the text again when first asked, so that reading pays nothing
/// for it. Thread-safe.
class FieldLocator
{
public:
    FieldLocator(std::shared_ptr<const SourceText> source, Syntax syntax);

    /// `path` starts with the index of a document. The place is that of the nearest ancestor that the text has.
    Place locate(const FieldPath& path) const;

private:
    std::shared_ptr<const SourceText> m_source;
    Syntax m_syntax;
    mutable std::once_flag m_outlined;
    mutable Outline m_outline;
};

struct ParsedText {
    std::vector<RawDocument> documents;
    std::shared_ptr<const FieldLocator> locator;
};

/// Brackets and then a quote. YAML's flow style starts with a bracket too, but seldom quotes its keys.
bool startsLikeJson(std::string_view text);

Result<ParsedText> parseAsJson(const std::shared_ptr<const SourceText>& source);
Result<ParsedText> parseAsYaml(const std::shared_ptr<const SourceText>& source, Aliases aliases,
                               const ReadObserver& observer);
/// Reads a text as JSON, or else as YAML.
Result<ParsedText> parseText(const std::shared_ptr<const SourceText>& source, const ReadObserver& observer = {});

} // namespace claimboard
