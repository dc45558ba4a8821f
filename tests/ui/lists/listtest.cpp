#include "support/scriptedserver.h"
#include "support/testrunner.h"
#include "ui/lists/objecttable.h"
#include "ui/windowfixture.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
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

    /// In the first row whose name starts so.
    static QString cellText(const testing::WindowFixture& window, const QString& name, const QString& title)
    {
        const QAbstractItemModel& model = *window.find<ui::ObjectTable>()->model();
        const auto columnOf = [&](const QString& wanted) {
            int column = 0;
            while (column < model.columnCount() && model.headerData(column, Qt::Horizontal).toString() != wanted)
                ++column;
            return column;
        };
        const QModelIndexList rows = model.match(model.index(0, columnOf(u"Name"_s)), Qt::DisplayRole, name);
        return rows.isEmpty() ? u"no such row"_s : rows.front().siblingAtColumn(columnOf(title)).data().toString();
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
        QCOMPARE(titles(window),
                 u"Cluster, Namespace, Name, State, Device Class, Devices, Node, Creation Time, Actions"_s);
        QVERIFY(window.texts().contains(u"Create") && window.texts().contains(u"Edit"));

        QVERIFY(window.go("resourceslices"));
        QCOMPARE(titles(window), u"Cluster, Name, Driver, Pool, Node, Devices, Creation Time, Actions"_s);
        QVERIFY(!window.texts().contains(u"Create") && !window.texts().contains(u"Edit"));
        QVERIFY(window.clickItem("Delete", "node-0-gpus"));
        QVERIFY(window.waitForText("The driver will publish the slice again."));
    }

    void showsTheDevicesOfNodesClaimsAndPods()
    {
        testing::WindowFixture window;
        cluster::Cluster* demo = window.openDemo();
        QVERIFY(demo && window.go("nodes") && window.waitForText("NVIDIA H100 80GB HBM3"));
        QCOMPARE(cellText(window, u"h100-01"_s, u"Driver Version"_s), u"580.126.20"_s);
        QCOMPARE(cellText(window, u"edge-01"_s, u"Free"_s), u"4 of 8"_s);
        QVERIFY(window.type("Filter", "a30") && window.waitForNoText("h100-01") && window.shows("edge-01"));

        // The node itself does not change.
        const api::ObjectRef tracker{api::kind::Deployment, Atom("edge"), "tracker"};
        demo->write({.verb = cluster::Write::Verb::Delete,
                     .target = tracker,
                     .uid = demo->snapshot()->find(tracker)->uid.string()},
                    this, [](const auto&) {});
        QVERIFY(window.waitForText("5 of 8"));

        QVERIFY(window.go("pods"));
        QCOMPARE(cellText(window, u"llm-chat-"_s, u"Devices"_s), u"2"_s);
        QCOMPARE(cellText(window, u"finetune-7"_s, u"Devices"_s), u"4"_s);
        QCOMPARE(cellText(window, u"detector-"_s, u"Devices"_s), u"1"_s);
        QCOMPARE(cellText(window, u"ocr-"_s, u"Devices"_s), u"1"_s);
        QCOMPARE(cellText(window, u"licence-server-"_s, u"Devices"_s), QString());
        QVERIFY(window.go("resourceclaims"));
        QCOMPARE(cellText(window, u"llm-chat-"_s, u"Devices"_s), u"2"_s);
    }

    void aPickedNamespaceHoldsForEveryListAndForCreate()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go("pods") && window.waitForText("finetune-7"));
        QVERIFY(window.choose("Namespace to list", "serving") && window.waitForNoText("finetune-7"));
        QVERIFY(window.go("resourceclaims") && window.waitForText("llm-chat-"));
        QVERIFY(!window.shows("sweep-17-gpu"));
        QVERIFY(window.go("nodes") && window.waitForText("h100-01"));

        QVERIFY(window.go("resourceclaims") && window.click("Create") && window.click("Continue"));
        QVERIFY(window.waitForText("/ serving"));
    }

    void theFormChangesTheNamespaceAndCreateRemembersIt()
    {
        testing::WindowFixture window;
        cluster::Cluster* demo = window.openDemo();
        QVERIFY(demo && window.go("resourceclaims") && window.click("Create") && window.click("Continue"));
        QVERIFY(window.type("Name", "probe") && window.choose("Device class", "gpu.nvidia.com"));
        QVERIFY(window.choose("Namespace", "research") && window.waitForText("/ research"));
        QVERIFY(window.click("Save") && window.click("Submit"));
        QTRY_VERIFY(demo->snapshot()->find({api::kind::ResourceClaim, Atom("research"), "probe"}));

        QVERIFY(window.go("resourceclaimtemplates") && window.click("Create"));
        QCOMPARE(window.find<QComboBox>("Namespace")->currentText(), u"research"_s);
    }

    void saysOnceThatAClusterLacksPodSchedulingReadiness()
    {
        testing::ScriptedServer server;
        testing::WindowFixture window(server.writeKubeconfig());
        QVERIFY(window.openContext() && window.go("podschedulingreadinesses"));
        QVERIFY(window.waitForText("has no definition of Pod Scheduling Readiness"));
        QVERIFY(!window.shows("does not serve") && !window.shows("No open cluster serves"));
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
        QVERIFY(csv.contains(",lab,held,In use,gpu,1,node-0,2026-01-05T10:00:00Z"));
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
        QCOMPARE(titles(window), u"Cluster, Namespace, Name, State, Devices, Node, Creation Time, Actions"_s);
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
