#include "translations/translations.h"

#include "base/phrase.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QPointer>
#include <QTranslator>

namespace claimboard {

namespace {

/// Resolves "%n device(s) (is|are) free" in any text that no catalogue translates.
class EnglishPluralTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* source, const char* /*comment*/, int count) const override
    {
        return count < 0 ? QString() : withEnglishPlurals(QString::fromUtf8(source), count);
    }
};

QString preferredLanguageCode(const QLocale& locale)
{
    const QList<AvailableLanguage> available = availableLanguages();
    for (const QString& name : locale.uiLanguages()) {
        const QLocale wanted(name);
        for (const AvailableLanguage& language : available) {
            const QLocale offered(language.code);
            if (offered.language() == wanted.language() && offered.script() == wanted.script())
                return language.code;
        }
    }
    return available.first().code;
}

void installCatalogue(const QString& name, const QString& folder, QObject* owner)
{
    auto* translator = new QTranslator(owner);
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QList<AvailableLanguage> availableLanguages()
{
    return {{QStringLiteral("en"), QStringLiteral("English")},
            {QStringLiteral("de"), QStringLiteral("Deutsch")},
            {QStringLiteral("zh_CN"), QStringLiteral("简体中文")}};
}

QString installTranslations(const QLocale& locale)
{
    // A translator removes itself when it is destroyed.
    static QPointer<QObject> owner;
    delete owner;
    owner = new QObject(QCoreApplication::instance());

    // The last to be installed is asked first.
    QCoreApplication::installTranslator(new EnglishPluralTranslator(owner));
    QString code = preferredLanguageCode(locale);
    installCatalogue(QStringLiteral("qtbase_") + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath), owner);
    installCatalogue(QStringLiteral("claimboard_") + code, QStringLiteral(":/translations"), owner);
    return code;
}

} // namespace claimboard
