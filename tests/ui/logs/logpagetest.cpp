#include "base/text.h"
#include "support/scriptedserver.h"
#include "support/testrunner.h"
#include "ui/logs/logview.h"
#include "ui/windowfixture.h"

#include <QCheckBox>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

class LogPageTest : public QObject
{
    Q_OBJECT

    static QStringList shownLines(const testing::WindowFixture& window)
    {
        return window.find<ui::LogView>()->toPlainText().split(u'\n', Qt::SkipEmptyParts);
    }

private slots:
    void followsSearchesAndSavesAPodsLog()
    {
        testing::WindowFixture window;
        window.window().resize(1280, 680);
        QVERIFY(window.openDemo() && window.go("pods/research/ablation-0") && window.click("Logs"));
        QVERIFY(window.waitForText("INFO  batch"));
        auto* view = window.find<ui::LogView>();
        const QString last = shownLines(window).last();
        QVERIFY(window.waitFor(u"a new line"_s, [&] { return shownLines(window).last() != last; }));
        QVERIFY(view->verticalScrollBar()->value() > 0);
        QCOMPARE(view->verticalScrollBar()->value(), view->verticalScrollBar()->maximum());
        QCOMPARE(window.window().size(), QSize(1280, 680));

        window.press(Qt::Key_Up);
        QVERIFY(!window.find<QCheckBox>("Follow")->isChecked());
        window.press(Qt::CTRL | Qt::Key_F);
        QTest::keyClicks(window.window().focusWidget(), last.toUpper());
        QCOMPARE(shownLines(window), QStringList{last});

        QVERIFY(window.click("Timestamps") && window.click("Wrap"));
        QCOMPARE(view->lineWrapMode(), QPlainTextEdit::WidgetWidth);
        const QString stamped = shownLines(window).first();
        QVERIFY(QDateTime::fromString(stamped.section(u' ', 0, 0), Qt::ISODateWithMs).isValid() &&
                stamped.endsWith(last));
        window.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(window.chooseFile(window.filePath(u"saved.log"_s)) && window.waitForText("Saved"));
        QCOMPARE(testing::readTestFile(window.filePath(u"saved.log"_s)), stamped.toUtf8() + '\n');
    }

    void showsAWorkloadsPodsTogetherAsTheyCome()
    {
        testing::WindowFixture window;
        cluster::Cluster* demo = window.openDemo();
        QVERIFY(demo && window.go("deployments/batch/thumbnails") && window.click("Logs"));
        const auto origins = [&] {
            QSet<QString> names;
            for (const views::LogLinePtr& line : window.find<ui::LogView>()->lines())
                names.insert(line->origin);
            return names;
        };
        QVERIFY(window.waitFor(u"two pods"_s, [&] { return origins().size() == 2; }));
        const QString first = *origins().begin();
        demo->write(cluster::Write::evictionOf(*demo->snapshot()->find<api::Pod>(Atom("batch"), first.toStdString())),
                    this, [](const Result<cluster::Written>& /*answer*/) {});
        QVERIFY(window.waitFor(u"the replacement"_s, [&] { return origins().size() == 3; }));

        QVERIFY(window.choose("Pod", "thumbnails-"));
        QVERIFY(window.waitFor(u"one pod"_s, [&] { return origins() == QSet{QString()}; }));
    }

    void readsThePreviousRunOrSaysThatThereIsNone()
    {
        testing::WindowFixture window;
        const cluster::Cluster* demo = window.openDemo();
        QVERIFY(demo && window.go("pods/research/ablation-0") && window.click("Logs") && window.click("Previous run"));
        QVERIFY(window.waitForText("has no previous run") && shownLines(window).isEmpty());

        const api::ObjectRef crashing = demo->snapshot()->findNode(Atom("l4-04"))->pods.front()->ref();
        QVERIFY(window.go(views::Route::object(crashing).toString()) && window.click("Logs"));
        QVERIFY(window.click("Previous run") && window.waitForText("FATAL exit status 1"));
    }

    void isOneClickFromADiagnosisAndFromAFinding()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go("pods/batch/render-2") && window.clickItem("Read the Log"));
        QVERIFY(window.shows("Logs of gpu-operator/nvidia-dra-driver") && window.waitForText("GPU requires reset"));
        QVERIFY(window.go("nodes/l4-04") && window.clickItem("Read the Log"));
        QVERIFY(window.waitForText("the kernel module is not loaded"));
    }

    void offersEachContainer()
    {
        testing::WindowFixture window;
        QVERIFY(
            window.openYaml("{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: default}, spec: {nodeName: n0, "
                            "initContainers: [{name: fetch}], containers: [{name: train}]}}"));
        QVERIFY(window.go("pods/default/p") && window.click("Logs") && window.waitForText("has no logs"));
        QVERIFY(window.texts().contains(u"train") && window.choose("Container", "fetch"));
        QVERIFY(window.texts().contains(u"fetch") && window.choose("Container", "All containers"));
    }

    void theViewHoldsItsLinesThroughAnyChange()
    {
        QRandomGenerator dice(18);
        ui::LogView view;
        std::vector<views::LogLinePtr> lines;
        for (int round = 0; round < 300; ++round) {
            lines.erase(lines.begin(), lines.begin() + std::min<std::ptrdiff_t>(dice.bounded(3), std::ssize(lines)));
            for (int added = dice.bounded(4); added > 0; --added) {
                const auto line = std::make_shared<const views::LogLine>(
                    views::LogLine{.text = dice.bounded(5) == 0 ? QString() : QString::number(dice.generate())});
                lines.insert(lines.end() - std::min<std::ptrdiff_t>(dice.bounded(3), std::ssize(lines)), line);
            }
            view.setLines(lines);
            QString expected;
            for (const views::LogLinePtr& line : lines)
                expected += line->text + u'\n';
            QCOMPARE(view.toPlainText(), expected);
        }
    }
};

CLAIMBOARD_TEST(LogPageTest)
#include "logpagetest.moc"
