#include "views/clusters/clustercatalog.h"

#include "support/scriptedserver.h"
#include "support/testrunner.h"
#include "views/clusters/clusterset.h"
#include "views/settings/settings.h"

#include <QTemporaryDir>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

class ClusterCatalogTest : public QObject
{
    Q_OBJECT

    /// One run of the program.
    struct Start {
        Start(const QTemporaryDir& folder, const QString& kubeconfig = {})
            : settings(folder.filePath(u"settings.json"_s))
            , catalog(settings, clusters, kubeconfig)
        {
            catalog.restore();
        }

        QStringList openIds() const
        {
            QStringList ids;
            for (const cluster::Cluster* open : clusters.all())
                ids.append(open->id());
            return ids;
        }

        views::Settings settings;
        views::ClusterSet clusters{settings};
        views::ClusterCatalog catalog;
    };

private slots:
    void opensTheDemoWithoutAKubeconfig()
    {
        const QTemporaryDir folder;
        const Start start(folder);
        QCOMPARE(start.openIds(), QStringList{u"demo"_s});
        QCOMPARE(start.settings.menuChoice(u"resourceclaims"_s), std::optional(true));
    }

    void offersContextsAndOpensNoneUnasked()
    {
        const QTemporaryDir folder;
        const testing::ScriptedServer server;
        const Start start(folder, server.writeKubeconfig());
        QVERIFY(start.openIds().isEmpty());
        const std::vector<views::ClusterEntry> entries = start.catalog.entries();
        QCOMPARE(entries.size(), 2U);
        QCOMPARE(entries[0].origin, server.url());
        QCOMPARE(entries[1].id, u"demo"_s);
    }

    void reopensWhatWasOpenAndStillExists()
    {
        const QTemporaryDir folder;
        const testing::ScriptedServer server;
        const QString kubeconfig = server.writeKubeconfig();
        const QString file =
            testing::writeTestFile(folder.filePath(u"a.yaml"_s), "{apiVersion: v1, kind: Node, metadata: {name: a}}");
        {
            Start first(folder, kubeconfig);
            first.catalog.openFiles({file});
            first.catalog.open(u"context:scripted"_s);
            first.catalog.open(u"demo"_s);
            first.catalog.open(u"context:scripted"_s);
            first.settings.setCluster(u"context:scripted"_s, {.isReadOnly = true});
        }
        QVERIFY(QFile::remove(file));
        const Start second(folder, kubeconfig);
        QCOMPARE(second.openIds(), (QStringList{u"context:scripted"_s, u"demo"_s}));
        QCOMPARE(second.clusters.selected()->id(), u"context:scripted"_s);
        QVERIFY(second.clusters.selected()->isReadOnly());
    }
};

CLAIMBOARD_TEST(ClusterCatalogTest)
#include "clustercatalogtest.moc"
