#include "authoring/validation.h"

#include "authoring/apiversions.h"
#include "authoring/builtinschema.h"
#include "authoring/conversion.h"
#include "authoring/layout.h"
#include "authoring/manifests.h"
#include "authoring/names.h"
#include "base/files.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::api;
using namespace claimboard::testing;

class ValidationTest : public QObject
{
    Q_OBJECT

    Value m_cases = yamlValue(*readFile(sourcePath(QStringLiteral("tests/authoring/data/validation.yaml"))))["cases"];

private slots:
    void namesTheWrongFields_data()
    {
        QTest::addColumn<int>("unused");
        for (const Value::Member& each : m_cases.members())
            QTest::newRow(each.key.c_str()) << 0;
    }

    void namesTheWrongFields()
    {
        Value manifest = m_cases[QTest::currentDataTag()];
        const Release release(static_cast<int>(manifest.take("minor").toInt(36)));
        const Value wrong = manifest.take("wrong");
        QStringList expected;
        for (const Value& field : wrong.items())
            expected.append(toQString(field.text()));
        manifest.edit("metadata").set("name", "a");
        QCOMPARE(fieldsOf(validate(manifest, release)), expected);
    }

    void checksNames()
    {
        QVERIFY(checkDnsLabel("gpu-0").isEmpty() && checkDnsSubdomain("a.b-c").isEmpty() &&
                checkPoolName("a/b.c").isEmpty());
        for (const char* name : {"", "GPU", "-a", "a.b", "a_b"})
            QVERIFY2(!checkDnsLabel(name).isEmpty(), name);
        QVERIFY(!checkDnsSubdomain("a..b").isEmpty() && !checkPoolName("a/").isEmpty());
        QVERIFY(checkAttributeName("model").isEmpty() && !checkFullAttributeName("model").isEmpty());
    }

    void comparesUpdatesAcrossVersionsAndDefaults()
    {
        const Value stored = draManifest(
            "v1", "ResourceClaim",
            "devices: {requests: [{name: r, exactly: {deviceClassName: c, count: 1, allocationMode: ExactCount}}]}");
        QVERIFY(validateUpdate(stored, draManifest("v1beta1", "ResourceClaim",
                                                   "devices: {requests: [{name: r, deviceClassName: c}], config: []}"))
                    .empty());
        QCOMPARE(fieldsOf(validateUpdate(
                     stored, draManifest("v1beta1", "ResourceClaim",
                                         "devices: {requests: [{name: r, deviceClassName: c, count: 2}]}"))),
                 QStringList{QStringLiteral("spec")});
    }

    void adminAccessNeedsTheLabelOfItsRelease()
    {
        const Value claim = draManifest("v1beta1", "ResourceClaim",
                                        "devices: {requests: [{name: r, deviceClassName: c, adminAccess: true}]}");
        const Labels labels{{Atom("resource.kubernetes.io/admin-access"), "true"}};
        QVERIFY(validateAdminAccess(claim, {}, Release(32)).empty());
        QCOMPARE(fieldsOf(validateAdminAccess(claim, labels, Release(33))),
                 QStringList{QStringLiteral("spec.devices.requests[0].adminAccess")});
        QVERIFY(validateAdminAccess(claim, labels, Release(34)).empty());
    }

    void saysWhatAGateDrops()
    {
        Value claim = draManifest(
            "v1", "ResourceClaim",
            "devices: {requests: [{name: r, exactly: {deviceClassName: c, capacity: {requests: {a: 1}}}}]}");
        Release release(34);
        QVERIFY(findDroppedFields(claim, release).empty());
        release.setGate(Feature::ConsumableCapacity, Gate::Off);
        QCOMPARE(fieldsOf(findDroppedFields(claim, release)),
                 QStringList{QStringLiteral("spec.devices.requests[0].exactly.capacity")});
        dropDisabledFields(claim, release);
        QVERIFY(claim ==
                draManifest("v1", "ResourceClaim", "devices: {requests: [{name: r, exactly: {deviceClassName: c}}]}"));
    }

    void everyFieldHasATypeAndHelp()
    {
        const QStringList primitives{QStringLiteral("string"), QStringLiteral("integer"), QStringLiteral("boolean"),
                                     QStringLiteral("object"), QStringLiteral("array"),   {}};
        for (const char* apiVersion :
             {"v1", "apps/v1", "batch/v1", "resource.k8s.io/v1beta1", "resource.k8s.io/v1beta2",
              "resource.k8s.io/v1alpha3", "scheduling.k8s.io/v1alpha2", "scheduling.k8s.io/v1beta1"}) {
            const bool isGoneFromNewest = std::string_view(apiVersion).ends_with("v1alpha2");
            const std::shared_ptr<const Value> document =
                builtInOpenApi(apiVersion, isGoneFromNewest ? Release(36) : Release());
            QVERIFY2(document, apiVersion);
            for (const Value::Member& type : (*document)["components"]["schemas"].members()) {
                for (const Value::Member& field : type.value["properties"].members()) {
                    const std::string name = concat(type.key, ".", field.key);
                    for (const Value* schema :
                         {&field.value, &field.value["items"], &field.value["additionalProperties"]})
                        QVERIFY2(primitives.contains(toQString((*schema)["type"].text())), name.c_str());
                    // A comma in unquoted help would have cut it short.
                    QVERIFY2(field.key == "metadata" || field.value["description"].text().ends_with('.'), name.c_str());
                }
            }
        }
    }

    void acceptsWhatRealClustersHold()
    {
        std::vector<Document> documents = sharedDocuments(QStringLiteral("release-1.36"));
        if (documents.empty())
            QSKIP("The optional data is absent.");
        for (const char* folder : {"example-driver", "nvidia"})
            std::ranges::move(sharedDocuments(QString::fromUtf8(folder)), std::back_inserter(documents));
        QStringList problems;
        for (const Document& document : documents) {
            const Result<Value> current =
                convertToServed(document.value, servedVersions(kindOf(document.value), Release(36)));
            for (const Problem& problem : validate(current ? *current : document.value, Release(36)))
                problems.append(document.locate({}).file + u' ' + problem.toString());
        }
        QVERIFY2(problems.isEmpty(), qPrintable(problems.join(u'\n')));
    }
};

CLAIMBOARD_TEST(ValidationTest)
#include "validationtest.moc"
