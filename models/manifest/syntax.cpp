#include "manifest/syntax.h"

#include "base/inputlimits.h"
#include "base/text.h"

#include <QCoreApplication>

#include <unordered_set>

namespace claimboard {

std::optional<std::size_t> findRepeatedKey(const Value::Object& members)
{
    constexpr std::size_t mostComparedInPairs = 24;
    if (members.size() <= mostComparedInPairs) {
        for (std::size_t later = 1; later < members.size(); ++later) {
            for (std::size_t earlier = 0; earlier < later; ++earlier) {
                if (members[earlier].key == members[later].key)
                    return later;
            }
        }
        return std::nullopt;
    }
    std::unordered_set<std::string_view> seen(members.size());
    for (std::size_t index = 0; index < members.size(); ++index) {
        if (!seen.insert(members[index].key).second)
            return index;
    }
    return std::nullopt;
}

QString repeatedKeyMessage(std::string_view key)
{
    return QCoreApplication::translate("Manifest", "The key \"%1\" appears twice.").arg(toQString(key));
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
