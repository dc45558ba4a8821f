#include "manifest/syntax.h"

#include "base/inputlimits.h"

#include <QCoreApplication>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace claimboard {

bool hasRepeatedKey(const Value::Object& members)
{
    constexpr std::size_t mostComparedInPairs = 24;
    if (members.size() <= mostComparedInPairs) {
        for (std::size_t later = 1; later < members.size(); ++later) {
            for (std::size_t earlier = 0; earlier < later; ++earlier) {
                if (members[earlier].key == members[later].key)
                    return true;
            }
        }
        return false;
    }
    std::unordered_set<std::string_view> seen(members.size());
    return std::ranges::any_of(members, [&](const Value::Member& member) { return !seen.insert(member.key).second; });
}

bool keepLastOfEachKey(Value::Object& members)
{
    if (!hasRepeatedKey(members))
        return false;
    Value::Object kept;
    std::unordered_map<std::string, std::size_t> indexOfKey;
    for (Value::Member& member : members) {
        const auto [entry, isNew] = indexOfKey.try_emplace(member.key, kept.size());
        (isNew ? kept.emplace_back() : kept[entry->second]) = std::move(member);
    }
    members = std::move(kept);
    return true;
}

ReadWarning repeatedKeyWarning(const SourceText& source, const FieldPath& path, std::size_t earlierOffset,
                               std::size_t laterOffset)
{
    const Place place = source.placeAt(laterOffset);
    const QString message =
        QCoreApplication::translate("Manifest", "This key has one value on line %1 and another on line %2. As in "
                                                "kubectl, the last one counts.")
            .arg(source.placeAt(earlierOffset).line)
            .arg(place.line);
    return {.path = path, .place = place, .message = message, .isRepeatedKey = true};
}

QString tooDeepMessage()
{
    return QCoreApplication::translate("Manifest", "Values are nested deeper than the limit of %1 levels.")
        .arg(limits::depth);
}

Error cancelledError()
{
    return {.category = Error::Category::Cancelled,
            .message = QCoreApplication::translate("Manifest", "Reading was cancelled.")};
}

} // namespace claimboard
