#include "support/scriptedserver.h"
#include "support/testrunner.h"
#include "ui/lists/objecttable.h"
#include "ui/windowfixture.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

class ListTest : public QObject
{
    Q_OBJECT

    static QString labFile() { return testing::sourcePath(u"tests/views/data/lab.yaml"_s); }

    static QString titles(const testing::WindowFixture& window)
    {
        return testing::textsOf(*window.find<ui::ObjectTable>()->horizontalHeader()).join(u", ");
    }

    static std::size_t claimCount(const cluster::Cluster* cluster)
    {
        return cluster->snapshot()->table(api::kind::ResourceClaim).size();
    }

private slots:
    void hasTheColumnsAndActionsOfItsKind()
    {
        testing::WindowFixture window;
        QVERIFY(window.openFiles({labFile()}));
        QVERIFY(window.go("resourceclaims"));
        QCOMPARE(titles(window), u"Cluster, Namespace, Name, State, Device Class, Node, Creation Time, Actions"_s);
        QVERIFY(window.texts().contains(u"Create") && window.texts().contains(u"Edit"));

        QVERIFY(window.go("resourceslices"));
        QCOMPARE(titles(window), u"Cluster, Name, Driver, Pool, Node, Devices, Creation Time, Actions"_s);
        QVERIFY(!window.texts().contains(u"Create") && !window.texts().contains(u"Edit"));
        QVERIFY(window.clickItem("Delete", "node-0-gpus"));
        QVERIFY(window.waitForText("The driver will publish the slice again."));
    }

    void spansClustersAndNamesThoseThatLackTheKind()
    {
        testing::ScriptedServer server;
        server.addClaim("remote-claim");
        testing::WindowFixture window(server.writeKubeconfig());
        QVERIFY(window.openFiles({labFile()}));
        QVERIFY(window.openContext());
        QVERIFY(window.go("resourceclaims"));
        QVERIFY(window.waitForText("remote-claim") && window.shows("spare"));
        QVERIFY(window.click("Tree"));
        QVERIFY(window.shows("scripted (1)") && window.shows("lab (3)"));
        QVERIFY(window.clickItem("lab (3)"));
        QVERIFY(!window.shows("spare"));
        QVERIFY(window.go("resourceslices"));
        QVERIFY(window.waitForText("scripted does not serve Resource Slices."));
    }

    void deletesASelectionAfterNamingClusterAndHolders()
    {
        testing::WindowFixture window;
        const cluster::Cluster* lab = window.openFiles({labFile()});
        QVERIFY(lab && window.go("resourceclaims"));
        QVERIFY(window.clickItem("Delete", "held"));
        QVERIFY(window.shows("Pod lab/trainer holds held") && window.shows(u"In cluster "_s + lab->name()));
        QVERIFY(window.click("Cancel"));

        QVERIFY(window.clickItem("Pending", "spare") && window.clickItem("Pending", "unused", Qt::ControlModifier));
        window.press(Qt::Key_Delete);
        QVERIFY(window.waitForText("Delete 2 Resource Claims?"));
        QCOMPARE(claimCount(lab), 3U);
        QVERIFY(window.click("Delete"));
        QVERIFY(window.waitForText("Deleted 2 objects") && window.waitForNoText("spare"));
        QCOMPARE(claimCount(lab), 1U);

        QVERIFY(window.clickItem("Delete", "held") && window.click("Delete"));
        QVERIFY(window.waitForText("is terminating.") && window.waitForText("Terminating"));
    }

    void copiesAndExports()
    {
        testing::WindowFixture window;
        QVERIFY(window.openFiles({labFile()}) && window.go("resourceclaims"));
        QVERIFY(window.openContextMenu("unused") && window.click("Copy"));
        QCOMPARE(QApplication::clipboard()->text(), u"unused"_s);

        QVERIFY(window.type("Filter", "team=vision"));
        QVERIFY(window.click("More") && window.click(u"Export as CSV…"));
        QVERIFY(window.chooseFile(window.filePath(u"claims.csv"_s)) && window.waitForText("Saved"));
        const QByteArray csv = testing::readTestFile(window.filePath(u"claims.csv"_s));
        QCOMPARE(csv.count('\n'), 2);
        QVERIFY(csv.contains(",lab,held,In use,gpu,node-0,2026-01-05T10:00:00Z"));
    }

    void worksByKeyboard()
    {
        testing::WindowFixture window;
        QVERIFY(window.openFiles({labFile()}) && window.go("resourceclaims"));
        window.press(Qt::CTRL | Qt::Key_F);
        QTest::keyClicks(QApplication::focusWidget(), u"spa"_s);
        window.press(Qt::Key_Down);
        window.press(Qt::Key_Return);
        QCOMPARE(window.route(), u"resourceclaims/lab/spare"_s);
        window.press(Qt::Key_Delete);
        QVERIFY(window.waitForText("Delete Resource Claim lab/spare?"));
        window.press(Qt::Key_Tab);
        window.press(Qt::Key_Return);
        QVERIFY(window.waitForText("Deleted spare"));
        QCOMPARE(window.route(), u"resourceclaims"_s);
        QVERIFY(window.waitForText("Nothing matches the filter."));
    }

    void remembersItsColumns()
    {
        testing::WindowFixture window;
        QVERIFY(window.openFiles({labFile()}) && window.go("resourceclaims"));
        QVERIFY(window.click("More") && window.click("Columns"));
        QVERIFY(window.click("Device Class"));
        window.find<ui::ObjectTable>()->horizontalHeader()->setSortIndicator(2, Qt::DescendingOrder);

        window.restart();
        QVERIFY(window.openFiles({labFile()}) && window.go("resourceclaims"));
        QCOMPARE(titles(window), u"Cluster, Namespace, Name, State, Node, Creation Time, Actions"_s);
        QCOMPARE(window.find<ui::ObjectTable>()->model()->index(0, 2).data().toString(), u"unused"_s);
    }

    void keepsFilterAndSelectionAmongTenThousandWithoutListingAgain()
    {
        testing::ScriptedServer server;
        for (int i = 0; i < 10'000; ++i)
            server.addClaim("job-" + std::to_string(i));
        const auto listings = [&] {
            return std::ranges::count_if(server.requests,
                                         [](const auto& sent) { return sent.isListOf("resourceclaims"); });
        };
        testing::WindowFixture window(server.writeKubeconfig());
        QVERIFY(window.openContext() && window.go("resourceclaims"));
        const auto listingsAtStart = listings();
        auto* table = window.find<ui::ObjectTable>();
        const auto waitForRows = [&](int count) {
            return window.waitFor(u"the rows"_s, [&] { return table->model()->rowCount() == count; });
        };
        QVERIFY(window.type("Filter", "job-777") && waitForRows(11));
        QVERIFY(window.clickItem("job-7775"));
        QCOMPARE(window.route(), u"resourceclaims/default/job-7775"_s);

        server.removeClaim("job-777");
        window.press(Qt::ALT | Qt::Key_Left);
        QVERIFY(waitForRows(10));
        QCOMPARE(window.find<QLineEdit>("Filter")->text(), u"job-777"_s);
        QCOMPARE(table->selectedObjectRows(), std::vector{5});
        QCOMPARE(table->currentIndex().data().toString(), u"job-7775"_s);
        QCOMPARE(listings(), listingsAtStart);
    }
};

CLAIMBOARD_TEST(ListTest)
#include "listtest.moc"
