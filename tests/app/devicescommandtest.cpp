#include "app/plugin.h"
#include "support/testrunner.h"

#include <QTest>

#include <algorithm>

using namespace claimboard;
using namespace claimboard::testing;

class DevicesCommandTest : public QObject
{
    Q_OBJECT

    static QString smallCluster() { return sourcePath(QStringLiteral("tests/app/data/twodevices.yaml")); }

    static QString pluginCluster() { return sourcePath(QStringLiteral("tests/app/data/deviceplugins.yaml")); }

private slots:
    void printsATableInWhichTextStaysText()
    {
        const PluginRun run = runPlugin("devices --snapshot", {smallCluster()});
        QCOMPARE(run.status, 0);
        const QByteArrayList lines = run.out.split('\n');
        QCOMPARE(lines.value(0).simplified(), "NODE DEVICE MODEL STATE HELD BY");
        QCOMPARE(lines.value(1).simplified(), "a gpu-0 =1+1,\\x1b[31m held lab/train");
        QCOMPARE(lines.value(2).simplified(), "a gpu-1 L4 free");
        QVERIFY2(run.out.simplified().contains("L4 gpu.example.com 1 1 1"), run.out.data());
    }

    void printsCsvThatASpreadsheetDoesNotRun()
    {
        const QByteArrayList lines = runPlugin("devices -o csv --snapshot", {smallCluster()}).out.split('\n');
        QCOMPARE(lines.size(), 4);
        QCOMPARE(lines[0], "node,driver,pool,name,model,uuid,state,heldShare,tainted,unhealthy,claims,pods\r");
        QVERIFY2(lines[1].startsWith("a,gpu.example.com,a,gpu-0,\"'=1+1,") &&
                     lines[1].endsWith(",GPU-1,held,1,false,false,lab/train,\r"),
                 lines[1].data());
        QCOMPARE(lines[2], "a,gpu.example.com,a,gpu-1,L4,,free,0,false,false,,\r");
    }

    void jsonCountsAgreeWithItsDevices()
    {
        const Value json = runPlugin("devices --demo -o json").json();
        QVERIFY(!json["models"].items().empty());
        for (const Value& model : json["models"].items()) {
            for (const char* state : {"free", "partlyHeld", "held", "tainted", "unavailable"}) {
                const auto isCounted = [&](const Value& device) {
                    return device["model"] == model["name"] && device["state"].text() == state;
                };
                QCOMPARE(model[state].toInt(-1), std::ranges::count_if(json["devices"].items(), isCounted));
            }
        }
        const Value& partitioned = json["devices"].at(0);
        QCOMPARE(partitioned["holders"].at(0)["device"].string(), "gpu-0-mig-1g5gb-19-2");
        QCOMPARE(partitioned["holders"].at(0)["pods"].at(0)["workload"].string(), "StatefulSet/notebook");
        QCOMPARE(json["findings"].at(0)["code"].string(), "DeviceUnhealthy");
    }

    void aNamespaceNarrowsTheListToWhatItHolds()
    {
        const auto listed = [](const char* ns) {
            return runPlugin("devices -o json -n", {QLatin1String(ns), QStringLiteral("--snapshot"), smallCluster()})
                .json()["devices"]
                .items()
                .size();
        };
        QCOMPARE(listed("lab"), 1U);
        QCOMPARE(listed("other"), 0U);
    }

    void countsADevicePluginsGpusWithoutNamingOne()
    {
        const QByteArray text = runPlugin("devices --snapshot", {pluginCluster()}).out.simplified();
        for (const char* line : {"a 2 × nvidia.com/gpu NVIDIA H100 80GB HBM3 held pod lab/train",
                                 "a 5 × nvidia.com/gpu NVIDIA H100 80GB HBM3 free",
                                 "a 1 × nvidia.com/gpu NVIDIA H100 80GB HBM3 unavailable, unhealthy",
                                 "Tesla T4 (time-slicing) nvidia.com/gpu 3 4 3"})
            QVERIFY2(text.contains(line), text.data());
        QVERIFY(!text.contains("extended resource"));

        const QByteArrayList csv = runPlugin("devices -o csv -n web --snapshot", {pluginCluster()}).out.split('\n');
        QCOMPARE(csv.size(), 3);
        QCOMPARE(csv[1], "b,nvidia.com/gpu,,,Tesla T4 (time-slicing),,held,1,false,false,,web/chat\r");

        const Value json = runPlugin("devices -o json -n web --snapshot", {pluginCluster()}).json();
        const Value& device = json["devices"].at(0);
        QVERIFY(device["name"].isNull() && device["pool"].isNull());
        QCOMPARE(device["devicePlugin"]["sharing"].string(), "time-slicing");
        QCOMPARE(device["devicePlugin"]["replicas"].toInt(), 4);
        QCOMPARE(device["holders"].at(0)["pods"].at(0)["name"].string(), "chat");
        QCOMPARE(json["namespaces"].at(1)["devices"], Value(0.25));
        QCOMPARE(json["extendedResources"].at(0)["total"].toInt(), 11);
    }

    void aSnapshotKeepsWhatNamesADevicePluginsModels()
    {
        const QByteArray saved = runPlugin("snapshot --snapshot", {pluginCluster()}).out;
        const Value devices = runPlugin("devices -o json --snapshot -", {}, saved).json()["devices"];
        QCOMPARE(devices.items().size(), 12U);
        QCOMPARE(devices.at(0)["devicePlugin"]["driverVersion"].string(), "550.54.15");
        QCOMPARE(devices, runPlugin("devices -o json --snapshot", {pluginCluster()}).json()["devices"]);
    }

    void refusesAnotherFormat()
    {
        const PluginRun run = runPlugin("devices --demo -o yaml");
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains("text, json, csv"), run.err.data());
    }
};

CLAIMBOARD_TEST(DevicesCommandTest)

#include "devicescommandtest.moc"
