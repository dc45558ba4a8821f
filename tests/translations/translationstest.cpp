#include "translations/translations.h"

#include "base/phrase.h"
#include "support/testrunner.h"

#include <QDir>
#include <QTest>
#include <QTranslator>

using namespace claimboard;

class TranslationsTest : public QObject
{
    Q_OBJECT

private slots:
    void choosesTheLanguageByLocale()
    {
        QCOMPARE(installTranslations(QLocale(u"de_AT")), u"de");
        QCOMPARE(installTranslations(QLocale(u"zh_SG")), u"zh_CN");
        QCOMPARE(installTranslations(QLocale(u"fr_FR")), u"en");
        QCOMPARE(installTranslations(QLocale::c()), u"en");
    }

    void resolvesEnglishPluralsInEveryLanguage()
    {
        for (const AvailableLanguage& language : availableLanguages()) {
            installTranslations(QLocale(language.code));
            QCOMPARE(tr("%n box(es) (is|are) here", nullptr, 1), u"1 box is here");
            QCOMPARE(tr("%n box(es) (is|are) here", nullptr, 0), u"0 boxes are here");
            QCOMPARE(tr("Left as (it|is)"), u"Left as (it|is)");
        }
    }

    void wordsAPhraseInEachLanguage()
    {
        const auto adding = [](int count) { return Phrase("Add %n node(s) like %1", "gpu-1").withCount(count); };

        installTranslations(QLocale(u"de"));
        QCOMPARE(adding(1).toString(), u"1 Node wie gpu-1 hinzufügen");
        QCOMPARE(adding(3).toString(), u"3 Nodes wie gpu-1 hinzufügen");
        QCOMPARE(adding(1).toString(Language::English), u"Add 1 node like gpu-1");

        installTranslations(QLocale(u"zh_CN"));
        QCOMPARE(adding(1).toString(), u"添加 1 个与 gpu-1 相同的节点");
        QCOMPARE(adding(3).toString(), u"添加 3 个与 gpu-1 相同的节点");
        QCOMPARE(adding(3).toString(Language::English), u"Add 3 nodes like gpu-1");
    }

    void embedsACatalogueForEachLanguage()
    {
        QStringList expected;
        for (const AvailableLanguage& language : availableLanguages().mid(1))
            expected.append(QStringLiteral("claimboard_%1.qm").arg(language.code));
        QCOMPARE(QDir(QStringLiteral(":/translations")).entryList(), expected);
    }

    void switchingReplacesTheTranslators()
    {
        installTranslations(QLocale(u"de"));
        const qsizetype count = qApp->findChildren<QTranslator*>().size();
        installTranslations(QLocale(u"de"));
        QCOMPARE(qApp->findChildren<QTranslator*>().size(), count);
    }
};

CLAIMBOARD_TEST(TranslationsTest)
#include "translationstest.moc"
