#include "base/text.h"
#include "support/controlplane.h"
#include "support/testrunner.h"
#include "ui/preview/previewpanel.h"
#include "ui/windowfixture.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFile>
#include <QPushButton>
#include <QRegularExpression>
#include <QTest>

using namespace claimboard;

/// From an empty menu to an allocated claim: the real window, against a real API server and scheduler.
class MainJobTest : public QObject
{
    Q_OBJECT

private:
    /// The names of devices, by node.
    using Devices = std::map<std::string, std::vector<std::string>>;

    /// What the preview says in words, once its headline is this.
    Devices previewed(QAnyStringView headline) const
    {
        const auto* panel = m_window->find<ui::PreviewPanel>();
        const auto isReady = [&] {
            return panel->isSettled() && panel->answer() && panel->answer()->headline.startsWith(headline.toString());
        };
        Devices devices;
        if (!panel || !m_window->waitFor(headline.toString(), isReady))
            return devices;
        for (const views::MapRow& row : panel->answer()->nodes) {
            for (const auto& match : QRegularExpression(QStringLiteral(R"((gpu|nic)-\d)")).globalMatch(row.text))
                devices[row.node.string()].push_back(match.captured().toStdString());
        }
        return devices;
    }

    /// What the server says that the scheduler has allocated, once that is so many claims.
    Devices allocated(int claims)
    {
        Devices devices;
        const auto read = [&] {
            devices.clear();
            const Result<Value> list = m_plane.get(claimsPath);
            if (!list)
                return false;
            int count = 0;
            for (const Value& claim : (*list)["items"].items()) {
                count += claim["status"].contains("reservedFor") ? 1 : 0;
                for (const Value& result : claim["status"]["allocation"]["devices"]["results"].items())
                    devices[result["pool"].string()].push_back(result["device"].string());
            }
            return count == claims;
        };
        return m_window->waitFor(QStringLiteral("the scheduler"), read) ? devices : Devices();
    }

    bool waitForRoute(QAnyStringView route) const
    {
        return m_window->waitFor(route.toString(), [&] { return m_window->route() == route.toString(); });
    }

    bool showDraItems()
    {
        return m_window->clickItem("Menu Item Settings") && m_window->clickItem("Structured Resources (DRA)") &&
               m_window->click("Save");
    }

    bool useTemplateInPod(const char* name)
    {
        return m_window->go("resourceclaimtemplates/default/aligned") && m_window->click("Use in a Workload") &&
               m_window->type("Name", name) && m_window->click("Continue") && m_window->click("Submit") &&
               waitForRoute(concat("pods/default/", name));
    }

    /// Presses a key until the focus, or the current line of the list that has it, bears the name.
    bool pressUntil(const QKeySequence& keys, QAnyStringView name)
    {
        for (int presses = 0; presses < 60; ++presses) {
            const QWidget* focused = m_window->topmost()->focusWidget();
            const auto* list = qobject_cast<const QAbstractItemView*>(focused);
            const auto* button = qobject_cast<const QAbstractButton*>(focused);
            if (focused && (focused->accessibleName() == name || (button && button->text() == name) ||
                            (list && list->currentIndex().data().toString() == name)))
                return true;
            m_window->press(keys);
        }
        return false;
    }

    bool tabTo(QAnyStringView name) { return m_window->find(name) && pressUntil(Qt::Key_Tab, name); }

    bool activate(QAnyStringView name)
    {
        const bool isReached =
            m_window->waitFor(name.toString(), [&] { return m_window->find(name)->isEnabled(); }) && tabTo(name);
        if (isReached)
            m_window->press(Qt::Key_Space);
        return isReached;
    }

    void typeKeys(const char* text)
    {
        m_window->press(QKeySequence::SelectAll);
        QTest::keyClicks(m_window->topmost()->focusWidget(), QLatin1String(text));
        if (QWidget* completions = QApplication::activePopupWidget())
            QTest::keyClick(completions, Qt::Key_Escape);
    }

