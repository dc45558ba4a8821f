#include "api/ownership.h"
#include "base/text.h"
#include "support/testrunner.h"
#include "translations/translations.h"
#include "ui/actions/actioncommands.h"
#include "ui/actions/actiondialog.h"
#include "ui/cardreading.h"
#include "ui/shell/navigator.h"
#include "ui/windowfixture.h"
#include "views/actions/nodedrain.h"

#include <QMenu>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

/// The actions in the demo and on a snapshot.
class ActionsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<testing::WindowFixture> m_window;
    cluster::Cluster* m_demo = nullptr;

    bool isCordoned(const char* node) const { return m_demo->snapshot()->find<api::Node>({}, node)->isCordoned; }
    const api::Pod* pod(const char* ns, const char* name) const
    {
        return m_demo->snapshot()->find<api::Pod>(Atom(ns), name);
    }
    /// Presses a page's button, and waits for the dialog.
    bool ask(const char* route, const char* command) const
    {
        return m_window->go(route) && m_window->click(command) && m_window->find<ui::ActionDialog>();
    }
    bool tabTo(const QString& text) const
    {
        for (int presses = 0; presses < 60; ++presses) {
            const QWidget* focused = m_window->topmost()->focusWidget();
            if (focused && testing::textsOf(*focused) == QStringList{text})
                return true;
            m_window->press(Qt::Key_Tab);
        }
        return false;
    }

