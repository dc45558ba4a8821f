#pragma once

// Private to this folder.

#include "manifest/sourcetext.h"
#include "manifest/syntax.h"

#include <string>

namespace claimboard {

/// The start of a node in a YAML text.
struct YamlNode {
    enum class Kind { Null, Scalar, Alias, Sequence, Map };

    Kind kind = Kind::Null;
    std::size_t offset = 0;
    std::size_t anchor = 0; ///< The one that it defines, or that an alias names. 0 is none.
    std::string_view tag;   ///< "?" for a plain scalar or an untagged collection, "!" for any other scalar.
    std::string_view text;
};

/// Receives a text's nodes in order. Either function may throw an Error, which ends the parse.
class YamlListener
{
public:
    virtual ~YamlListener() = default;
    virtual void startNode(const YamlNode& node) = 0;
    virtual void endCollection() = 0;
};

/// Runs yaml-cpp's parser, guarding against the inputs that it loops on or misreads, and rewording its errors.
Result<> parseYamlEvents(const SourceText& source, YamlListener& listener);

/// As much of the outline as can be read.
Outline outlineYaml(const SourceText& source);

} // namespace claimboard
