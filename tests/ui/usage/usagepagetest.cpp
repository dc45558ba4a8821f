#include "base/files.h"
#include "support/testrunner.h"
#include "ui/cardreading.h"
#include "ui/devicemap/devicemap.h"
#include "ui/usage/chart.h"
#include "ui/windowfixture.h"
#include "views/usage/usagestore.h"

#include <QTest>

#include <algorithm>

using namespace claimboard;

class UsagePageTest : public QObject
{
    Q_OBJECT

private slots:
    void comparesHeldWithUsedAndExportsIt()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.clickItem("Usage") && window.waitForText("made up"));
        QVERIFY(testing::waitForRow(window, "By namespace", "research | *%*"));
        QVERIFY(testing::waitForRow(window, "Held and idle", "research/notebook* | *ago | *ago"));
        const QString path = window.filePath(QStringLiteral("usage.csv"));
        QVERIFY(window.click("Export as CSV") && window.chooseFile(path) && window.waitForText("Saved"));
        QVERIFY(readFile(path)->find("\nnamespace,research,") != std::string::npos);
    }

    void aSnapshotSaysThatItHasNoMetrics()
    {
        testing::WindowFixture window;
        QVERIFY(window.openFiles({testing::sourcePath(QStringLiteral("tests/cluster/usage/gpulab.yaml"))}));
        QVERIFY(window.clickItem("Usage") && window.waitForText("A snapshot has no metrics."));
        QVERIFY(window.waitForText("5 held devices have no data."));
        QVERIFY(testing::waitForRow(window, "By namespace", "lab | * | No data"));
    }

    void theOverviewShowsWhatIsIdle()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.waitForText("XID error") && window.choose("Colour", "Colour by use"));
        const auto hasIdleCell = [](const views::MapRow& row) {
            return std::ranges::count(row.cells, views::MapCell::Look::Idle, &views::MapCell::look) > 0;
        };
        const auto* map = window.find<ui::DeviceMap>("Device map");
        QVERIFY(window.waitFor(QStringLiteral("an idle cell"),
                               [&] { return std::ranges::any_of(map->rows(), hasIdleCell); }));
        QVERIFY(window.click("Show more") && window.waitForText("done no work for"));
    }

    void aChartIsReadByKeyboard()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go("nodes/h100-01"));
        auto* chart = window.find<ui::Chart>("Use");
        QVERIFY(chart && window.find<ui::Chart>("Memory"));
        QVERIFY2(chart->accessibleDescription().contains(u"Between"), qPrintable(chart->accessibleDescription()));
        const QString last = chart->readout();
        QTest::keyClick(chart, Qt::Key_Left);
        QVERIFY(chart->readout() != last && chart->readout().contains(u'%'));
        QCOMPARE(chart->accessibleDescription(), chart->readout());
    }

    void exportersShowIdlenessAndNewErrorsOverTime()
    {
        const auto after = [](const cluster::Reading& earlier, api::Time time) {
            std::vector<cluster::Reading> readings{{.use = 0, .seenAt = time, .quietSince = time, .xid = 48}};
            views::carryOver({earlier}, readings);
            return readings.front();
        };
        QCOMPARE(after({.use = 0, .seenAt = 100, .quietSince = 40}, 130).quietSince, 40);
        QCOMPARE(after({.use = 1, .seenAt = 100, .quietSince = 40}, 130).quietSince, 130);
        QCOMPARE(after({.use = 0, .seenAt = 100, .quietSince = 40}, 9000).quietSince, 9000);
        QVERIFY(after({.xid = 13}, 130).isXidNew);
        QVERIFY(!after({.xid = 48}, 130).isXidNew);
    }
};

CLAIMBOARD_TEST(UsagePageTest)

#include "usagepagetest.moc"
