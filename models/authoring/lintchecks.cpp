#include "authoring/lintchecks.h"

#include "base/similar.h"
#include "base/text.h"

namespace claimboard::api::linting {

QString withSuggestion(const QString& message, std::string_view wanted, const std::vector<std::string>& candidates)
{
    const auto similar = closestMatch(wanted, candidates);
    return similar ? Lint::tr("%1 Did you mean %2?").arg(message, toQString(*similar)) : message;
}

std::vector<std::string> namesIn(const Snapshot& snapshot, GroupKind kind, Atom ns)
{
    std::vector<std::string> names;
    for (const auto& entry : snapshot.table(kind)) {
        if (entry.first.ns == ns)
            names.push_back(entry.first.name);
    }
    return names;
}

} // namespace claimboard::api::linting
