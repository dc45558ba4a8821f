#include "support/scriptedserver.h"
#include "support/testrunner.h"
#include "ui/shell/resourcetree.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/toast.h"
#include "ui/windowfixture.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QPushButton>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

class ShellTest : public QObject
{
    Q_OBJECT

    static QString labFile() { return testing::sourcePath(u"tests/views/data/lab.yaml"_s); }

    static QStringList tree(const testing::WindowFixture& window)
    {
        return testing::textsOf(*window.find<ui::ResourceTree>());
    }

private slots:
    void marksThePageThatShowsBeforeAnyClusterIsOpen()
    {
        testing::WindowFixture window;
        QCOMPARE(window.find<ui::ResourceTree>()->currentItem()->text(), u"Clusters"_s);
        QVERIFY(window.openFiles({labFile()}));
        QCOMPARE(window.find<ui::ResourceTree>()->currentItem()->text(), u"Overview"_s);
    }

    void aSuccessFloatsAndWaitsWhileItIsInUse()
    {
        testing::WindowFixture window;
        QVERIFY(window.openFiles({labFile()}) && window.go("pods") && window.waitForText("trainer"));
        const QRect before = window.page()->geometry();
        window.context().notify(ui::Notice{views::Tone::Good, u"Saved."_s});
        auto* toast = window.find<ui::Toast>("Saved.");
        QVERIFY(toast);
        QCoreApplication::processEvents();
        QCOMPARE(window.page()->geometry(), before);
        QVERIFY(window.go("nodes"));
        QCoreApplication::processEvents();
        const QWidget* topmost = toast->parentWidget()->childAt(toast->geometry().center());
        QVERIFY(topmost == toast || toast->isAncestorOf(topmost));

        toast->setAttribute(Qt::WA_UnderMouse);
        toast->expireAfter(std::chrono::milliseconds(1));
        QTest::qWait(30);
        QVERIFY(window.shows("Saved."));
        toast->setAttribute(Qt::WA_UnderMouse, false);
        QVERIFY(window.waitForNoText("Saved."));
    }

    void showsAnItemOnceItIsCheckedAndServed()
    {
        const QString group = u"Structured Resources (DRA)"_s;
        testing::WindowFixture window;
        cluster::Cluster* lab = window.openFiles({labFile()});
        QVERIFY(lab && tree(window).contains(u"Nodes") && !tree(window).contains(group));

        QVERIFY(window.clickItem("Menu Item Settings"));
        QVERIFY(window.clickItem(group) && window.clickItem("Nodes"));
        QVERIFY(!tree(window).contains(group));
        QVERIFY(window.click("Save"));
        QCOMPARE(tree(window).mid(4, 6).join(u", "),
                 u"Cluster Resources, Structured Resources (DRA), Resource Claims, Resource Claim Templates, "
                 "Resource Slices, Pod Scheduling Readiness"_s);
        QVERIFY(!tree(window).contains(u"Nodes"));

        window.restart();
        QVERIFY(!tree(window).contains(group));
        QVERIFY(window.openFiles({labFile()}));
        QVERIFY(tree(window).contains(group) && !tree(window).contains(u"Nodes"));
    }

    void asksBeforeDroppingChangesToTheMenu()
    {
        testing::WindowFixture window;
        QVERIFY(window.go("settings") && window.clickItem("Pods"));
        QVERIFY(!window.go("appearance") && window.click("Cancel"));
        QVERIFY(!window.go("appearance") && window.click("Discard"));
        QVERIFY(!window.settings().menuChoice(u"pods"_s));
    }

    void offersTheContextsAndTheDemo()
    {
        const testing::ScriptedServer server;
        testing::WindowFixture window(server.writeKubeconfig());
        QVERIFY(window.find<QPushButton>("Open Demo"));
        QVERIFY(server.requests.empty());
        QVERIFY(window.click("Open scripted"));
        QVERIFY(window.click("Selected cluster") && window.click("Demo"));
        QCOMPARE(window.clusters().all().size(), 2U);
        QCOMPARE(window.clusters().selected()->id(), u"demo"_s);
    }

    void leavesThePageOfAClosedCluster()
    {
        testing::WindowFixture window;
        cluster::Cluster* lab = window.openFiles({labFile()});
        QVERIFY(lab && window.go("pods/lab/trainer") && window.go("nodes/node-0"));
        window.clusters().close(lab);
        QVERIFY(window.waitForText("No cluster is open."));
        QVERIFY(window.click("Back"));
        QCOMPARE(window.route(), u"pods"_s);
    }

