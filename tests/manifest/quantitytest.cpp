#include "manifest/quantity.h"

#include "base/text.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;

class QuantityTest : public QObject
{
    Q_OBJECT

    static Quantity quantity(std::string_view text) { return Quantity::parse(text).value(); }

private slots:
    void printsTheCanonicalSpelling_data()
    {
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<QByteArray>("canonical");
        const auto row = [](const char* written, const char* canonical) {
            QTest::newRow(written) << QByteArray(written) << QByteArray(canonical);
        };
        row("80Gi", "80Gi");
        row("81920Mi", "80Gi");
        row("1.5Gi", "1536Mi");
        row("0.5Ki", "512");
        row("1.5", "1500m");
        row("-0.25", "-250m");
        row("100000M", "100G");
        row("12e6", "12e6");
        row("1E+4", "10e3");
        row("0.1n", "1n");
        row("0Gi", "0");
        row("100Ei", "9223372036854775807");
    }

    void printsTheCanonicalSpelling()
    {
        QFETCH(QByteArray, written);
        QFETCH(QByteArray, canonical);
        QCOMPARE(Quantity::parse(written.toStdString()).value().toString(), canonical.toStdString());
    }

    void refusesWhatIsNoQuantity()
    {
        for (const char* text : {"", "40GB", "1K", "1 Gi", "1e", "1e+-2", "1.2.3", "lots"})
            QVERIFY2(!Quantity::parse(text), text);
    }

    void computesExactly()
    {
        QCOMPARE(quantity("100m") + quantity("200m"), quantity("0.3"));
        QCOMPARE((quantity("1Gi") - quantity("512Mi")).toString(), std::string("512Mi"));
        QCOMPARE(quantity("4Gi") * quantity("500m"), quantity("2Gi"));
        QCOMPARE(quantity("1e21") * quantity("500m"), quantity("5e20"));
        QCOMPARE(quantity("1001m").wholeUnits(), 2);
        QVERIFY(quantity("1Gi") > quantity("1G"));
        QVERIFY(!quantity("1e30").isInteger());
    }

    void saturatesWithItsSignAndNotation()
    {
        const Quantity largest = quantity("1e40");
        const Quantity smallest = quantity("-1e40");
        QVERIFY(largest > quantity("1e28"));
        QCOMPARE(smallest, -largest);
        QCOMPARE(largest + largest, largest);
        QCOMPARE(smallest + smallest, smallest);
        QCOMPARE(largest * smallest, smallest);
        QVERIFY((largest + smallest).isZero());
        QVERIFY((smallest + smallest).toString().ends_with("e-9"));
    }
};

CLAIMBOARD_TEST(QuantityTest)
#include "quantitytest.moc"
