#include "manifest/documents/documents.h"

#include "manifest/json/json.h"
#include "manifest/literals.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

class DocumentsTest : public QObject
{
    Q_OBJECT

    static QString summary(const Result<std::vector<Document>>& documents)
    {
        if (!documents)
            return documents.error().toString();
        QStringList parts;
        for (const Document& document : *documents)
            parts.append(toQString(concat(document.value["apiVersion"].text(), "/", document.value["kind"].text())));
        return parts.join(u' ');
    }

    static QString read(std::string_view text) { return summary(parseDocuments(text)); }

    static QString place(const Document& document, std::string_view field)
    {
        return Problem{document.locate(field), {}}.toString();
    }

private slots:
    void flattensAndSkips()
    {
        QCOMPARE(read("---\n# none\n---\n{apiVersion: v1, kind: A}\n---\n---\napiVersion: v2\nkind: B\n"),
                 u"v1/A v2/B");
        QCOMPARE(
            read("kind: List\nitems:\n- {apiVersion: v1, kind: A}\n- {kind: List, items: [{apiVersion: v1, kind: B}]}"),
            u"v1/A v1/B");
        QCOMPARE(read("apiVersion: g/v1\nitems: [{}, {kind: B}]\nkind: AList\n"), u"g/v1/A g/v1/B");
        QCOMPARE(read("{\"apiVersion\":\"v1\",\"kind\":\"A\"}{\"apiVersion\":\"v1\",\"kind\":\"B\"}"), u"v1/A v1/B");
        QCOMPARE(read("{\"apiVersion\":\"v1\",\"kind\":\"A\"}\n---\napiVersion: v1\nkind: B"), u"v1/A v1/B");
        QCOMPARE(read("[{\"apiVersion\":\"v1\",\"kind\":\"A\"}]"), u"v1/A");
        QCOMPARE(read("{apiVersion: v1, kind: PodList, items: null}"), u"");
        QCOMPARE(read("{apiVersion: v1, kind: AllowList}"), u"v1/AllowList");
    }

    void refusesWhatIsNoObject()
    {
        QCOMPARE(read("\nhello"), u"2:1: Expected a Kubernetes object, with apiVersion and kind.");
        QCOMPARE(read("kind: List\nitems:\n- kind: A\n"), u"3:3: apiVersion: The object has no apiVersion.");
        QCOMPARE(read("apiVersion: v1\nKind: A"), u"2:1: Kind: The object has no kind. Is this field meant to be it?");
        QCOMPARE(read("apiVersion: 1\nkind: A"), u"1:1: apiVersion: This field must be text.");
        QCOMPARE(read("kind: List\nitems: 3"), u"2:1: The items of a List must be a list.");
    }

    void locatesFields()
    {
        const auto yaml = parseDocuments("---\n---\nkind: List\nitems:\n- apiVersion: v1\n  kind: A\n  spec:\n"
                                         "    list:\n    - {\xC3\xA4: 1, a.b/c: 2}\n",
                                         QStringLiteral("f"));
        QCOMPARE(place(yaml->front(), "spec.list[0][a.b/c]"), u"f:9:14: spec.list[0][a.b/c]");
        QCOMPARE(place(yaml->front(), "spec.absent[2]"), u"f:7:3: spec.absent[2]");
        QCOMPARE(place(yaml->front(), ""), u"f:5:3");
        const auto json = parseDocuments("[]\n{\"apiVersion\": \"v1\", \"kind\": \"A\",\n \"a\": [1, {\"b\": 2}]}");
        QCOMPARE(place(json->front(), "a[1].b"), u"3:12: a[1].b");
        QCOMPARE(place(Document(), "a"), u"a");
    }

