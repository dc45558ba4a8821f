#include "base/text.h"
#include "cluster/sandbox/snapshotloader.h"
#include "cluster/usage/gpuhours.h"
#include "cluster/usage/join.h"
#include "cluster/usage/promql.h"
#include "cluster/usage/usagecsv.h"
#include "inventory/inventorybuilder.h"
#include "support/testrunner.h"

#include <QTest>

#include <algorithm>
#include <cmath>

namespace claimboard::cluster {

/// From an exporter's page to the devices of gpulab.yaml.
class UsageJoinTest : public QObject
{
    Q_OBJECT

    static constexpr api::Time now = 1'800'000'000;

    /// The values are shares of 1. The page is `age` seconds old.
    static Usage usageOf(std::string_view page, Vendor vendor = Vendor::Nvidia, api::Time age = 0, Atom onlyNode = {})
    {
        static const auto inventory = std::make_shared<const engine::Inventory>(engine::InventoryBuilder().take(
            loadSnapshot({testing::sourcePath(QStringLiteral("tests/cluster/usage/gpulab.yaml"))}, {})->snapshot));
        std::vector<Reading> readings;
        for (auto& entry :
             readingsOf(dialects()[static_cast<std::size_t>(vendor)], *parseExposition(page, {"use"}, now - age)))
            readings.emplace_back(std::move(entry.second)).onlyNode = onlyNode;
        return joinUsage(inventory, readings, now);
    }

    /// "DEVICE OWNER... PERCENT" for each held device that has data.
    static std::string measured(const Usage& usage)
    {
        std::vector<std::string> lines;
        for (const DeviceUsage* device : usage.heldDevices()) {
            std::string line = device->name;
            for (const Holder& holder : device->holders)
                line += " " + holder.owner.name;
            if (device->use)
                lines.push_back(concat(line, " ", std::to_string(std::lround(*device->use * 100))));
        }
        return join(lines, "; ");
    }

private slots:
    void tiesSeriesToDevices_data()
    {
        QTest::addColumn<int>("vendor");
        QTest::addColumn<QByteArray>("page");
        QTest::addColumn<QByteArray>("expected");
        const auto add = [](const char* name, Vendor vendor, const char* page, const char* expected) {
            QTest::newRow(name) << static_cast<int>(vendor) << QByteArray(page) << QByteArray(expected);
        };
        add("by UUID", Vendor::Nvidia, R"(use{UUID="GPU-0"} 0.5)", "gpu-0 train 50");
        add("by DRA's labels", Vendor::Nvidia,
            R"(use{UUID="x",dra_driver_name="gpu.nvidia.com",dra_pool_name="a",dra_device_name="gpu-1"} 1)",
            "gpu-1 notebook 100");
        add("an instance by its parent and profile", Vendor::Nvidia,
            R"(use{UUID="GPU-2",GPU_I_ID="1",GPU_I_PROFILE="3g.40gb"} 0.2)", "mig-0 small 20");
        add("not where two are alike", Vendor::Nvidia,
            "use{UUID=\"GPU-2\",GPU_I_ID=\"1\",GPU_I_PROFILE=\"3g.40gb\"} "
            "0\nuse{UUID=\"GPU-2\",GPU_I_ID=\"2\",GPU_I_PROFILE=\"3g.40gb\"} 1",
            "");
        add("unless a pod tells", Vendor::Nvidia,
            "use{UUID=\"GPU-2\",GPU_I_ID=\"1\",GPU_I_PROFILE=\"3g.40gb\"} 0\n"
            "use{UUID=\"GPU-2\",GPU_I_ID=\"2\",GPU_I_PROFILE=\"3g.40gb\",namespace=\"lab\",pod=\"small\"} 1",
            "mig-0 small 100");
        add("a shared GPU once", Vendor::Nvidia,
            "use{UUID=\"GPU-9\",gpu=\"3\",namespace=\"lab\",pod=\"web-5d8f7c9b6d-b2c4d\"} 0.4\n"
            "use{UUID=\"GPU-9\",gpu=\"3\",namespace=\"lab\",pod=\"web-5d8f7c9b6d-x7z9q\"} 0.4",
            "GPU 3 web web 40");
        add("the exporter's own pod holds nothing", Vendor::Nvidia,
            R"(use{UUID="GPU-9",Hostname="b",namespace="lab",pod="nvidia-dcgm-exporter-b"} 0)", "");
        add("AMD through the pod", Vendor::Amd,
            R"(use{hostname="a",gpu_id="5",exported_namespace="lab",exported_pod="train",pod="amd-metrics-exporter"} 0.7)",
            "gpu-0 train 70");
        add("Intel by node and address", Vendor::Intel, R"(use{node="a",pci_bdf="0000:3b:00.0"} 0.1)",
            "gpu-1 notebook 10");
    }

