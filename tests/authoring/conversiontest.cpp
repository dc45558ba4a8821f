#include "authoring/conversion.h"

#include "authoring/layout.h"
#include "authoring/manifests.h"
#include "authoring/validation.h"
#include "manifest/json/json.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::api;
using namespace claimboard::testing;

class ConversionTest : public QObject
{
    Q_OBJECT

private slots:
    void movesRequestsAndKeepsUnknownFields()
    {
        const Value flat = draManifest("v1alpha3", "ResourceClaimTemplate",
                                       "spec: {devices: {requests: [{name: r, deviceClassName: c, future: 1}, "
                                       "{name: s, firstAvailable: [{name: t, deviceClassName: c}]}]}, other: 2}");
        const Value nested =
            draManifest("v1", "ResourceClaimTemplate",
                        "spec: {devices: {requests: [{name: r, exactly: {deviceClassName: c, future: 1}}, "
                        "{name: s, firstAvailable: [{name: t, deviceClassName: c}]}]}, other: 2}");
        QCOMPARE(toJson(*convert(flat, "v1")), toJson(nested));
        QCOMPARE(toJson(*convert(nested, "resource.k8s.io/v1alpha3")), toJson(flat));
    }

    void dropsTheEmptyClassBesideAlternatives()
    {
        const Value flat = draManifest(
            "v1beta1", "ResourceClaim",
            "devices: {requests: [{name: s, deviceClassName: '', firstAvailable: [{name: t, deviceClassName: c}]}]}");
        QCOMPARE(fieldsOf(validate(*convert(flat, "v1"), Release(34))), QStringList());
    }

    void movesDevicesAndCapacities()
    {
        const Value old =
            draManifest("v1alpha3", "ResourceSlice",
                        "nodeName: '', allNodes: true, devices: [{name: d, basic: {capacity: {memory: 1Gi}}}]");
        const Value current = draManifest("v1", "ResourceSlice",
                                          "allNodes: true, devices: [{name: d, capacity: {memory: {value: 1Gi}}}]");
        QCOMPARE(toJson(*convert(old, "v1")), toJson(current));
        QVERIFY((*convert(current, "v1alpha3"))["spec"]["devices"] == old["spec"]["devices"]);
    }

    void refusesToLoseAField_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("kind");
        QTest::addColumn<QByteArray>("spec");
        QTest::addColumn<QByteArray>("to");
        const auto row = [](const char* field, const char* from, const char* kind, const char* spec, const char* to) {
            QTest::newRow(field) << QByteArray(from) << QByteArray(kind) << QByteArray(spec) << QByteArray(to);
        };
        row("spec.devices.requests[0].exactly.capacity", "v1", "ResourceClaim",
            "devices: {requests: [{exactly: {capacity: {requests: {a: 1}}}}]}", "v1alpha3");
        row("spec.devices.requests[0].capacity", "v1beta1", "ResourceClaim",
            "devices: {requests: [{capacity: {requests: {a: 1}}}]}", "v1alpha3");
        row("spec.controller", "v1alpha3", "ResourceClaim", "controller: x", "v1beta1");
        row("spec.extendedResourceName", "v1", "DeviceClass", "extendedResourceName: a.b/c", "v1alpha3");
        row("spec.devices[0].basic.bindsToNode", "v1beta1", "ResourceSlice", "devices: [{basic: {bindsToNode: true}}]",
            "v1alpha3");
        row("spec.devices[0].capacity.a.future", "v1", "ResourceSlice",
            "devices: [{capacity: {a: {value: 1, future: 2}}}]", "v1alpha3");
        row("spec.deviceSelector.deviceClassName", "v1alpha3", "DeviceTaintRule",
            "deviceSelector: {deviceClassName: c}", "v1beta2");
        row("spec.devices.requests[0].count", "v1", "ResourceClaim",
            "devices: {requests: [{count: 1, exactly: {count: 2}}]}", "v1beta1");
        row("apiVersion", "v1alpha2", "ResourceClaim", "resourceClassName: c", "v1");
    }

    void refusesToLoseAField()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, kind);
        QFETCH(QByteArray, spec);
        QFETCH(QByteArray, to);
        const Result<Value> converted = convert(draManifest(from.data(), kind.data(), spec.data()), to.data());
        QVERIFY(!converted);
        QCOMPARE(converted.error().place.field, QString::fromUtf8(QTest::currentDataTag()));
    }

    void movesReadinessToTheGroupThatServesIt()
    {
        const Value guide =
            draManifest("v1alpha3", "PodSchedulingReadiness", "schedulingGates: [{name: a.b/c, ready: true}]");
        QCOMPARE(fieldsOf(validate(guide, Release())), QStringList{QStringLiteral("apiVersion")});
        QCOMPARE((*convert(guide, "v1"))["apiVersion"].string(), std::string("claimboard.dev/v1alpha1"));
        QVERIFY(validate(*convert(guide, "v1"), Release()).empty());
        QCOMPARE((*convertToServed(guide, {"example.com/v2"}))["apiVersion"].string(), std::string("example.com/v2"));
    }

    void realManifestsSurviveEveryRoundTrip()
    {
        const std::vector<Document> documents = sharedDocuments(QStringLiteral("."));
        if (documents.empty())
            QSKIP("The optional data is absent.");
        int trips = 0;
        for (const Document& document : documents) {
            const Value& original = document.value;
            if (claimSpecField(original).empty())
                continue;
            for (const std::string_view version : {"v1alpha3", "v1beta1", "v1beta2", "v1"}) {
                const QString where = document.locate({}).file + u' ' + toQString(version);
                const Result<Value> there = convert(original, version);
                QVERIFY2(there || version == "v1alpha3", qPrintable(where));
                if (!there)
                    continue;
                const Result<Value> back = convert(*there, original["apiVersion"].text());
                QVERIFY2(back && inV1Layout(*back) == inV1Layout(original), qPrintable(where));
                // One file has the layout of another version than it names, and comes back corrected.
                QVERIFY2(*back == original || !validate(original, Release(33)).empty(), qPrintable(where));
                ++trips;
            }
        }
        qInfo("%d round trips", trips);
        QVERIFY(trips > 200);
    }

    void theGuidesClaimAndTemplateAreRefusedUntilConverted()
    {
        const std::vector<Document> documents = sharedDocuments(QStringLiteral("guide"));
        if (documents.empty())
            QSKIP("The optional data is absent.");
        for (const Document& document : documents) {
            const bool convertsCleanly =
                document.value["kind"] != Value("Pod") && document.value["kind"] != Value("ResourceSlice");
            QVERIFY(!validate(document.value, Release(34)).empty());
            QCOMPARE(validate(*convert(document.value, "v1"), Release(34)).empty(), convertsCleanly);
        }
    }
};

CLAIMBOARD_TEST(ConversionTest)
#include "conversiontest.moc"
