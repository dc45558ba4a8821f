#pragma once

// Private to manifest/.

#include "manifest/sourcetext.h"
#include "manifest/syntax.h"

#include <string_view>

namespace claimboard {

/// The start of a node in a YAML text. Its texts last only during the call that it is passed to.
struct YamlNode {
    enum class Kind { Scalar, Alias, Sequence, Map };

    Kind kind = Kind::Scalar;
    std::size_t offset = 0;
    std::string_view anchor; ///< The one that it defines, or that an alias names.
    std::string_view tag;
    std::string_view text;
    bool isPlain = false; ///< A scalar without quotes, a tag or a block style, whose spelling decides its type.
};

/// Receives a text's nodes in order. Either function may throw an Error, which ends the parse.
class YamlListener
{
public:
    virtual ~YamlListener() = default;
    virtual void startNode(const YamlNode& node) = 0;
    virtual void endCollection() = 0;
};

/// Runs libyaml's parser, from which kubectl's descends, and rewords its errors.
Result<> parseYamlEvents(const SourceText& source, YamlListener& listener);

/// As much of the outline as can be read.
Outline outlineYaml(const SourceText& source);

} // namespace claimboard
