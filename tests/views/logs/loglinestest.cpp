#include "views/logs/loglines.h"
#include "base/text.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::views;
using namespace Qt::StringLiterals;

class LogLinesTest : public QObject
{
    Q_OBJECT

    static LogBatch batchAt(const QString& origin, std::initializer_list<int> seconds)
    {
        LogBatch batch{origin};
        for (const int second : seconds)
            batch.lines.append(concat("2026-01-05T09:00:0", std::to_string(second), "Z ", std::to_string(second)));
        return batch;
    }

    static QString textOf(const LogLines& log)
    {
        QStringList texts;
        for (const LogLinePtr& line : log.lines)
            texts.append(line->origin + line->text);
        return texts.join(u' ');
    }

private slots:
    void interleavesByTimeAndKeepsEachContainersOrder()
    {
        LogLines log;
        log.merge(batchAt(u"a"_s, {1, 5}));
        log.merge(batchAt(u"b"_s, {2, 7, 6}));
        log.merge(batchAt(u"a"_s, {4, 9}));
        QCOMPARE(textOf(log), u"a1 b2 a5 a4 b7 b6 a9");
        QCOMPARE(log.lines.front()->toString(true), u"2026-01-05T09:00:01.000Z [a] 1");
        QVERIFY(!log.hasDroppedAny);
    }

    void staysWithinItsLimits()
    {
        LogLines log;
        LogBatch many;
        for (std::size_t i = 0; i < LogLines::mostLines; ++i)
            many.lines.append(std::to_string(i));
        log.merge(many);
        QVERIFY(!log.hasDroppedAny);
        log.merge(batchAt({}, {1}));
        QVERIFY(log.hasDroppedAny);
        QCOMPARE(log.lines.size(), LogLines::mostLines);
        QCOMPARE(log.lines.front()->text, u"1");

        LogBatch wide;
        for (int i = 0; i < 300; ++i)
            wide.lines.append(std::string(10'000, 'x'));
        log.merge(wide);
        QCOMPARE(std::ssize(log.lines), LogLines::mostCharacters / 10'000);
    }

    void makesTextHarmless_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("shown");
        QTest::newRow("colour") << QByteArray("\x1b[1;31mred\x1b[0m") << u"red"_s;
        QTest::newRow("clearing") << QByteArray("one\x1b[2K\rtwo") << u"one␍two"_s;
        QTest::newRow("title") << QByteArray("\x1b]0;title\atext") << u"text"_s;
        QTest::newRow("unfinished") << QByteArray("\x1b]0;text") << u"␛]0;text"_s;
        QTest::newRow("reordering") << u"x%1y"_s.arg(QChar(0x202E)).toUtf8() << u"x\uFFFDy"_s;
        QTest::newRow("paragraph") << QByteArray("x\xe2\x80\xa9y") << u"x\uFFFDy"_s;
        QTest::newRow("no text") << QByteArray("x\0\xff", 3) << u"x␀\uFFFD"_s;
        QTest::newRow("markup") << QByteArray("<b>&amp;") << u"<b>&amp;"_s;
    }

    void makesTextHarmless()
    {
        QFETCH(QByteArray, bytes);
        QTEST(harmlessLogText(bytes.toStdString()), "shown");
    }
};

CLAIMBOARD_TEST(LogLinesTest)
#include "loglinestest.moc"
