#include "cluster/export/redaction.h"

#include "api/filesource.h"
#include "authoring/embedded.h"
#include "base/text.h"
#include "cluster/export/urlcredentials.h"
#include "cluster/sandbox/snapshotloader.h"
#include "manifest/json/json.h"
#include "manifest/yaml/yaml.h"
#include "support/testrunner.h"

#include <QRandomGenerator>
#include <QTest>

#include <set>

using namespace claimboard;
using namespace claimboard::cluster;

class RedactionTest : public QObject
{
    Q_OBJECT

    static Value redacted(Value manifest)
    {
        redact(manifest);
        return manifest;
    }

    static std::string omissionsOf(const Value& manifest)
    {
        return manifest["metadata"]["annotations"][api::omittedFieldsAnnotation].string();
    }

    static Value secret(QRandomGenerator& random, int depth = 0)
    {
        // Names that the allow-list has elsewhere must not help a secret through.
        constexpr std::array names{"name", "key", "value", "labels", "attributes", "message", "kind", "spec"};
        switch (depth < 3 ? random.bounded(3) : 0) {
        case 1:
            return Value::array({secret(random, depth + 1)});
        case 2:
            return Value::object({{names.at(random.bounded(int{names.size()})), secret(random, depth + 1)}});
        default:
            return "SECRET";
        }
    }

    static void plantSecrets(Value& value, QRandomGenerator& random)
    {
        if (value.isArray()) {
            for (Value& item : value.editItems())
                plantSecrets(item, random);
        }
        if (!value.isObject())
            return;
        for (Value::Member& member : value.editMembers())
            plantSecrets(member.value, random);
        if (!value.contains("any") && random.bounded(2) == 0)
            value.set(concat("field", std::to_string(random.bounded(100))), secret(random));
    }

    static void collectKeys(const Value& value, std::set<std::string>& keys)
    {
        for (const Value::Member& member : value.members()) {
            keys.insert(member.key);
            collectKeys(member.value, keys);
        }
    }

private slots:
    void keepsWhatIsReadAndNoSecret()
    {
        const auto documents = readDocuments(testing::sourcePath(QStringLiteral("tests/cluster/export/planted.yaml")));
        QVERIFY(documents && documents->size() > 10);
        QRandomGenerator random(1);
        for (int round = 0; round < 30; ++round) {
            for (const Document& document : *documents) {
                Value manifest = document.value;
                plantSecrets(manifest, random);
                const Value saved = redacted(manifest);
                const QByteArray text = QByteArray::fromStdString(toJson(saved));
                QVERIFY2(!text.contains("SECRET"), text);
                QVERIFY2(text.count("KEPT") == QByteArray::fromStdString(toJson(manifest)).count("KEPT"), text);
                QVERIFY2(saved == manifest || !omissionsOf(saved).empty(), text);
                QCOMPARE(toJson(redacted(saved)), toJson(saved));
            }
        }
    }

    void namesWhatItLeftOut()
    {
        const Value pod = *parseYaml("{apiVersion: v1, kind: Pod, metadata: {name: p, annotations: {a: b}}, spec: "
                                     "{containers: [{name: c, image: 'me:x@r/i', args: [a], env: []}, {args: [b]}], "
                                     "volumes: [{secret: {secretName: s}}]}}");
        const Value saved = redacted(pod);
        QCOMPARE(omissionsOf(saved),
                 "metadata.annotations.*, spec.containers.args, spec.containers.image, spec.volumes.secret.secretName");
        // Without a source, a volume would count as an emptyDir.
        QCOMPARE(saved["spec"]["volumes"], *parseYaml("[{secret: {}}]"));

        const Value whole = *parseYaml("{apiVersion: v1, kind: Namespace, metadata: {name: a, labels: {b: c}}}");
        QCOMPARE(redacted(whole), whole);
    }

    void theDemoLosesNothingAboutDevices()
    {
        const Result<LoadedSnapshot> demo = loadDemo({.keepManifests = true});
        int count = 0;
        for (const auto& [ref, json] : demo->manifests) {
            const Value manifest = *parseJson(json);
            if (api::groupOf(manifest["apiVersion"].text()) != api::resourceGroup)
                continue;
            ++count;
            const std::string omissions = omissionsOf(redacted(manifest));
            QVERIFY2(omissions.empty() || omissions == "status.devices.data", omissions.c_str());
        }
        QVERIFY(count > 20);
    }

    void everyFieldOfTheResourceApiIsDecidedOn()
    {
        std::set<std::string> decided{"data"};
        collectKeys(api::readEmbeddedYaml("snapshot/fields.yaml")["kinds"], decided);
        const Value types = api::readEmbeddedYaml("schema/resource.yaml");
        for (const auto& [type, definition] : types.members()) {
            for (const Value::Member& field : definition["fields"].members())
                QVERIFY2(decided.contains(field.key), concat(type, ".", field.key).c_str());
        }
    }

    void removesLoginsAndQueries_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("kept");
        const auto row = [](const char* name, const char* text, const char* kept) {
            QTest::newRow(name) << QByteArray(text) << QByteArray(kept);
        };
        row("in quotes", "Get \"https://me:x@h/p?t=x#x\": refused\n", "Get \"https://h/p\": refused\n");
        row("a password with marks", "https://me:x/@x@h/p", "https://h/p");
        row("a password with a question mark", "https://me:x?x@h/p", "https://");
        row("an address in the query", "https://h/p?m=a@b&t=x", "https://");
        row("no scheme", "dial me:x@h:5432 and h/p?t=x", "dial h:5432 and h/p");
        row("a digest", "pull r/i:1@sha256:ab", "pull r/i:1@sha256:ab");
        row("plain words", "user \"a@b.test\" cannot: why?  (a ? b : c)",
            "user \"a@b.test\" cannot: why?  (a ? b : c)");
    }

    void removesLoginsAndQueries()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, kept);
        QCOMPARE(textWithoutCredentials(text.toStdString()), kept.toStdString());
    }
};

CLAIMBOARD_TEST(RedactionTest)
#include "redactiontest.moc"
