#include "base/terminaltext.h"

#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;

class TerminalTextTest : public QObject
{
    Q_OBJECT

private slots:
    void spellsOutControlCharacters()
    {
        QCOMPARE(forTerminal(u"a\x1b[2J\r\n\t\x9b\u202e\u00e4"), u"a\\x1b[2J\\r\\n\\t\\x9b\\u202e\u00e4");
        QCOMPARE(forTerminal(u"a\r\nb", LineBreaks::Keep), u"a\\r\nb");
    }

    void quotesCells()
    {
        QCOMPARE(csvRow({QStringLiteral("a"), QStringLiteral("b,\"c\""), QString(), QStringLiteral("d\ne")}),
                 u"a,\"b,\"\"c\"\"\",,\"d\ne\"\r\n");
    }

    void defusesFormulasButNotNumbers()
    {
        for (const QStringView text : {u"=A1", u"+A1", u"-1+2", u"@SUM(A1)", u" =A1"})
            QCOMPARE(csvCell(text), u'\'' + text.toString());
        QCOMPARE(csvCell(u"-1.5"), u"-1.5");
    }
};

CLAIMBOARD_TEST(TerminalTextTest)
#include "terminaltexttest.moc"
