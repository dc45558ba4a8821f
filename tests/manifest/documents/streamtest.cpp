#include "manifest/documents/documents.h"

#include "manifest/documents/pieces.h"
#include "manifest/json/json.h"
#include "manifest/literals.h"
#include "manifest/randomvalues.h"
#include "support/testrunner.h"

#include <QDir>
#include <QStringEncoder>
#include <QTest>

#include <atomic>
#include <mutex>

using namespace claimboard;
using namespace claimboard::testing;

class StreamTest : public QObject
{
    Q_OBJECT

    /// Several pieces long.
    static Value cluster(bool isTyped = false, int count = 300)
    {
        RandomValues random(3);
        Value items = Value::array();
        for (int index = 0; index < count; ++index) {
            Value item = isTyped ? Value::object() : flow("{apiVersion: v1, kind: Pod}");
            item.set("padding", std::string(1000, 'x'));
            item.set("spec", index % 100 == 7 ? random.object(3) : Value(index));
            items.append(std::move(item));
        }
        return Value::object({{"apiVersion", "v1"}, {"items", items}, {"kind", isTyped ? "PodList" : "List"}});
    }

    static QString describe(const Document& document)
    {
        QString text = toQString(toJson(document.value)) + Problem{document.locate("spec"), {}}.toString();
        for (const Problem& warning : document.warnings)
            text += warning.toString();
        return text;
    }

    static QStringList readWhole(const QString& path)
    {
        const auto documents = readDocuments(path);
        if (!documents)
            return {documents.error().toString()};
        QStringList texts;
        std::ranges::transform(*documents, std::back_inserter(texts), describe);
        return texts;
    }

    static QStringList readStreamed(const QString& path)
    {
        std::mutex mutex;
        QMultiMap<std::size_t, QString> texts;
        const auto result = streamDocuments(path, [&](std::size_t position, Document&& document) {
            const std::scoped_lock lock(mutex);
            texts.insert(position, describe(document));
        });
        return result ? texts.values() : QStringList{result.error().toString()};
    }

    static std::string joined(const Value& list, const std::function<std::string(const Value&)>& write)
    {
        std::string text;
        for (const Value& item : list["items"].items())
            text += write(item);
        return text;
    }

