#include "base/similar.h"

#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;

class SimilarTest : public QObject
{
    Q_OBJECT

private slots:
    void findsWhatWasMeant()
    {
        const auto match = [](const char* wanted) {
            return closestMatch(wanted, {"count", "deviceClassName", "name", "names", "selectors"}).value_or("none");
        };
        QCOMPARE(match("COUNT"), "count");
        QCOMPARE(match("nmae"), "name");
        QCOMPARE(match("names"), "names");
        QCOMPARE(match("selector"), "selectors");
        QCOMPARE(match("deviceClass"), "deviceClassName");
        QCOMPARE(match("driver"), "none");
        QCOMPARE(match("a"), "none");
        QCOMPARE(match(""), "none");
    }
};

CLAIMBOARD_TEST(SimilarTest)
#include "similartest.moc"
