#include "support/scriptedserver.h"
#include "support/testrunner.h"
#include "ui/editor/editorsteps.h"
#include "ui/editor/yamleditor.h"
#include "views/drafts/draftstore.h"

#include <QClipboard>
#include <QDir>

namespace claimboard::testing {

class DraftRecoveryTest : public QObject
{
    Q_OBJECT

private slots:
    void offersWhatWasBeingTyped()
    {
        WindowFixture window;
        QVERIFY(window.openDemo());
        const QString text = QStringLiteral("# Half a thought: [\n") + claimText("probe");
        QVERIFY(beginDraftOf(window, "resourceclaims", text));
        // On disk while the window is still open, as a crash needs it.
        QVERIFY(window.waitFor(QStringLiteral("the draft's file"), [] { return !stored().empty(); }));
        QCOMPARE(stored().front().text, text.toStdString());
        QTRY_VERIFY(QFile::exists(views::DraftStore().pathOf(stored().front()) + QStringLiteral(".lock")));
        QVERIFY(views::DraftStore().isOpen(stored().front()));
        const QFile::Permissions others = QFile::ReadGroup | QFile::ReadOther;
        QVERIFY(!(QFile::permissions(views::DraftStore().pathOf(stored().front())) & others));

        window.restart();
        QVERIFY(window.waitForText("A draft for Resource Claim in"));
        QVERIFY(window.click("Resume"));
        QCOMPARE(yamlEditor(window)->text(), text);
        QVERIFY(window.waitForText("Fits on"));
        QVERIFY(window.click("Submit"));
        QVERIFY(window.waitForText("Created Resource Claim default/probe"));
        QVERIFY(stored().empty());
    }

    void keepsADraftUntilItIsDiscarded()
    {
        WindowFixture window;
        QVERIFY(window.openDemo());
        QVERIFY(beginDraftOf(window, "resourceclaims", claimText("probe")));
        QVERIFY(window.waitFor(QStringLiteral("the draft's file"), [] { return !stored().empty(); }));
        QVERIFY(!window.go("pods") && window.click("Cancel"));
        QCOMPARE(yamlEditor(window)->text(), claimText("probe"));
        QCOMPARE(stored().size(), 1U);

        QVERIFY(!window.go("pods") && window.click("Discard"));
        QVERIFY(stored().empty());
    }

    void offersNoDraftThatAnotherWindowHasOpen()
    {
        WindowFixture window;
        store("sample.json", sample());
        const views::Draft draft = stored().front();
        std::unique_ptr<QLockFile> elsewhere = views::DraftStore().lock(draft);
        window.restart();
        waitForWorkers();
        QVERIFY(!window.shows("Resume"));

        elsewhere.reset();
        window.restart();
        QVERIFY(window.waitForText("Resume"));
        elsewhere = views::DraftStore().lock(draft);
        QVERIFY(window.click("Discard") && window.waitForText("Another window has opened this draft."));
        QCOMPARE(stored().size(), 1U);
    }

    void readsTheFirstFormat_data()
    {
        QTest::addColumn<bool>("wantsOld");
        QTest::newRow("finishing the replacement") << false;
        QTest::newRow("putting the old object back") << true;
    }

    void readsTheFirstFormat()
    {
        QFETCH(bool, wantsOld);
        WindowFixture window;
        store("sample.json", sample());
        window.restart();
        cluster::Cluster* demo = window.openDemo();
        QVERIFY(window.waitForText("The replacement of Resource Claim default/halfway in demo was not finished."));
        QVERIFY(window.click("Resume"));
        QVERIFY(yamlEditor(window)->text().contains(u"# Two now."));
        if (wantsOld) {
            QVERIFY(window.click("Open the Old One"));
            QVERIFY(window.click("Submit") && window.click("Discard"));
        } else {
            QVERIFY(window.click("Submit"));
            QVERIFY(window.waitForText("It no longer exists"));
            QVERIFY(window.click("Confirm"));
        }
        QVERIFY(window.waitForText("Created Resource Claim default/halfway"));
        QCOMPARE(firstCount(liveObject(*demo, {api::kind::ResourceClaim, Atom("default"), "halfway"})),
                 wantsOld ? 3 : 2);
        QVERIFY(stored().empty());
    }

    void leavesAloneWhatItCannotRead()
    {
        WindowFixture window;
        const QString newer = store("newer.json", sample().replace("\"formatVersion\": 1", "\"formatVersion\": 2"));
        const QString cut = store("cut.json", sample().left(100));
        window.restart();
        QVERIFY(window.waitForText("A newer Claimboard wrote this draft."));
        QVERIFY(window.waitForText("cut.json"));
        QVERIFY(QFile::exists(newer) && QFile::exists(cut));
    }

    void opensADraftInNoOtherCluster()
    {
        WindowFixture window;
        store("sample.json", sample().replace("\"id\": \"demo\"", "\"id\": \"context:gone\""));
        window.restart();
        QVERIFY(window.openDemo());
        QVERIFY(window.click("Resume"));
        QVERIFY(window.waitForText("a draft goes only to the cluster where it began"));
        QVERIFY(window.click("Copy Its Text"));
        QVERIFY(QApplication::clipboard()->text().contains(u"name: halfway"));
        QCOMPARE(stored().size(), 1U);
    }

    void opensADraftOnNoOtherServer()
    {
        WindowFixture window;
        store("sample.json", sample().replace("\"id\": \"demo\"", "\"id\": \"demo\", \"server\": \"old.invalid\""));
        window.restart();
        QVERIFY(window.openDemo());
        QVERIFY(window.click("Resume"));
        QVERIFY(window.waitForText("old.invalid cannot be opened"));
        QCOMPARE(stored().size(), 1U);
    }

private:
    static std::vector<views::Draft> stored() { return views::DraftStore().load().drafts; }
    static QByteArray sample() { return readTestFile(sourcePath(QStringLiteral("tests/ui/drafts/draft-v1.json"))); }

    static QString store(const char* name, const QByteArray& content)
    {
        const QDir folder(views::DraftStore::defaultFolder());
        folder.mkpath(QStringLiteral("."));
        return writeTestFile(folder.filePath(QLatin1String(name)), content);
    }
};

CLAIMBOARD_TEST(DraftRecoveryTest);

} // namespace claimboard::testing

#include "draftrecoverytest.moc"
