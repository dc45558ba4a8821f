#include "views/drafts/secrettext.h"

#include "base/text.h"
#include "cluster/secrets.h"
#include "manifest/documents/documents.h"
#include "manifest/yaml/yaml.h"
#include "support/testrunner.h"
#include "views/drafts/secretvalues.h"

#include <QTest>

using namespace claimboard;

class SecretTextTest : public QObject
{
    Q_OBJECT

    static std::vector<Value> manifestsOf(const std::string& text)
    {
        std::vector<Value> manifests;
        if (const Result<std::vector<Document>> parsed = parseDocuments(text)) {
            for (const Document& document : *parsed)
                manifests.push_back(document.value);
        }
        return manifests;
    }

private slots:
    /// Each secret has "hunter" in it, and all that must stay readable has "public".
    void hidesEveryValueAndLosesNone_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArray head = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: public\n";
        const QByteArray map = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: m}\ndata:\n  mode: public\n";
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("plain", head + "stringData:\n  a: hunter # public\n  b: \"hunter: #2\"\n  c: ''\ntype: public\n");
        row("kind last", "apiVersion: v1\ndata:\n  a: hunter\nkind: Secret\nmetadata: {name: public}\n");
        row("block", head + "stringData:\n  a: |\n    hunter\n\n    # hunter\n    data: hunter\n  public: hunter\n");
        row("block at the end", head + "stringData:\n  a: |\n    hunter\n    hunter");
        row("kept line ends", head + "stringData:\n  a: |+\n    hunter\n\n\n  b: >-\n    hunter\n    hunter\n");
        row("indented block", head + "stringData:\n  a: |2\n      hunter\n    hunter\n");
        row("next line", head + "stringData:\n  a:\n    hunter\n    hunter\n");
        row("quoted to the margin", head + "stringData:\n  a: \"hunter\nhunter\"\n");
        row("flow", head + "stringData: {a: hunter, b: hunter2}\n");
        row("flow over lines", head + "stringData: {\n  a: hunter,\n  b: hunter2\n}\n");
        row("anchor", head + "stringData:\n  a: &same hunter\n  b: *same\n");
        row("anchor elsewhere", head + "x: &same hunter\nstringData:\n  b: *same\n");
        row("commented out", head + "stringData:\n  a: hunter\n  # b: hunter2\n#  c: hunter3\n");
        row("last applied", head + "  annotations:\n    kubectl.kubernetes.io/last-applied-configuration: |\n"
                                   "      {\"data\":{\"a\":\"hunter\"}}\n    note: public\n");
        row("chart", "---\n# Source: public\n" + map + "---\n" + head + "data:\n  a: hunter\n---\n" + map);
        row("line ends of Windows", QByteArray(head + "data:\n  a: hunter\n").replace("\n", "\r\n"));
        row("json", R"({"apiVersion":"v1","kind":"Secret","metadata":{"name":"public"},"data":{"a":"hunter"}})");
        row("list", "apiVersion: v1\nkind: List\nitems:\n- apiVersion: v1\n  kind: ConfigMap\n  data:\n    a: public\n"
                    "- apiVersion: v1\n  kind: Secret\n  data:\n    a: hunter\n");
        row("misspelt", "apiVersion: v1\nkind: Secre\nmetadata: {name: public}\ndata:\n  a: hunter\n");
    }

    void hidesEveryValueAndLosesNone()
    {
        QFETCH(QByteArray, text);
        views::SecretValues values;
        const std::string hidden = views::withSecretsHidden(text.toStdString(), values);
        const QByteArray shown = QByteArray::fromStdString(hidden);
        // An anchor's own field is no part of the Secret's data.
        QVERIFY2(shown.count("hunter") == text.count("x: &same"), shown.constData());
        QCOMPARE(shown.count("public"), text.count("public"));
        QCOMPARE(views::withSecretsHidden(hidden, values), hidden);

        const Value original(manifestsOf(text.toStdString()));
        QVERIFY(!original.items().empty());
        QCOMPARE(toYaml(values.reveal(Value(manifestsOf(hidden)))), toYaml(original));
        QCOMPARE(toYaml(Value(manifestsOf(views::withSecretsRevealed(hidden, values)))), toYaml(original));
    }

    void hidesWhileTheTextIsBroken_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("no kind yet", "apiVersion: v1\ndata:\n  a: hunter\n");
        row("open quote", "kind: Secret\nstringData:\n  a: \"hunter\n  b: hunter\n");
        row("no colon", "kind: Secret\nstringData:\n  a: hunter\n  b hunter\n");
        row("lost its indentation", "kind: Secret\nstringData:\n  a: |\n    hunter\nhunter\n");
        row("template", "kind: Secret\nmetadata:\n  name: {{ .Name }}: x\ndata:\n  a: hunter\n");
        row("cut json", QByteArray(R"({"kind":"Secret","data":{"a":"hunter","b":"hunter"}})").chopped(3));
    }

    void hidesWhileTheTextIsBroken()
    {
        QFETCH(QByteArray, text);
        views::SecretValues values;
        const std::string hidden = views::withSecretsHidden(text.toStdString(), values);
        QVERIFY2(hidden.find("hunter") == std::string::npos, hidden.c_str());
        QCOMPARE(QByteArray::fromStdString(views::withSecretsRevealed(hidden, values)).count("hunter"),
                 text.count("hunter"));
    }

    void leavesOtherKindsAlone()
    {
        const std::string text = "apiVersion: v1\nkind: ConfigMap\ndata:\n  example: |\n    kind: Secret\n    data:\n"
                                 "      a: b\r\n  other: c # Stays.\n";
        views::SecretValues values;
        QCOMPARE(views::withSecretsHidden(text, values), text);
    }

    void takesValuesOutOfAServersWords()
    {
        const Value secret =
            *parseYaml("{apiVersion: v1, kind: Secret, data: {a: aHVudGVyMg==}, stringData: {b: on2}}");
        QCOMPARE(cluster::withoutSecretValues(QStringLiteral("aHVudGVyMg== is hunter2, on2 is b24y; common2"), secret),
                 QStringLiteral("••• is •••, ••• is •••; common2"));
    }
};

CLAIMBOARD_TEST(SecretTextTest)
#include "secrettexttest.moc"
