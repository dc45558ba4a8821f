#include "support/testrunner.h"
#include "views/clusters/inventorycache.h"
#include "views/whatif/changeforms.h"
#include "views/whatif/outcome.h"

#include <QTest>

using namespace claimboard;

class PastedManifestsTest : public QObject
{
    Q_OBJECT

private slots:
    void theirWarningsAreShownWithTheOutcome()
    {
        const api::SnapshotPtr snapshot = api::SnapshotBuilder().build();
        const QString pod = QStringLiteral("{apiVersion: v1, kind: Pod, spec: {containers: [{name: c, image: i}]},\n"
                                           " metadata: {name: a,\n"
                                           "  name: b, annotations: {claimboard.dev/omitted-fields: spec.hostname}}}");
        const Result<views::Changes> change =
            views::manifestForm().make({.snapshot = snapshot}, {{QStringLiteral("manifests"), pod}});
        QVERIFY(change);
        views::InventoryCache inventories;
        const QStringList warnings = views::rehearse(snapshot, *change, inventories).warnings;
        QCOMPARE(warnings.filter(u"one value on line 2 and another on line 3").size(), 1);
        QCOMPARE(warnings.filter(u"left out spec.hostname").size(), 1);
    }
};

CLAIMBOARD_TEST(PastedManifestsTest)
#include "pastedmanifeststest.moc"
