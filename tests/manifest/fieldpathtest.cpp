#include "manifest/fieldpath.h"

#include "manifest/literals.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

class FieldPathTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAndWritesPaths()
    {
        for (const char* text : {"", "a.b[0].c", "[1][2]", "labels[a.b/c].d", "a[x[0]y]", "a[]"})
            QCOMPARE(FieldPath::parse(text).toString(), text);
        QCOMPARE(FieldPath::parse(".a[key]"), FieldPath::parse("a.key"));
        QCOMPARE(FieldPath::parse("a[b").toString(), "a.b");
        QVERIFY(FieldPath::parse("a.b[0]").startsWith(FieldPath::parse("a.b")));
        QVERIFY(!FieldPath::parse("a").startsWith(FieldPath::parse("a.b")));
    }

    void finds()
    {
        const Value value = flow("{a: [{b: 1}], m: {'0': 2}}");
        QCOMPARE(*FieldPath::parse("a[0].b").find(value), Value(1));
        QCOMPARE(*FieldPath::parse("m[0]").find(value), Value(2));
        QVERIFY(!FieldPath::parse("a[1].b").find(value));
    }

    void setsWithoutGaps()
    {
        Value value;
        QVERIFY(FieldPath::parse("a[0].b").set(value, 1));
        QVERIFY(FieldPath::parse("a[1]").set(value, 2));
        QVERIFY(!FieldPath::parse("c.d[1]").set(value, 3));
        QCOMPARE(value, flow("{a: [{b: 1}, 2]}"));
    }

    void removes()
    {
        Value value = flow("{a: [1, 2], b: 3}");
        QVERIFY(FieldPath::parse("a[0]").remove(value));
        QVERIFY(FieldPath::parse("b").remove(value));
        QVERIFY(!FieldPath::parse("b").remove(value));
        QCOMPARE(value, flow("{a: [2]}"));
    }
};

CLAIMBOARD_TEST(FieldPathTest)
#include "fieldpathtest.moc"