private slots:
    void init()
    {
        m_window = std::make_unique<testing::WindowFixture>();
        m_window->window().resize(1280, 680);
        m_demo = m_window->openDemo();
        QVERIFY(m_demo);
    }
    void cleanup() { m_window.reset(); }

    void cordonsAndUncordonsByKeyboard()
    {
        QVERIFY(m_window->go("nodes/l4-01"));
        for (const QString& command : {u"Cordon"_s, u"Uncordon"_s}) {
            QVERIFY(m_window->find(command) && tabTo(command));
            m_window->press(Qt::Key_Space);
            QVERIFY(m_window->waitForText("No pod is evicted.") && m_window->shows("In cluster Demo") &&
                    tabTo(command));
            m_window->press(Qt::Key_Return);
            QTRY_COMPARE(isCordoned("l4-01"), command == u"Cordon");
        }
    }

    void drainsFromTheMapAsPredicted()
    {
        QVERIFY(m_window->type("Filter by node, model or namespace", "h100-04") && m_window->waitForText("1 node"));
        QVERIFY(m_window->openContextMenu("gpu-0: Held, namespace research") && m_window->click("Drain"));
        QVERIFY(testing::waitForRow(*m_window, "Evicted pods", "research/finetune-*"));
        const QStringList predicted = testing::rowsOfTable(*m_window, "Evicted pods");
        QVERIFY(!isCordoned("h100-04") && m_window->click("Drain"));

        QVERIFY(m_window->waitForText("The node is drained") && isCordoned("h100-04"));
        QVERIFY(views::podsToDrain(*m_demo->snapshot(), Atom("h100-04")).empty());
        QVERIFY(!m_demo->snapshot()->findNode(Atom("h100-04"))->pods.empty());
        const QStringList rows = testing::rowsOfTable(*m_window, "Drain");
        QCOMPARE(rows.size(), predicted.size());
        QCOMPARE(rows.filter(u"replacement waits"_s).size(), predicted.filter(u"Cannot return"_s).size());
    }

    void aBudgetHoldsADrainUpUntilItIsCancelled()
    {
        // A replica that finds no room uses the budget up.
        QVERIFY(ask("deployments/serving/llm-chat", "Scale") && m_window->type("Replicas", "12"));
        QVERIFY(m_window->waitForText("of 12") && m_window->click("Scale") && m_window->waitForText("Scaled"));
        QVERIFY(ask("nodes/h100-04", "Drain") && m_window->waitForText("2 pods cannot be evicted"));
        QVERIFY(m_window->click("Drain"));
        QVERIFY(testing::waitForRow(*m_window, "Drain", "serving/llm-chat-* | Held up | Disruption budget llm-chat*"));
        QVERIFY(m_window->go("pods") && m_window->waitForText("Draining h100-04") && m_window->click("Cancel"));
        QVERIFY(m_window->waitForText("h100-04 in Demo is not drained.") && m_window->go("nodes/h100-04"));
        QVERIFY(testing::waitForRow(*m_window, "Drain", "serving/llm-chat-* | Not evicted | *"));
        QVERIFY(isCordoned("h100-04"));

        const api::ObjectRef guarded = views::podsToDrain(*m_demo->snapshot(), Atom("h100-04")).back()->ref();
        ui::offerAction(m_window->context(), *m_demo, {views::Action::Verb::Evict, guarded});
        QVERIFY(m_window->waitForText("The eviction would be refused."));
    }

    void aDrainIsNotBrokenOffWithoutAWord()
    {
        QVERIFY(ask("deployments/serving/llm-chat", "Scale") && m_window->type("Replicas", "12"));
        QVERIFY(m_window->waitForText("of 12") && m_window->click("Scale") && m_window->waitForText("Scaled"));
        QVERIFY(ask("nodes/h100-04", "Drain") && m_window->click("Drain") && m_window->waitForText("Held up"));

        m_window->context().navigator().closeCluster(m_demo);
        QVERIFY(m_window->waitForText("Stop draining h100-04?") && m_window->click("Cancel"));
        const QPointer<ui::Context> before = &m_window->context();
        m_window->settings().setLanguage(u"en"_s);
        QTRY_VERIFY(!before);
        QVERIFY(m_window->waitForText("Draining h100-04"));
        QVERIFY(!m_window->window().close() && m_window->waitForText("Stop draining h100-04?"));
        QCOMPARE(views::NodeDrain::runningIn(*m_demo).size(), 1U);
        QVERIFY(m_window->click("Stop and Close"));
        QTRY_VERIFY(!m_window->window().isVisible());
    }

    void aPodWithoutAControllerNeedsConsent()
    {
        QVERIFY(ask("nodes/l4-02", "Drain") && m_window->waitForText("No controller would recreate it."));
        QVERIFY(!m_window->find("Drain")->isEnabled());
        QVERIFY(m_window->click("Accept losing the work of 2 pods with emptyDir data or no controller"));
        QVERIFY(m_window->click("Drain") && m_window->waitForText("The node is drained"));
        QVERIFY(!pod("batch", "debug-shell"));
    }

    void aDrainLeavesThePodsThatWereNotAgreedTo()
    {
        const Value node = Value::object();
        const auto* drain = new views::NodeDrain(
            *m_demo, views::writeFor({views::Action::Verb::Drain, {api::kind::Node, {}, "l4-02"}}, node, 0), {});
        QTRY_COMPARE(drain->state(), views::NodeDrain::State::Incomplete);
        QCOMPARE(drain->summary(), u"The node still has batch/debug-shell, research/dashboard."_s);
    }

    void aFixEvictsThePodThatIsInTheWay()
    {
        m_demo = m_window->openYaml(R"(
{apiVersion: v1, kind: Node, metadata: {name: n0}, status: {allocatable: {cpu: "4", pods: "9"}}}
---
{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu}, spec: {}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: s},
 spec: {driver: d.io, nodeName: n0, pool: {name: p, generation: 1, resourceSliceCount: 1}, devices: [{name: g}]}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: held, namespace: default},
 spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu}}]}},
 status: {allocation: {devices: {results: [{request: r, driver: d.io, pool: p, device: g}]}},
          reservedFor: [{resource: pods, name: old, uid: u1}]}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: wanted, namespace: default},
 spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu}}]}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: old, namespace: default, uid: u1}, status: {phase: Running},
 spec: {nodeName: n0, resourceClaims: [{name: e, resourceClaimName: held}], containers: [{name: c, image: i}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: new, namespace: default, uid: u2}, status: {phase: Pending},
 spec: {resourceClaims: [{name: e, resourceClaimName: wanted}], containers: [{name: c, image: i}]}})");
        QVERIFY(m_demo && m_window->go("pods/default/new") && m_window->clickItem("Evict It"));
        QVERIFY(testing::waitForRow(*m_window, "Waiting pods that start", "default/new | n0"));
        QVERIFY(m_window->click("Accept losing the work of 1 pod with emptyDir data or no controller"));
        QVERIFY(!m_window->shows("kubectl") && m_window->click("Evict"));
        QTRY_COMPARE(pod("default", "new")->spec.nodeName, Atom("n0"));
    }

    void aFixStopsTheIdleHolder()
    {
        const char* const fix = "Stop StatefulSet research/ablation, whose devices are idle";
        QVERIFY(m_window->go("pods/research/finetune-7") && m_window->clickItem("Apply", fix));
        QVERIFY(m_window->waitForText("6 pods end.") && m_window->click("Scale"));
        QTRY_VERIFY_WITH_TIMEOUT(pod("research", "finetune-7")->isBound(), 60'000);
    }

    void aFixThatEndsAJobSuspendsIt()
    {
        const api::SnapshotPtr snapshot = m_demo->snapshot();
        const auto actionFor = [&](const api::ObjectRef& ref) {
            return views::actionOf({.changes = {engine::Remove{ref}, engine::Retry{}}}, *snapshot);
        };
        QCOMPARE(actionFor({api::kind::JobSet, Atom("research"), "protein-folding"}).value().verb,
                 views::Action::Verb::Suspend);
        QVERIFY(!actionFor({api::kind::Deployment, Atom("serving"), "llm-chat"}));
    }

    void evictsTheDriversPod()
    {
        const api::PodPtr driver = m_demo->snapshot()->findNode(Atom("l4-04"))->pods.front();
        QVERIFY(api::staysWithNode(*driver));
        ui::offerAction(m_window->context(), *m_demo, {views::Action::Verb::Evict, driver->ref()});
        QVERIFY(testing::waitForRow(*m_window, "Evicted pods", "* | Returns to l4-04") && m_window->click("Evict"));
        QTRY_VERIFY(!m_demo->snapshot()->find(driver->ref()));
    }

    void restartsThePodsOnAnOldSpec()
    {
        const char* const source = "resourceclaimtemplates/serving/mig-medium";
        QVERIFY(m_window->go(source) && m_window->click("Edit") && m_window->type("Count", "2"));
        QVERIFY(m_window->click("Save") && m_window->click("Submit") && m_window->click("Confirm") &&
                m_window->click("Replace"));
        QVERIFY(m_window->waitForText("Pods on the Old Spec") && m_window->clickItem("Restart"));
        QVERIFY(m_window->waitForText("Restart Deployment serving/image-tagger?") && m_window->click("Restart"));
        QVERIFY(m_window->waitForNoText("Pods on the Old Spec"));
    }

    void suspendsAndResumesAJob()
    {
        m_demo = m_window->openYaml(R"(
{apiVersion: v1, kind: Node, metadata: {name: n0}, status: {allocatable: {cpu: "4", pods: "9"}}}
---
{apiVersion: batch/v1, kind: Job, metadata: {name: j, namespace: default},
 spec: {suspend: true, parallelism: 2, template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}}})");
        QVERIFY(m_demo);
        const api::ObjectRef job{api::kind::Job, Atom("default"), "j"};
        ui::offerAction(m_window->context(), *m_demo, {views::Action::Verb::Resume, job});
        QVERIFY(m_window->find<ui::ActionDialog>() && m_window->click("Resume"));
        QTRY_COMPARE(api::podsOf(job, *m_demo->snapshot()).size(), 2U);
        ui::offerAction(m_window->context(), *m_demo, {views::Action::Verb::Suspend, job});
        QVERIFY(m_window->waitForText("2 pods end.") && m_window->click("Suspend"));
        QTRY_VERIFY(api::podsOf(job, *m_demo->snapshot()).empty());
    }

    void readOnlyModeStopsEveryWayIn()
    {
        QVERIFY(ask("nodes/l4-01", "Cordon") && m_window->waitForText("No pod is evicted."));
        m_demo->setReadOnly(true);
        QVERIFY(!m_window->find("Cordon")->isEnabled() && m_window->shows("Demo is read-only."));
        QVERIFY(m_window->click("Cancel") && m_window->go("deployments/serving/llm-chat"));
        QVERIFY(!m_window->find("Scale")->isEnabled() && !m_window->find("Restart")->isEnabled());
        QVERIFY(m_window->find("Logs")->isEnabled());

        QMenu menu;
        ui::addActionsOnMap(menu, m_window->context(), *m_demo, Atom("h100-02"),
                            {Atom("gpu.nvidia.com"), Atom("h100-02"), Atom("gpu-3")});
        QStringList disabled;
        for (const QAction* action : menu.findChildren<QAction*>()) {
            if (!action->isEnabled())
                disabled.append(action->text());
        }
        disabled.sort();
        QCOMPARE(disabled.join(u' '), u"Cordon Drain Evict Restart Scale"_s);
    }

    void closingTheClusterClosesTheQuestion()
    {
        QVERIFY(ask("nodes/h100-04", "Drain"));
        m_window->clusters().close(m_demo);
        QTRY_VERIFY(!m_window->window().findChild<ui::ActionDialog*>());
    }

    void everyConfirmationFitsASmallScreen()
    {
        using enum views::Action::Verb;
        const api::ObjectRef chat{api::kind::Deployment, Atom("serving"), "llm-chat"};
        const auto inEnglishAgain = qScopeGuard([] { installTranslations(QLocale::c()); });
        for (const AvailableLanguage& language : availableLanguages()) {
            installTranslations(QLocale(language.code));
            for (const views::Action& action :
                 {views::Action{Drain, {api::kind::Node, {}, "l4-02"}}, {Scale, chat, 9}, {Restart, chat}}) {
                ui::offerAction(m_window->context(), *m_demo, action);
                auto* dialog = m_window->find<ui::ActionDialog>();
                QVERIFY(dialog);
                testing::waitForWorkers();
                QVERIFY(QRect(0, 0, 1280, 680).contains(dialog->rect()));
                QCOMPARE(dialog->findChild<QScrollArea*>()->horizontalScrollBar()->maximum(), 0);
                dialog->reject();
            }
        }
    }
};

CLAIMBOARD_TEST(ActionsTest)
#include "actionstest.moc"
