#include "base/result.h"

#include <QStringList>

namespace claimboard {

QString Problem::toString() const
{
    QStringList position{place.file};
    if (place.line > 0)
        position.append(QString::number(place.line));
    if (place.line > 0 && place.column > 0)
        position.append(QString::number(place.column));
    position.removeAll(QString());

    QStringList parts{position.join(u':'), place.field, message};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(": "));
}

Error Error::badInput(QString message, Place place)
{
    return {.category = Category::BadInput, .message = std::move(message), .place = std::move(place)};
}

QString Error::toString() const
{
    QStringList lines{Problem{place, message}.toString()};
    for (const Problem& cause : causes)
        lines.append(cause.toString());
    if (!nextStep.isEmpty())
        lines.append(nextStep);
    return lines.join(u'\n');
}

} // namespace claimboard
