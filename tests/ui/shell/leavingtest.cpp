#include "support/testrunner.h"
#include "ui/editor/editorsteps.h"
#include "ui/editor/yamleditor.h"
#include "ui/shell/navigator.h"
#include "views/drafts/draftstore.h"

#include <QApplication>
#include <QDialog>
#include <QPointer>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace claimboard::testing {

/// What may happen while the window asks whether to give up a draft. No call here waits for the answer.
class LeavingTest : public QObject
{
    Q_OBJECT

    static std::size_t storedCount() { return views::DraftStore().load().drafts.size(); }

    int openQuestions() const
    {
        return static_cast<int>(
            std::ranges::count_if(m_window->window().findChildren<QDialog*>(), &QWidget::isVisible));
    }

    std::unique_ptr<WindowFixture> m_window;
    cluster::Cluster* m_demo = nullptr;

private slots:
    void init()
    {
        m_window = std::make_unique<WindowFixture>();
        m_demo = m_window->openDemo();
        QVERIFY(m_demo && beginDraftOf(*m_window, "resourceclaims", claimText("probe")));
        QTRY_COMPARE(storedCount(), 1U);
    }

    void cleanup() { m_window.reset(); }

    /// A second start asks from the handler of a socket, which is deleted as soon as that start ends.
    void theCallerMayBeGoneBeforeTheAnswer()
    {
        auto caller = std::make_unique<QObject>();
        bool hasReturned = false;
        QTimer::singleShot(0, caller.get(), [&] {
            m_window->context().go(*views::Route::parse(u"nodes"_s));
            hasReturned = true;
        });
        QTRY_VERIFY(hasReturned);
        caller.reset();
        QVERIFY(m_window->click("Discard"));
        QCOMPARE(m_window->route(), u"nodes"_s);
        QCOMPARE(storedCount(), 0U);
    }

    void aLaterMoveTakesThePlaceOfOneThatWaits()
    {
        QVERIFY(!m_window->go("nodes") && !m_window->go("pods"));
        QCOMPARE(openQuestions(), 1);
        QVERIFY(m_window->click("Discard"));
        QCOMPARE(m_window->route(), u"pods"_s);
    }

    void theQuestionGoesWithTheDraftsCluster()
    {
        QVERIFY(!m_window->go("nodes"));
        const QPointer<ui::Page> draft = m_window->page();
        m_window->clusters().close(m_demo);
        QCOMPARE(openQuestions(), 0);
        QTRY_VERIFY(!draft);
        QCOMPARE(storedCount(), 1U);
    }

    void theQuestionGoesWithTheLanguage()
    {
        QVERIFY(!m_window->go("nodes"));
        m_window->settings().setLanguage(u"en"_s);
        QTRY_COMPARE(openQuestions(), 0);
        QCOMPARE(storedCount(), 1U);
    }

    void noDraftIsDiscardedUnlessAllMayBe()
    {
        m_window->context().showYaml(*m_demo, {api::kind::ResourceClaim, Atom("default"), "scratch-gpu"});
        QVERIFY(m_window->waitForText("name: scratch-gpu") && retype(*m_window, "kind:", "# Changed.\nkind:"));
        QTRY_COMPARE(storedCount(), 2U);
        QVERIFY(!m_window->go("nodes") && m_window->click("Discard") && m_window->click("Cancel"));
        QCOMPARE(storedCount(), 2U);
        QVERIFY(!m_window->go("nodes") && m_window->click("Discard") && m_window->click("Discard"));
        QCOMPARE(storedCount(), 0U);
    }

    void theWindowClosesOnceTheUserAgrees()
    {
        QVERIFY(!m_window->window().close() && m_window->click("Cancel"));
        QVERIFY(m_window->window().isVisible() && storedCount() == 1);
        QVERIFY(!m_window->window().close() && m_window->click("Discard"));
        QVERIFY(!m_window->window().isVisible() && storedCount() == 0);
    }

    void aClusterClosesOnceTheUserAgrees()
    {
        m_window->context().navigator().closeCluster(m_demo);
        QCOMPARE(m_window->clusters().all().size(), 1U);
        QVERIFY(m_window->click("Discard"));
        QVERIFY(m_window->clusters().all().empty());
    }

    void aButtonMayBeDeletedWhileItsMenuIsOpen_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("a tool button") << "More";
        QTest::newRow("a push button") << "Selected cluster";
    }

    /// Qt shows a button's menu in an event loop of its own, and a change of language deletes every button.
    void aButtonMayBeDeletedWhileItsMenuIsOpen()
    {
        QFETCH(QString, name);
        QVERIFY(!m_window->go("pods") && m_window->click("Discard"));
        const QPointer button = m_window->find<QAbstractButton>(name);
        QVERIFY(button);
        bool wasOpen = false;
        QTimer::singleShot(0, this, [&] {
            wasOpen = QApplication::activePopupWidget() != nullptr;
            m_window->settings().setLanguage(u"en"_s);
        });
        QTest::mousePress(button, Qt::LeftButton);
        QTRY_VERIFY(!button);
        QVERIFY(wasOpen && !QApplication::activePopupWidget());
    }
};

CLAIMBOARD_TEST(LeavingTest)

} // namespace claimboard::testing

#include "leavingtest.moc"
