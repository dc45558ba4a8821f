#pragma once

#include "api/meta/object.h"

#include <QString>
#include <QStringList>

// Small pieces of text that every page words alike.

namespace claimboard::views {

dra::Time currentTime();

/// "14 min"
QString durationText(std::int64_t seconds);
/// "14 min ago", or nothing for no time.
QString ageText(dra::Time time, dra::Time now);
/// The date and time in the user's zone.
QString dateText(dra::Time time);

/// "a, b, c and 4 more"
QString shortList(const QStringList& items, qsizetype most = 3);

/// Replaces the characters that would hide or reorder text with visible stand-ins. Line breaks and tabs stay.
QString printable(QString text);

} // namespace claimboard::views
