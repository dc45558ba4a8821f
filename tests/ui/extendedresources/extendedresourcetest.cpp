#include "support/testrunner.h"
#include "ui/cardreading.h"

#include <QPushButton>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

class ExtendedResourceTest : public QObject
{
    Q_OBJECT

private slots:
    void aNodeShowsItsUseAndItsUsers()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go("nodes/cpu-01"));
        QVERIFY(testing::waitForRow(window, "Extended Resources",
                                    "example.com/dongle | 25% | 4 | 4 | 1 | 3 | batch/licence-server-* (1) | Change…"));
        QVERIFY(window.shows("Allocatable does not fall with use"));

        QVERIFY(window.clickItem("Change…") && window.type("Amount on each node", "1.5"));
        QVERIFY(window.shows("Give a whole number") && !window.find<QPushButton>("Apply")->isEnabled());
        QVERIFY(window.choose("Action", "Remove") && window.waitForText("Pods on cpu-01 use more than that."));
        QVERIFY(window.click("Apply"));
        QVERIFY(testing::waitForRow(window, "Extended Resources", "example.com/dongle | 100% | 0 | 0 | 1 | 0 | *"));
    }

    void addsOneToManyNodes()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.clickItem("Extended Resources") && window.click("Add to Nodes…"));
        QVERIFY(window.type("Resource", "example.com/key") && window.type("Amount on each node", "2"));
        QVERIFY(window.type("Filter nodes", "pool=a100") && window.click("Check Shown") && window.click("Apply"));
        QVERIFY(window.waitForText("Set example.com/key on 4 nodes."));
        QVERIFY(testing::waitForRow(window, "Resources", "example.com/key | 4 | 0% | 8 | 8 | 0 | 8 | Change…"));

        QVERIFY(window.clickItem("Change…", "example.com/key") && window.choose("Action", "Remove"));
        QVERIFY(window.click("Apply") && window.waitForText("Removed example.com/key from 4 nodes."));
        QTRY_VERIFY(testing::rowsOfTable(window, "Resources").filter(u"example.com/key"_s).isEmpty());
    }

    void aClassShowsWhatItBacks()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go("deviceclasses/gpu.nvidia.com"));
        QVERIFY(testing::waitForRow(window, "Extended Resource", "Name | nvidia.com/gpu"));
        QVERIFY(testing::waitForRow(window, "Extended Resource", "Nodes That Count It | l4-03"));
        // A pod here has the resource through a claim, which the node does not count.
        QVERIFY(window.go("nodes/l4-02") && window.waitForText("This node counts no extended resource."));
    }

    void aReadOnlyClusterOffersNoChange()
    {
        testing::WindowFixture window;
        cluster::Cluster* demo = window.openDemo();
        QVERIFY(demo && window.go("nodes/cpu-01"));
        demo->setReadOnly(true);
        QVERIFY(!window.find<QPushButton>("Add…")->isEnabled());
        QVERIFY(window.clickItem("Change…") && window.waitForText("is read-only.") && !window.shows("Check Shown"));
    }
};

CLAIMBOARD_TEST(ExtendedResourceTest)
#include "extendedresourcetest.moc"