    QTemporaryDir m_folder;

private slots:
    void agreesWithTheGeneralReader_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("count"); // An error counts as one.
        const Value list = cluster();
        const QByteArray yaml = QByteArray::fromStdString(toYaml(list));
        const QByteArray json = QByteArray::fromStdString(toJson(list, JsonLayout::Indented));
        const auto row = [](const char* name, const std::string& text, int count = 300) {
            QTest::newRow(name) << QByteArray::fromStdString(text) << count;
        };
        const auto with = [](QByteArray text, const QByteArray& before, const QByteArray& after) {
            return text.replace(before, after).toStdString();
        };
        row("YAML", yaml.toStdString());
        row("indented JSON", json.toStdString());
        row("compact JSON", toJson(list));
        row("a bare array", toJson(list["items"]));
        row("typed YAML", toYaml(cluster(true)));
        row("typed JSON", toJson(cluster(true)));
        row("a file that is read in parts", toJson(cluster(false, 1200), JsonLayout::Indented), 1200);
        row("YAML documents", joined(list, [](const Value& item) { return "---\n" + toYaml(item); }));
        row("JSON lines", joined(list, [](const Value& item) { return toJson(item) + "\n"; }));
        row("two YAML lists", (yaml + "--- # more\n" + yaml).toStdString(), 600);
        row("two JSON lists", (json + json).toStdString(), 600);
        row("BOM and CRLF in YAML", "\xEF\xBB\xBF" + with(yaml, "\n", "\r\n"));
        row("BOM and CRLF in JSON", "\xEF\xBB\xBF" + with(json, "\n", "\r\n"));
        const QByteArray utf16 =
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(QString::fromUtf8(yaml));
        row("UTF-16", utf16.toStdString());
        row("a comment and a warning", with(yaml, "spec: 250", "spec: 2.50 # a\n# b"));
        row("an alias across pieces",
            with(QByteArray(yaml).replace("spec: 150", "spec: &a 1"), "spec: 290", "spec: *a"));
        row("a quote across pieces",
            with(yaml, "spec: 200", "spec: '" + QByteArray("\n- {apiVersion: v1, kind: A}").repeated(9000) + "'"));
        row("items inside a quote", "apiVersion: v1\nkind: A\nx: '\nitems:\n- {apiVersion: v1, kind: B}\n'\n", 1);
        row("a comment in JSON", with(json, "\"spec\": 290", "\"spec\": 290 # a"));
        row("YAML that is read in parts", toYaml(cluster(false, 1200)), 1200);
        row("an item longer than a read", with(json, "\"spec\": 290", "\"spec\": \"" + QByteArray(600000, 'x') + '"'));
        row("a repeated key in YAML", with(yaml, "spec: 290", "padding: other"));
        row("a repeated key in JSON", with(json, "\"spec\": 290", "\"padding\": 1"));
        row("two lists that run into each other", (yaml + "items: []\n").toStdString(), 1);
        row("YAML cut short", with(yaml, "kind: List\n", ""), 1);
        row("a late item without a kind", with(yaml, "kind: List", "- a: 1\nkind: List"), 1);
        row("JSON cut short", json.chopped(5000).toStdString(), 1);
        row("nothing", "", 0);
    }

    void agreesWithTheGeneralReader()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, count);
        const QString path = saveIn(m_folder, "cluster", text.toStdString());
        const QStringList expected = readWhole(path);
        QCOMPARE(expected.size(), count);
        QCOMPARE(readStreamed(path), expected);
    }

    void agreesOnDamagedLists()
    {
        RandomValues random(4);
        for (int round = 0; round < qMax(1000, qEnvironmentVariableIntValue("CLAIMBOARD_ROUNDS")); ++round) {
            const Value list = Value::object({{"apiVersion", "v1"},
                                              {"items", Value::array({random.object(2), random.object(2)})},
                                              {"kind", "PodList"}});
            std::string text = round % 2 == 0 ? toYaml(list) + "---\n" : toJson(list, JsonLayout::Indented);
            text += text;
            random.damage(text);
            const QString path = saveIn(m_folder, "damaged", text);
            // Of several faults, either reader may name another first.
            const bool isRefused = !readDocuments(path) && !streamDocuments(path, [](std::size_t, Document&&) {});
            QVERIFY2(isRefused || readStreamed(path) == readWhole(path), toJson(text).c_str());
        }
    }

    void cutsWhatKubectlPrints()
    {
        const auto countPieces = [&](const std::string& text, const auto& cut) {
            const auto file = InputFile::open(saveIn(m_folder, "cluster", text));
            FileCursor cursor(**file, {});
            return cut(cursor).value().size();
        };
        QVERIFY(countPieces(toYaml(cluster()), cutYaml) >= 4);
        QVERIFY(countPieces(toJson(cluster()), cutJson) >= 4);
    }

    void aFileThatShrinksMeanwhileIsAnError()
    {
        for (const std::string& text : {toYaml(cluster(false, 2000)), toJson(cluster(false, 2000))}) {
            const QString path = saveIn(m_folder, "shrinking", text);
            const Result<> result = streamDocuments(path, [&](std::size_t, Document&&) { QFile::resize(path, 100); });
            QVERIFY(!result && result.error().message.contains(u"changed while it was read"));
        }
    }

    void entersSubfoldersOnce()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath(QStringLiteral("lab/trainer")));
        QVERIFY(QFile::link(folder.path(), folder.filePath(QStringLiteral("lab/up"))));
        saveIn(folder, "nodes.json", R"({"kind": "NodeList", "apiVersion": "v1", "items": [{}]})");
        saveIn(folder, "lab/pods.json", R"({"kind": "PodList", "apiVersion": "v1", "items": [{}]})");
        saveIn(folder, "lab/trainer/logs.txt", "==== START logs for container main of pod lab/trainer ====\n");
        const QStringList objects = readStreamed(folder.path());
        QCOMPARE(objects.size(), 2);
        QVERIFY(objects[1].contains(u"\"Pod\""));
        QCOMPARE(readWhole(folder.path()).size(), 1);
    }

    void numbersAFolderThroughAndReportsProgress()
    {
        const QTemporaryDir folder;
        saveIn(folder, "a.yaml", toYaml(cluster()));
        saveIn(folder, "b.json", toJson(cluster()));
        QCOMPARE(readStreamed(folder.path()), readWhole(folder.path()));

        std::vector<double> fractions;
        QVERIFY(streamDocuments(folder.path(), [](std::size_t, Document&&) {},
                                {.reportProgress = [&](double fraction) { fractions.push_back(fraction); }}));
        QVERIFY(std::ranges::is_sorted(fractions) && fractions.front() <= 0.5 && fractions.back() == 1);
    }

    void stopsWhenAsked()
    {
        const QString path = saveIn(m_folder, "large", toYaml(cluster(false, 2000)));
        std::stop_source stop;
        std::atomic<int> count = 0;
        const auto consume = [&](std::size_t, Document&&) {
            ++count;
            stop.request_stop();
        };
        QCOMPARE(streamDocuments(path, consume, {stop.get_token()}).error().category, Error::Category::Cancelled);
        QVERIFY(count < 1000);
    }
};

CLAIMBOARD_TEST(StreamTest)
#include "streamtest.moc"
