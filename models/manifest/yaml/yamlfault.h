#pragma once

// Private to manifest/.

#include "manifest/sourcetext.h"

namespace claimboard {

/// A syntax error in libyaml's words.
struct YamlFault {
    std::string_view problem;
    std::size_t offset = 0;
    std::string_view context; ///< What it was reading. May be empty.
    std::size_t contextOffset = 0;
};

/// Names the likely slip and its place, which is often before the one where the parser stopped.
Error explainYamlFault(const SourceText& source, const YamlFault& fault);

QString droppedTagMessage(std::string_view tag);
QString unknownAliasMessage();
QString templateMessage();

} // namespace claimboard