    void marksAClusterAndMakesItReadOnly()
    {
        testing::WindowFixture window;
        const cluster::Cluster* demo = window.openDemo();
        QVERIFY(demo && window.go("clusters") && window.click("Options of Demo"));
        QVERIFY(window.choose("Colour", "Red") && window.click("Read-only: refuse every change to this cluster"));
        QVERIFY(demo->isReadOnly());

        QVERIFY(window.go("resourceclaims"));
        QCOMPARE(window.find("Create")->accessibleDescription(), u"Demo is read-only."_s);
        QVERIFY(window.clickItem("scratch-gpu"));
        QVERIFY(!window.find("Edit")->isEnabled() && !window.find("Delete")->isEnabled());
        QVERIFY(window.find("YAML")->isEnabled());
        window.press(Qt::Key_Delete);
        QVERIFY(window.waitForText("Demo is read-only."));
        QCOMPARE(window.window().grab().toImage().pixelColor(800, 1), ui::Theme::markerColour(u"red"_s));
    }

    void savesASnapshotAndOpensItByMenu()
    {
        testing::WindowFixture window;
        const cluster::Cluster* lab = window.openFiles({labFile()});
        const QString path = window.filePath(u"saved.yaml"_s);
        QVERIFY(lab && window.click("Main menu") && window.click(u"Save Snapshot…"));
        QVERIFY(window.chooseFile(window.filePath(u"saved"_s)) && window.waitForText(u"Saved "_s + path));
        QVERIFY(!testing::readTestFile(path).contains("hunter2"));

        window.press(Qt::CTRL | Qt::Key_O);
        QVERIFY(window.chooseFile(path));
        QCOMPARE(window.clusters().all().size(), 2U);
        QVERIFY(window.clusters().selected() != lab);
        QVERIFY(window.go("resourceslices/node-0-gpus") && window.waitForText("lab/held"));
    }

    void opensADroppedFileAndSaysWhatIsWrongWithIt()
    {
        testing::WindowFixture window;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(testing::writeTestFile(window.filePath(u"torn.yaml"_s), "a: 1\nb: \"c"))});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction | Qt::MoveAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction | Qt::MoveAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&window.window(), &enter);
        QApplication::sendEvent(&window.window(), &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QVERIFY(window.waitForText("was not loaded.") && window.shows("torn.yaml:2"));
    }

    void offersToCancelLongWork()
    {
        testing::WindowFixture window;
        auto work = std::make_unique<QObject>();
        window.context().showProgress(work.get(), u"Toiling"_s, [&] { work.reset(); })(0.5);
        QVERIFY(!window.shows("Toiling"));
        QVERIFY(window.click("Cancel"));
        QVERIFY(!work && window.waitForNoText("Toiling"));
    }

    void remembersThemeAndSize()
    {
        testing::WindowFixture window;
        const auto lightness = [](QWidget& widget) { return widget.grab().toImage().pixelColor(2, 2).lightness(); };
        QVERIFY(window.go("appearance") && window.click("Light"));
        QVERIFY(lightness(window.window()) > 200);
        QVERIFY(window.click("Dark"));
        QVERIFY(lightness(window.window()) < 60);
        window.window().resize(780, 600);
        QVERIFY(window.window().close());

        ui::Theme::instance().apply(views::ThemeChoice::Light);
        ui::MainWindow next(window.catalog(), {});
        QCOMPARE(next.size(), window.window().size());
        QVERIFY(lightness(next) < 60);
    }

    void changesLanguageInPlace()
    {
        testing::WindowFixture window;
        QVERIFY(window.openFiles({labFile()}) && window.go("pods") && window.go("appearance"));
        const QPointer<ui::Page> before = window.page();
        QVERIFY(window.choose("Language", "Deutsch"));
        QVERIFY(window.waitFor(u"a new page"_s, [&] { return !before; }));
        QCOMPARE(window.settings().locale().language(), QLocale::German);
        QCOMPARE(window.route(), u"appearance"_s);
        window.settings().setLanguage(u"en"_s);
        QCoreApplication::processEvents();
        QVERIFY(window.clickItem("Pods") && window.waitForText("trainer"));
    }

    void listsItsShortcuts()
    {
        testing::WindowFixture window;
        window.press(Qt::Key_F1);
        QVERIFY(window.waitForText("Filter the list") && window.shows("Ctrl+Shift+S"));
    }
};

CLAIMBOARD_TEST(ShellTest)
#include "shelltest.moc"