    void tiesSeriesToDevices()
    {
        QFETCH(int, vendor);
        QFETCH(QByteArray, page);
        QFETCH(QByteArray, expected);
        QCOMPARE(QByteArray::fromStdString(measured(usageOf(page.toStdString(), static_cast<Vendor>(vendor)))),
                 expected);
    }

    void aPodIsBelievedOnlyAboutItsOwnNode()
    {
        for (const char* page : {R"(use{UUID="GPU-0"} 0.5)", R"(use{UUID="x",namespace="lab",pod="train"} 0.5)"}) {
            QCOMPARE(measured(usageOf(page, Vendor::Nvidia, 0, Atom("a"))), "gpu-0 train 50");
            QCOMPARE(measured(usageOf(page, Vendor::Nvidia, 0, Atom("b"))), "");
        }
    }

    void onlyFreshDataShowsIdleness()
    {
        const char* quiet = R"(use{UUID="GPU-0"} 0)";
        QCOMPARE(usageOf(quiet).idleDevices().size(), 1U);
        QCOMPARE(usageOf("").heldDevices().size(), 5U);
        QVERIFY(usageOf("").idleDevices().empty());
        QVERIFY(usageOf(R"(use{UUID="GPU-0"} NaN)").idleDevices().empty());

        const Usage old = usageOf(quiet, Vendor::Nvidia, 3600);
        QVERIFY(old.idleDevices().empty());
        QCOMPARE(old.of({Atom("gpu.nvidia.com"), Atom("a"), Atom("gpu-0")}).seenAt, now - 3600);
    }

    void withoutMetricsThePresentHoldersCount()
    {
        const UsageTotals totals = totalsOf(usageOf(""), {}, std::chrono::hours(7));
        QCOMPARE(totals.namespaces.size(), 1U);
        QCOMPARE(totals.namespaces.front().held, 7 * 4 + 3.0);
        QVERIFY(!totals.namespaces.front().meanUse());
    }

    void readsPagesAsExportersWriteThem()
    {
        const auto page = parseExposition(
            "# HELP use\r\n  use{a=\"x\\\"}\\\\\\n\", b=\"\",} 1.5e0 1700000000000\r\nuser 2\nuse 3", {"use"}, now);
        QVERIFY(page);
        QCOMPARE(page->size(), 2U);
        QCOMPARE(page->front()["a"], "x\"}\\\n");
        QCOMPARE(page->front().value(), 1.5);
        for (const char* broken : {"\nuse{a=\"x} 1", "\nuse{a} 1", "\nuse{a=\"x\"}", "\nuse{a=\"\\"})
            QVERIFY2(parseExposition(broken, {"use"}, now).error().message.contains(u"Line 2"), broken);
    }

    void namesStayText()
    {
        QCOMPARE(promql::anyOf({"a.b", "\"} or x{"}), "\"\\\"\\\\} or x\\\\{|a\\\\.b\"");
        const QString csv = usageAsCsv({.workloads = {{{{}, Atom("lab"), "=cmd()"}, 1}}}, {});
        QVERIFY2(csv.contains(u"'=cmd()"), qPrintable(csv));
    }

    void anAddressHoldsNoCredential()
    {
        for (const char* text : {"https://me:hunter2@prom.test", "http://prom.test/?token=hunter2", "file:///hunter2",
                                 "ns/../hunter2:1"}) {
            const Result<UsageSource> source = UsageSource::parse(QString::fromLatin1(text));
            QVERIFY2(!source && !source.error().toString().contains(u"hunter2"), text);
        }
        QCOMPARE(UsageSource::parse(QStringLiteral(" https://prom.test/prefix/ "))->address,
                 "https://prom.test/prefix");
        QCOMPARE(UsageSource::parse(QStringLiteral("monitoring/https:prometheus:web"))->kind,
                 UsageSource::Kind::Service);
    }
};

CLAIMBOARD_TEST(UsageJoinTest)

} // namespace claimboard::cluster

#include "usagejointest.moc"
