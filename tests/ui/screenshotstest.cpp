#include "support/testrunner.h"
#include "ui/windowfixture.h"

#include <QApplication>
#include <QDir>
#include <QTest>

#include <utility>

using namespace claimboard;
using namespace Qt::StringLiterals;

/// Visits the pages that the manual shows. The target `screenshots` has it save a picture of each.
class ScreenshotsTest : public QObject
{
    Q_OBJECT

    testing::WindowFixture m_window;

    bool save(const QString& name)
    {
        const QString folder = qEnvironmentVariable("CLAIMBOARD_SCREENSHOTS");
        if (folder.isEmpty())
            return true;
        if (QWidget* focused = QApplication::focusWidget())
            focused->clearFocus();
        // Nested layouts settle one turn of the event loop at a time.
        QImage picture;
        const auto isSettled = [&] {
            testing::waitForWorkers();
            const QImage before = std::exchange(picture, m_window.window().grab().toImage());
            return picture == before;
        };
        return m_window.waitFor(u"a still picture"_s, isSettled) && QDir().mkpath(folder) &&
               picture.save(folder + u'/' + name + u".png"_s);
    }

private slots:
    void initTestCase()
    {
        m_window.settings().setTheme(views::ThemeChoice::Light);
        m_window.window().resize(1360, 864); // So that the sidebar ends between two rows.
        QVERIFY(m_window.openDemo());
    }

    void overview()
    {
        QVERIFY(m_window.go("overview") && m_window.waitForText("Stuck"));
        QVERIFY(save(u"overview"_s));
    }

    void queue()
    {
        QVERIFY(m_window.go("queue") && m_window.clickItem("Queued"));
        QVERIFY(m_window.waitForText("Why research/lr-sweep waits"));
        QVERIFY(save(u"queue"_s));
    }

    void usage()
    {
        QVERIFY(m_window.go("usage") && m_window.waitForText("research/notebook"));
        QVERIFY(save(u"usage"_s));
    }

    void whatIf()
    {
        QVERIFY(m_window.go("whatif") && m_window.click("Add change") && m_window.click(u"Drain nodes…"));
        QVERIFY(m_window.choose("Nodes", "h100-03") && m_window.click("Add"));
        QVERIFY(m_window.waitForText("Cannot return"));
        QVERIFY(save(u"what-if"_s));
    }

    void plan()
    {
        QVERIFY(m_window.go("whatif") && m_window.click("Clear"));
        QVERIFY(m_window.click("Plan") && m_window.click(u"Maintenance…"));
        QVERIFY(m_window.type("Nodes", "h100-05, l4-01, l4-02") && m_window.click("Search"));
        QVERIFY(m_window.waitForText("Drain in"));
        QVERIFY(save(u"plan"_s));
    }

    void claimForm()
    {
        QVERIFY(m_window.go("resourceclaims") && m_window.click("Create"));
        QVERIFY(m_window.choose("Namespace", "research") && m_window.click("Continue"));
        QVERIFY(m_window.choose("Start from", "GPUs with an aligned NIC") && m_window.type("Name", "finetune-gpus"));
        QVERIFY(m_window.click("+ Condition") && m_window.choose("Attribute", "architecture"));
        QVERIFY(m_window.choose("Value", "Hopper"));
        QVERIFY(m_window.waitForText("architecture is Hopper") && m_window.waitForText("Fits on"));
        QVERIFY(save(u"claim-form"_s));
        m_window.context().finishTask(m_window.page());
    }

    void diagnosis()
    {
        m_window.settings().setTheme(views::ThemeChoice::Dark);
        QVERIFY(m_window.go("pods/research/finetune-7") && m_window.waitForText("Try in What-if"));
        QVERIFY(save(u"diagnosis"_s));
    }
};

CLAIMBOARD_TEST(ScreenshotsTest)
#include "screenshotstest.moc"
