#include "views/extendedresources/extendedresources.h"
#include "support/testrunner.h"
#include "views/samples.h"
#include <QTest>

using namespace claimboard;
using namespace claimboard::testing::samples;
using namespace claimboard::views;
using namespace Qt::StringLiterals;

/// The writes that give nodes an extended resource.
class ExtendedResourcesTest : public QObject
{
    Q_OBJECT

private slots:
    void anExtendedResourceIsWrittenOnlyWhereItChanges()
    {
        const api::SnapshotPtr snapshot = builderOf(R"(
{apiVersion: v1, kind: Node, metadata: {name: has}, status: {capacity: {a.io/x: 4}, allocatable: {a.io/x: 4}}}
---
{apiVersion: v1, kind: Node, metadata: {name: lacks}}
---
{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: backer}, spec: {extendedResourceName: a.io/x}})")
                                              .build();
        ExtendedResourceEdit edit{u"a.io/x"_s, u"4"_s, {Atom("has"), Atom("lacks"), Atom("gone")}};
        QCOMPARE(edit.writes(*snapshot).size(), 1U);
        QCOMPARE(edit.writes(*snapshot)[0].target.name, "lacks");
        QVERIFY(edit.warnings(*snapshot).at(0).startsWith(u"Class backer provides"_s));
        for (const char* amount : {"", "-1", "500m", "many"}) {
            edit.amount = QLatin1String(amount);
            QVERIFY2(edit.writes(*snapshot).empty(), amount);
        }
        edit.amount.reset();
        QVERIFY(edit.writes(*snapshot).at(0).body ==
                yaml("status: {capacity: {a.io/x: null}, allocatable: {a.io/x: null}}"));
        for (const char* name : {"", "cpu", "kubernetes.io/x", "a.io/x y"}) {
            edit.name = QLatin1String(name);
            QVERIFY2(!edit.nameProblem().isEmpty(), name);
        }
    }
};

CLAIMBOARD_TEST(ExtendedResourcesTest)
#include "extendedresourcestest.moc"
