#include "support/fulldisk.h"
#include "support/scriptedserver.h"
#include "support/testrunner.h"
#include "ui/windowfixture.h"

#include <QLabel>
#include <QTest>

using namespace Qt::StringLiterals;

namespace claimboard::testing {

/// The window on settings that are damaged or cannot be saved.
class LostSettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyClusterIsReadOnlyUntilTheUserAllowsChanges()
    {
        WindowFixture window;
        window.restart([&] { writeTestFile(window.filePath(u"settings.json"_s), {}); });
        QVERIFY(window.waitForText("settings.json.damaged"));
        window.restart();
        cluster::Cluster* lab = window.openFiles({sourcePath(u"tests/views/data/lab.yaml"_s)});
        cluster::Cluster* demo = window.openDemo();
        QVERIFY(lab && demo && lab->isReadOnly() && demo->isReadOnly());

        QVERIFY(window.click("Manage Clusters") && window.click("Options of Demo"));
        QVERIFY(window.click("Read-only: refuse every change to this cluster") && window.click("Allow Changes"));
        QVERIFY(!lab->isReadOnly() && demo->isReadOnly());
        QVERIFY(window.waitForNoText("Every cluster is read-only"));
    }

    void saysWhenTheyCouldNotBeSavedAtTheStart()
    {
        WindowFixture window;
        onFullDisk([&] { window.settings().remember(u"openClusters"_s, 1); });
        const ui::MainWindow next(window.catalog(), {});
        const QList<QLabel*> labels = next.findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(labels,
                                    [](const QLabel* label) { return label->text().contains(u"cannot be written"); }));
    }
};

CLAIMBOARD_TEST(LostSettingsTest)

} // namespace claimboard::testing

#include "lostsettingstest.moc"
