#include "api/similarnames.h"

#include "base/similar.h"
#include "base/text.h"

#include <QCoreApplication>

namespace claimboard::api {

namespace {

struct SimilarNames {
    Q_DECLARE_TR_FUNCTIONS(SimilarNames)
};

} // namespace

std::vector<std::string> namesOf(const Snapshot& snapshot, GroupKind kind, Atom ns)
{
    std::vector<std::string> names;
    const Snapshot::Table& table = snapshot.table(kind);
    for (auto entry = table.lowerBound({ns, {}}); entry != table.end() && entry->first.ns == ns; ++entry)
        names.push_back(entry->first.name);
    return names;
}

std::optional<std::string> similarName(const Snapshot& snapshot, const ObjectRef& missing)
{
    return missing.name.empty() ? std::nullopt
                                : closestMatch(missing.name, namesOf(snapshot, missing.kind, missing.ns));
}

Error notFound(const Snapshot& snapshot, const ObjectRef& missing)
{
    Error error{.category = Error::Category::NotFound,
                .message = SimilarNames::tr("%1 %2 does not exist.")
                               .arg(toQString(missing.kind), toQString(missing.key().toString()))};
    if (const std::optional<std::string> meant = similarName(snapshot, missing))
        error.nextStep = SimilarNames::tr("Did you mean %1?").arg(toQString(*meant));
    return error;
}

} // namespace claimboard::api
