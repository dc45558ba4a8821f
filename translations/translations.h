#pragma once

#include <QList>
#include <QLocale>
#include <QString>

namespace claimboard {

struct AvailableLanguage {
    QString code;       ///< "en", "de" or "zh_CN"; QLocale takes it.
    QString nativeName; ///< The language's name for itself, which is never translated.
};

/// English first.
QList<AvailableLanguage> availableLanguages();

/// Makes tr() answer in the first of the locale's languages that is available, else in English, and returns its code.
/// Call it on the main thread once the application object exists, and again to switch.
QString installTranslations(const QLocale& locale);

} // namespace claimboard