    void givesEachWarningToItsObject()
    {
        const auto documents = parseDocuments("apiVersion: v1\nkind: AList\nx: 1.0\nitems:\n- a: 1.5\n- b: [1.10]\n");
        QVERIFY(documents->at(0).warnings.empty());
        QCOMPARE(documents->at(1).warnings.size(), 1U);
        QCOMPARE(documents->at(1).warnings[0].toString(),
                 u"6:7: b[0]: 1.10 is read as the number 1.1. Quote it if it is text.");
    }

    void takesTheLastOfARepeatedKey_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("YAML") << QByteArray("apiVersion: v1\nkind: AList\nitems:\n- same: [1]\n  same: [1]\n"
                                            "- a: 1\n  a: 2\n");
        QTest::newRow("JSON") << QByteArray(R"({"apiVersion": "v1",
"kind": "AList",
"items": [
{"same": [1],
"same": [ 1 ]},
{"a": 1,
  "\u0061": 2}]})");
    }

    void takesTheLastOfARepeatedKey()
    {
        QFETCH(QByteArray, text);
        const auto documents = parseDocuments(text.toStdString());
        QCOMPARE(summary(documents), u"v1/A v1/A");
        QVERIFY(documents->at(0).warnings.empty());
        QCOMPARE(documents->at(1).value, flow("{apiVersion: v1, kind: A, a: 2}"));
        QCOMPARE(documents->at(1).warnings.size(), 1U);
        QVERIFY(documents->at(1).warnings[0].toString().startsWith(
            u"7:3: a: This key has one value on line 6 and another on line 7."));
        QCOMPARE(place(documents->at(1), "a"), u"7:3: a");
    }

    void refusesAListThatWouldLoseObjects()
    {
        const std::string list = "apiVersion: v1\nitems:\n- {apiVersion: v1, kind: A}\n";
        QVERIFY(read(list).contains(u"cut short"));
        QVERIFY(read(list + "kind: List\napiVersion: v1\nitems: []\nkind: List\n").startsWith(u"6:1: A list and"));
        QVERIFY(read(list + "kind: List\napiVersion: v1\nkind: B\n").startsWith(u"6:1: A list and"));
        QCOMPARE(read("items: [{apiVersion: v1, kind: A}]"), u"v1/A");
    }

    void recognisesWhatKubectlPrintsForPeople()
    {
        const std::string claim =
            "Name:         gpu\nNamespace:    lab\nLabels:       <none>\nKind:    ResourceClaim\n";
        const std::string pod = "$ kubectl describe po\n" + claim + "Events:\n  Warning  x: 0/3 nodes: no\n  ---- -\n";
        const std::vector<std::pair<std::string, QStringView>> cases{
            {claim, u"kubectl describe"},
            {pod, u"kubectl describe"},
            {"NAME   READY   STATUS\nweb    1/1     Running\n", u"a table"},
            {"{\"kind\": \"List\"}\n==== START logs for container a of pod b ====\n", u"--output-directory"}};
        const QTemporaryDir folder;
        for (const auto& [text, advice] : cases) {
            QVERIFY2(read(text).contains(advice), qPrintable(read(text)));
            const Result<> streamed = streamDocuments(saveIn(folder, "a", text), [](std::size_t, Document&&) {});
            QVERIFY(streamed.error().toString().contains(advice));
        }
    }

    void readsAFolderInNameOrder()
    {
        const QTemporaryDir folder;
        QVERIFY(summary(readDocuments(folder.path())).contains(u"has no .yaml"));
        saveIn(folder, "b.json", "{\"apiVersion\": \"v1\", \"kind\": \"B\"}");
        saveIn(folder, "a.YML", "{apiVersion: v1, kind: A}");
        saveIn(folder, "notes.txt", "hello");
        QCOMPARE(summary(readDocuments(folder.path())), u"v1/A v1/B");
        QVERIFY(summary(readDocuments(folder.filePath(QStringLiteral("c")))).contains(u"/c: The file cannot be read"));
    }
};

CLAIMBOARD_TEST(DocumentsTest)
#include "documentstest.moc"
