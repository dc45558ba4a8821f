#pragma once

#include "api/meta/object.h"

#include <QString>
#include <QStringList>

// Small pieces of text that every page words alike.

namespace claimboard::views {

api::Time currentTime();

/// "14 min"
QString durationText(std::int64_t seconds);
/// "14 min ago", or nothing for no time.
QString ageText(api::Time time, api::Time now);
/// The date and time in the user's zone.
QString dateText(api::Time time);

/// "a, b, c and 4 more"
QString shortList(const QStringList& items, qsizetype most = 3);

/// Replaces the characters that would hide or reorder text with visible stand-ins. Line breaks and tabs stay.
QString printable(QString text);

} // namespace claimboard::views