    static constexpr std::string_view claimsPath = "/apis/resource.k8s.io/v1/namespaces/default/resourceclaims";

    testing::ControlPlane m_plane;
    std::unique_ptr<testing::WindowFixture> m_window;

private slots:
    void initTestCase()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        QFile hardware(testing::sourcePath(QStringLiteral("tests/ui/forms/hardware.yaml")));
        QVERIFY(hardware.open(QIODevice::ReadOnly));
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(hardware.readAll().toStdString()));
    }

    void init()
    {
        m_window = std::make_unique<testing::WindowFixture>(m_plane.kubeconfig());
        QVERIFY(m_window->openContext());
    }

    void cleanup()
    {
        m_window.reset();
        CLAIMBOARD_VERIFY_OK(m_plane.remove("/api/v1/namespaces/default/pods"));
        CLAIMBOARD_VERIFY_OK(m_plane.remove(claimsPath));
        QTRY_VERIFY_WITH_TIMEOUT((*m_plane.get(claimsPath))["items"].items().empty(), 60'000);
    }

    void claimGetsTheDeviceThatThePreviewNamed()
    {
        QVERIFY(!m_window->shows("Resource Claims"));
        QVERIFY(showDraItems());
        QVERIFY(m_window->go("overview"));
        for (const char* item :
             {"Resource Claims", "Resource Claim Templates", "Resource Slices", "Pod Scheduling Readiness"})
            QVERIFY(m_window->waitForText(item));

        QVERIFY(m_window->clickItem("Resource Claims") && m_window->click("Create") && m_window->click("Continue"));
        QVERIFY(m_window->type("Name", "probe") && m_window->choose("Device class", "gpu.example.com"));
        QVERIFY(m_window->click("+ Condition") && m_window->click("+ Condition"));
        QVERIFY(m_window->choose("Attribute", "pcieRoot", 1) && m_window->choose("Value", "pci2", 1));
        QTRY_COMPARE_WITH_TIMEOUT(previewed("Fits on 1 of 2"), (Devices{{"large", {"gpu-2"}}}), 30'000);
        const Devices promised = previewed("Fits");
        QVERIFY(m_window->click("Save") && m_window->waitForText("YAML Preview") && m_window->click("Submit"));
        QVERIFY(waitForRoute("resourceclaims/default/probe"));
        QVERIFY(m_window->waitForText("1 request"));

        // The gate holds the pod until the claim's page is open again.
        QVERIFY(m_window->clickItem("Pods") && m_window->click("Create"));
        QVERIFY(m_window->click("From YAML") && m_window->click("Continue"));
        QVERIFY(m_window->type("YAML",
                               "apiVersion: v1\nkind: Pod\nmetadata: {name: user}\nspec:\n"
                               "  schedulingGates: [{name: test}]\n"
                               "  resourceClaims: [{name: gpu, resourceClaimName: probe}]\n"
                               "  containers: [{name: main, image: probe, resources: {claims: [{name: gpu}]}}]\n"));
        QVERIFY(m_window->click("Submit") && waitForRoute("pods/default/user"));
        QVERIFY(m_window->clickItem("Resource Claims") && m_window->clickItem("probe"));
        QVERIFY(m_window->waitForText("1 request") && !m_window->shows("gpu-2"));
        CLAIMBOARD_VERIFY_OK(m_plane.patch("/api/v1/namespaces/default/pods/user",
                                           Value::object({{"spec", Value::object({{"schedulingGates", Value()}})}})));

        QVERIFY(m_window->waitForText(promised.at("large").front()) && m_window->waitForText("large"));
        QCOMPARE(allocated(1), promised);
    }

    /// Two 80 GiB GPUs and a NIC on one PCIe root, else four smaller GPUs. Only names are typed.
    void schedulerAllocatesWhatClicksBuilt()
    {
        QVERIFY(showDraItems() && m_window->go("overview") && m_window->clickItem("Resource Claim Templates"));
        QVERIFY(m_window->click("Create") && m_window->click("Continue") && m_window->type("Name", "aligned"));
        QVERIFY(m_window->choose("Device class", "gpu.example.com") && m_window->choose("Count", "2"));
        QVERIFY(m_window->click("+ Condition") && m_window->choose("Attribute", "memory"));
        QVERIFY(m_window->choose("Comparison", "at least") && m_window->choose("Value", "80Gi"));
        QVERIFY(m_window->click("+ Fallback") && m_window->choose("Count", "4", 1));
        QVERIFY(m_window->click("+ Condition", 1) && m_window->choose("Comparison", "less than", 1));
        QVERIFY(m_window->click("+ Add Request") && m_window->choose("Device class", "nic.example.com", 2));
        QVERIFY(m_window->click("+ Constraint") && m_window->choose("Constrained attribute", "pcieRoot"));
        QVERIFY(m_window->choose("Constrained requests", "gpu/preferred"));
        QVERIFY(m_window->choose("Constrained requests", "nic"));

        const Devices expected{{"large", {"gpu-1", "gpu-3", "nic-1"}},
                               {"small", {"gpu-0", "gpu-1", "gpu-2", "gpu-3", "nic-0"}}};
        QTRY_COMPARE_WITH_TIMEOUT(previewed("Fits on 2 of 2"), expected, 30'000);
        QVERIFY(m_window->click("Save") && m_window->click("Submit"));
        QVERIFY(waitForRoute("resourceclaimtemplates/default/aligned"));
        QVERIFY(useTemplateInPod("first") && useTemplateInPod("second"));
        QCOMPARE(allocated(2), expected);
    }

    void worksByKeyboardAlone()
    {
        m_window->press(Qt::CTRL | Qt::Key_Comma);
        QVERIFY(tabTo("Menu items") && pressUntil(Qt::Key_Down, "Structured Resources (DRA)"));
        m_window->press(Qt::Key_Space);
        m_window->press(QKeySequence::Save);
        m_window->press(Qt::Key_F6);
        QVERIFY(pressUntil(Qt::Key_Up, "Resource Claims"));
        m_window->press(Qt::Key_Return);
        m_window->press(Qt::CTRL | Qt::Key_N);
        QVERIFY(activate("Continue"));

        QVERIFY(tabTo("Name"));
        typeKeys("keys");
        QVERIFY(m_window->waitFor(QStringLiteral("the classes"),
                                  [&] { return m_window->find<QComboBox>("Device class")->count() == 2; }));
        QVERIFY(tabTo("Device class"));
        m_window->press(Qt::Key_Down);
        QVERIFY(tabTo("Count"));
        typeKeys("2");
        QVERIFY(activate("+ Condition"));
        QVERIFY(m_window->find("Attribute")->hasFocus());
        QVERIFY(activate("+ Constraint"));
        QTRY_COMPARE_WITH_TIMEOUT(previewed("Fits on 1 of 2"), (Devices{{"large", {"gpu-1", "gpu-3"}}}), 30'000);
        m_window->press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(m_window->waitForText("YAML Preview"));
        m_window->press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(waitForRoute("resourceclaims/default/keys"));

        QVERIFY(activate("Use in a Workload") && activate("Continue"));
        QVERIFY(m_window->waitForText("resourceClaimName: keys"));
        m_window->press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(waitForRoute("pods/default/keys"));
        m_window->press(Qt::ALT | Qt::Key_Left);
        QVERIFY(waitForRoute("resourceclaims/default/keys"));
        QVERIFY(m_window->waitForText("gpu-1") && m_window->waitForText("gpu-3"));
    }
};

CLAIMBOARD_TEST(MainJobTest)
#include "mainjobtest.moc"
