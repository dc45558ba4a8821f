#include "support/testrunner.h"
#include "ui/shell/registry.h"
#include "ui/windowfixture.h"

#include <QComboBox>
#include <QTest>

using namespace claimboard;

/// The ways from a claim into a workload, and back, in the real window.
class IntoWorkloadsTest : public QObject
{
    Q_OBJECT

private:
    bool act(const char* route, const char* action) { return m_window->go(route) && m_window->click(action); }

    template <typename T>
    const T* find(const char* name, api::GroupKind kind = T::staticKind()) const
    {
        return api::objectAs<T>(m_cluster->snapshot()->find({kind, Atom("default"), name}).get());
    }

    std::unique_ptr<testing::WindowFixture> m_window;
    cluster::Cluster* m_cluster = nullptr;

private slots:
    void init()
    {
        m_window = std::make_unique<testing::WindowFixture>();
        m_cluster = m_window->openFiles({testing::sourcePath(QStringLiteral("tests/ui/forms/hardware.yaml")),
                                         testing::sourcePath(QStringLiteral("tests/ui/forms/workloads.yaml"))});
        QVERIFY(m_cluster);
    }

    void cleanup() { m_window.reset(); }

    void makesAPodThatUsesATemplate()
    {
        QVERIFY(act("resourceclaimtemplates/default/one-gpu", "Use in a Workload"));
        QVERIFY(m_window->type("Name", "probe") && m_window->type("Image", "probe:1") && m_window->click("Continue"));
        QVERIFY(m_window->waitForText("resourceClaimTemplateName: one-gpu") && m_window->waitForText("Fits on 2"));
        QVERIFY(m_window->click("Submit"));
        QTRY_VERIFY(find<api::Pod>("probe") && find<api::Pod>("probe")->isBound());
        QCOMPARE(find<api::Pod>("probe")->claimNames().size(), 1U);
    }

    void givesATemplateToAContainerOfAWorkload()
    {
        QVERIFY(act("resourceclaimtemplates/default/one-gpu", "Use in a Workload"));
        QVERIFY(m_window->choose("Workload", "Deployment default/web"));
        QVERIFY(m_window->choose("Container that gets the devices", "model") && m_window->click("Continue"));
        QVERIFY(m_window->click("Submit") && m_window->click("Confirm"));
        QTRY_COMPARE(find<api::Workload>("web", api::kind::Deployment)->podSets.at(0).spec.claims.size(), 1U);
    }

    void movesAWorkloadToDra()
    {
        QVERIFY(act("deployments/default/legacy", "Move to DRA"));
        QVERIFY(m_window->waitForText("gpu.example.com") && m_window->click("Continue"));
        QVERIFY(m_window->waitForText("kind: ResourceClaimTemplate") && m_window->waitForText("Fits on"));
        QVERIFY(m_window->click("Submit") && m_window->click("Confirm"));

        QTRY_COMPARE(find<api::Workload>("legacy", api::kind::Deployment)->podSets.at(0).spec.claims.size(), 1U);
        QVERIFY(!find<api::Workload>("legacy", api::kind::Deployment)
                     ->podSets.at(0)
                     .spec.containerDemand()
                     .find(Atom("example.com/gpu")));
        QCOMPARE(find<api::ResourceClaimTemplate>("legacy-gpu")->spec.requests.front().alternatives.at(0).count, 2);
    }

    void showsThePodsOnATemplatesOldSpec()
    {
        QVERIFY(act("resourceclaimtemplates/default/one-gpu", "Use in a Workload"));
        QVERIFY(m_window->type("Name", "early") && m_window->click("Continue") && m_window->click("Submit"));
        QTRY_VERIFY(find<api::Pod>("early") && find<api::Pod>("early")->isBound());
        QVERIFY(m_window->go("resourceclaimtemplates/default/one-gpu") && m_window->waitForText("early"));
        QVERIFY(!m_window->shows("Pods on the Old Spec"));

        QVERIFY(m_window->click("Edit") && m_window->type("Count", "2"));
        QVERIFY(m_window->click("Save") && m_window->click("Submit") && m_window->click("Confirm") &&
                m_window->click("Replace"));
        QVERIFY(m_window->waitForText("Pods on the Old Spec"));
    }

    void beginsAClaimForADeviceLikeThisOne()
    {
        const auto& actions = m_window->context().registry().deviceActions;
        const auto action =
            std::ranges::find(actions, QStringLiteral("Claim a Device Like This One"), &ui::DeviceAction::text);
        QVERIFY(action != actions.end());
        action->run(m_window->context(), *m_cluster, {Atom("gpu.example.com"), Atom("small"), Atom("gpu-1")});
        QVERIFY(m_window->click("Continue"));
        QVERIFY(m_window->waitForText("Fits on 1 of 2"));
        QCOMPARE(m_window->find<QComboBox>("Value")->currentText(), QStringLiteral("Small"));
    }
};

CLAIMBOARD_TEST(IntoWorkloadsTest)
#include "intoworkloadstest.moc"
