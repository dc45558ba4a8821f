#include "views/cells/wording.h"

#include "base/terminaltext.h"

#include <QCoreApplication>
#include <QDateTime>

#include <algorithm>

namespace claimboard::views {

namespace {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

} // namespace

api::Time currentTime()
{
    return QDateTime::currentSecsSinceEpoch();
}

QString durationText(std::int64_t seconds)
{
    constexpr std::int64_t minute = 60;
    constexpr std::int64_t hour = 60 * minute;
    constexpr std::int64_t day = 24 * hour;
    if (seconds < minute)
        return Wording::tr("%1 s").arg(std::max<std::int64_t>(seconds, 0));
    if (seconds < 2 * hour)
        return Wording::tr("%1 min").arg(seconds / minute);
    if (seconds < 2 * day)
        return Wording::tr("%1 h").arg(seconds / hour);
    return Wording::tr("%n day(s)", nullptr, static_cast<int>(seconds / day));
}

QString ageText(api::Time time, api::Time now)
{
    return time == 0 ? QString() : Wording::tr("%1 ago").arg(durationText(now - time));
}

QString dateText(api::Time time)
{
    if (time == 0)
        return {};
    return QDateTime::fromSecsSinceEpoch(time).toString(QStringLiteral("yyyy-MM-dd HH:mm:ss t"));
}

QString shortList(const QStringList& items, qsizetype most)
{
    const QString first = items.mid(0, most).join(QStringLiteral(", "));
    if (items.size() <= most)
        return first;
    return Wording::tr("%1 and %n more", nullptr, static_cast<int>(items.size() - most)).arg(first);
}

QString printable(QString text)
{
    constexpr char16_t firstControlPicture = 0x2400;
    for (QChar& character : text) {
        const char16_t unit = character.unicode();
        if (unit < u' ' && unit != u'\n' && unit != u'\t')
            character = QChar(firstControlPicture + unit);
        else if (unit > u'~' && steersTerminal(unit))
            character = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace claimboard::views
