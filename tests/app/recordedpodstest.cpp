#include "app/plugin.h"
#include "app/recordings.h"
#include "base/files.h"
#include "support/testrunner.h"

#include <QTemporaryDir>
#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

/// Puts to the plugin what a real control plane was asked about whole pods.
class RecordedPodsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    static void addCases()
    {
        QTest::addColumn<QByteArray>("line");
        const QByteArrayList lines = recordedLines(sourcePath(QStringLiteral("tests/app/data/pods.jsonl.gz")));
        QVERIFY(!lines.isEmpty());
        for (const QByteArray& line : lines)
            QTest::newRow((*parseJson(line.toStdString()))["name"].string().c_str()) << line;
    }

    QStringList sourceOf(const Value& recorded) const
    {
        const QString path = m_folder.filePath(QStringLiteral("cluster.json"));
        if (!writeFileAtomically(path, asList(recorded["cluster"])))
            return {};
        return {QStringLiteral("--snapshot"), path, QStringLiteral("--kube-version"),
                toQString(recorded["kubeVersion"].text())};
    }

    static PluginRun ask(const Value& recorded, QStringList arguments)
    {
        for (const Value& flag : recorded["flags"].items())
            arguments.append(toQString(flag.text()));
        if (recorded["submit"].items().empty())
            return runPlugin("whatif -o json", arguments);
        return runPlugin("whatif -o json -f -", arguments, QByteArray::fromStdString(asList(recorded["submit"])));
    }

    template <typename Describe>
    static QStringList sortedTexts(const Value& list, Describe describe)
    {
        QStringList texts;
        for (const Value& item : list.items())
            texts.append(toQString(describe(item)));
        texts.removeAll(QString());
        texts.sort();
        return texts;
    }

    static std::string keyOf(const Value& pod) { return concat(pod["namespace"].text(), "/", pod["name"].text()); }

    static void checkWorkload(const Value& recorded, const Value& manifest, const Value& fit, const Value& workload)
    {
        bool fitsSomewhere = false;
        for (const Value::Member& node : recorded["nodes"].members()) {
            const Value& answer = itemNamed(workload["nodes"], node.key);
            QCOMPARE(answer["verdict"].string(), node.value["verdict"].string());
            QVERIFY(answer["verdict"].text() == "fits" || !answer["reasons"].items().empty());
            fitsSomewhere |= answer["verdict"].text() == "fits";
        }
        const std::int64_t count = fit.toInt(fitsSomewhere ? 1 : 0);
        const std::int64_t wanted = manifest["spec"]["replicas"].toInt(manifest["spec"]["parallelism"].toInt(1));
        QCOMPARE(workload["replicas"]["fit"].toInt(-1), count);
        QCOMPARE(workload["verdict"].string(), std::string(count == wanted ? "fits" : "unschedulable"));
    }

    static void checkWorkloads(const Value& recorded, const Value& answer)
    {
        std::vector<Value> workloads;
        for (const Value& manifest : recorded["submit"].items()) {
            if (!manifest["spec"].contains("containers") && !manifest["spec"].contains("template"))
                continue;
            const auto found = std::ranges::find_if(answer["workloads"].items(), [&](const Value& one) {
                return one["kind"] == manifest["kind"] && one["name"] == manifest["metadata"]["name"];
            });
            QVERIFY(found != answer["workloads"].items().end());
            checkWorkload(recorded, manifest, recorded[workloads.empty() ? "fit" : "thenFit"], *found);
            workloads.push_back(*found);
        }
        QVERIFY(!workloads.empty());
        if (const Value& placements = workloads.back()["placements"];
            recorded.contains("node") && !placements.items().empty())
            QCOMPARE(placements.at(0)["node"].string(), recorded["node"].string());

        const auto ifPreempted = [](const Value& pod) { return pod["cause"].text() == "preemption" ? keyOf(pod) : ""; };
        QCOMPARE(sortedTexts(answer["evicted"], ifPreempted), sortedTexts(recorded["preempted"], keyOf));
        if (!recorded.contains("bound"))
            return;
        Value bound = Value::object();
        for (const Value& placement : workloads.front()["placements"].items())
            bound.set(placement["node"].text(), bound[placement["node"].text()].toInt() + 1);
        QVERIFY2(bound == recorded["bound"], toJson(bound).c_str());
    }

    /// Pods of one controller stand for each other, since a drain evicts them in no fixed order.
    static void checkDrain(const Value& recorded, const Value& answer)
    {
        std::map<std::string, std::string> apps;
        for (const Value& object : recorded["cluster"].items()) {
            if (object["kind"].text() == "Pod")
                apps[keyOf(object["metadata"])] = object["metadata"]["labels"]["app"].string();
        }
        const bool namesBudgets =
            std::ranges::all_of(recorded["blocked"].items(), [](const Value& pod) { return pod["budget"].isString(); });
        const auto blocking = [&](const Value& pod) {
            return concat(apps[keyOf(pod)], " by ", namesBudgets ? pod["budget"].text() : "");
        };
        QCOMPARE(sortedTexts(answer["blocked"], blocking), sortedTexts(recorded["blocked"], blocking));

        const auto fate = [&](const Value& pod) {
            return concat(apps[keyOf(pod)],
                          pod["returns"].toBool() || pod["returnsTo"].isString() ? " returns" : " stays out");
        };
        QCOMPARE(sortedTexts(answer["evicted"], fate), sortedTexts(recorded["evicted"], fate));
        for (const Value& pod : answer["evicted"].items()) {
            for (const char* unsure : {"NotModelled", "NotVisible", "Undecided"})
                QVERIFY(pod["reason"]["code"].text() != unsure);
        }
    }

private slots:
    void whatIfAgrees_data() { addCases(); }

    void whatIfAgrees()
    {
        QFETCH(QByteArray, line);
        const Value recorded = *parseJson(line.toStdString());
        const PluginRun run = ask(recorded, sourceOf(recorded));
        QVERIFY2(run.status == 0 || run.status == 1, (run.err + run.out).data());
        QCOMPARE(run.status, recorded["exit"].toInt(run.status));
        recorded.contains("blocked") ? checkDrain(recorded, run.json()) : checkWorkloads(recorded, run.json());
    }

    void aSnapshotAnswersAsItsSource_data() { addCases(); }

    void aSnapshotAnswersAsItsSource()
    {
        QFETCH(QByteArray, line);
        const Value recorded = *parseJson(line.toStdString());
        const QStringList source = sourceOf(recorded);
        const QString saved = m_folder.filePath(QStringLiteral("saved.json"));
        QVERIFY(writeFileAtomically(saved, runPlugin("snapshot", source).out.toStdString()));
        const PluginRun original = ask(recorded, source);
        const PluginRun again = ask(recorded, {QStringLiteral("--snapshot"), saved});
        QVERIFY2(original.json().isObject(), original.err.data());
        QCOMPARE(again.out, original.out);
        QCOMPARE(again.status, original.status);
    }
};

CLAIMBOARD_TEST(RecordedPodsTest)
#include "recordedpodstest.moc"
