#include "base/text.h"
#include "support/testrunner.h"
#include "ui/cardreading.h"
#include "ui/drafts/drafting.h"
#include "views/drafts/draftstore.h"

#include <QComboBox>
#include <QPushButton>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

/// Taint rules in the window, on the demo.
class TaintRuleTest : public QObject
{
    Q_OBJECT

    std::size_t ruleCount() const { return m_demo->snapshot()->table(api::kind::DeviceTaintRule).size(); }

    void openText(const std::string& text) const
    {
        ui::openDraft(m_window->context(), *m_demo, {.kind = api::kind::DeviceTaintRule, .text = text},
                      ui::DraftView::Yaml);
    }

    std::unique_ptr<testing::WindowFixture> m_window;
    cluster::Cluster* m_demo = nullptr;

private slots:
    void init()
    {
        m_window = std::make_unique<testing::WindowFixture>();
        m_demo = m_window->openDemo();
        QVERIFY(m_demo);
    }

    void cleanup()
    {
        m_window.reset();
        for (const views::Draft& draft : views::DraftStore().load().drafts)
            views::DraftStore().remove(draft);
    }

    void listsRulesAndWhatEachMatches()
    {
        QVERIFY(m_window->clickItem("Device Taint Rules") && m_window->clickItem("h100-03-gpu-7"));
        QVERIFY(testing::waitForRow(*m_window, "Spec", "Taint | gpu.nvidia.com/xid=79:NoSchedule"));
        QVERIFY(testing::waitForRow(*m_window, "Devices Matched", "h100-03 | gpu.nvidia.com | gpu-7 | 0"));
    }

    void taintsADeviceFromTheMap()
    {
        QVERIFY(m_window->openContextMenu("gpu-4: Unhealthy, namespace research"));
        QVERIFY(m_window->click("Taint this device…"));
        QCOMPARE(m_window->find<QComboBox>("Pool")->currentText(), u"h100-05"_s);
        QVERIFY(m_window->waitForText("Matches 1 device") &&
                m_window->waitForText("Pods that have their devices keep"));

        QVERIFY(m_window->choose("Effect", "NoExecute"));
        QVERIFY(testing::waitForRow(*m_window, "Pods Evicted", "research/ablation-5 | Evicted at once | *"));
        const api::Uid uid = m_demo->snapshot()->find<api::Pod>(Atom("research"), "ablation-5")->uid;
        QVERIFY(m_window->click("Save") && m_window->click("Submit") && m_window->click("Taint and Evict"));
        QTRY_COMPARE(m_window->route(), u"devicetaintrules/h100-05-gpu-4"_s);
        QVERIFY(m_window->waitFor(u"the eviction"_s, [&] {
            const auto* pod = m_demo->snapshot()->find<api::Pod>(Atom("research"), "ablation-5");
            return !pod || pod->uid != uid;
        }));
    }

    void aRuleForEverythingListsItsVictimsAndNeedsTheClustersName()
    {
        const std::size_t before = ruleCount();
        m_window->context().create(api::kind::DeviceTaintRule);
        QVERIFY(m_window->click("Continue") && m_window->type("Name", "all") &&
                m_window->choose("Effect", "NoExecute"));
        QVERIFY(m_window->waitForText("Matches every device of the cluster"));
        QVERIFY(m_window->click("Save") && m_window->click("Submit"));

        QVERIFY(m_window->type("Type the cluster's name to confirm", "production"));
        for (const char* line : {"Pod research/ablation-0 on h100-02: Evicted at once", "Pod serving/llm-chat-",
                                 "Perhaps evicted", "Pool gpu.nvidia.com/h100-01: gpu-0"})
            QVERIFY2(testing::waitForRow(*m_window, "What is affected", concat("*", line, "*")), line);
        QVERIFY(!m_window->find<QPushButton>("Taint and Evict")->isEnabled());
        QCOMPARE(ruleCount(), before);

        QVERIFY(m_window->type("Type the cluster's name to confirm", m_demo->name()));
        QVERIFY(m_window->click("Taint and Evict"));
        QVERIFY(m_window->waitFor(u"the rule"_s, [&] { return ruleCount() == before + 1; }));
    }

    void neverWritesARuleWithoutASelector()
    {
        const std::size_t before = ruleCount();
        openText("{apiVersion: resource.k8s.io/v1beta2, kind: DeviceTaintRule, metadata: {name: bare}, "
                 "spec: {taint: {key: broken, effect: NoSchedule}}}");
        QVERIFY(m_window->click("Submit") && m_window->waitForText("A rule without a selector is never written"));
        QCOMPARE(ruleCount(), before);
    }

    void warnsWhereARuleCrashesTheScheduler()
    {
        m_window->clusters().close(m_demo);
        m_demo = m_window->catalog().openDemo({.release = api::Release(36, 2)});
        QVERIFY(
            m_window->waitFor(u"the demo"_s, [&] { return m_demo->served(api::kind::DeviceTaintRule) != nullptr; }));
        m_window->context().create(api::kind::DeviceTaintRule);
        QVERIFY(m_window->click("Continue") && m_window->waitForText("crashes when a slice changes"));
    }

    void marksABadKeyAtItsField()
    {
        m_window->context().create(api::kind::DeviceTaintRule);
        QVERIFY(m_window->click("Continue") && m_window->type("Key", "not a key"));
        QTRY_VERIFY(!m_window->find("Key")->accessibleDescription().isEmpty());
        QCOMPARE(m_window->find("Name")->accessibleDescription(), u""_s);
    }
};

CLAIMBOARD_TEST(TaintRuleTest)
#include "taintruletest.moc"
