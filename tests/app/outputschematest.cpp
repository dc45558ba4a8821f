#include "app/plugin.h"
#include "manifest/json/json.h"
#include "support/scriptedserver.h"
#include "support/testrunner.h"

#include <QProcess>
#include <QTest>

namespace claimboard::testing {

/// Holds what the commands print against packaging/schemas, with the validator of python3-jsonschema.
class OutputSchemaTest : public QObject
{
    Q_OBJECT

    struct Sample {
        const char* schema;
        const char* line; ///< With paths below the checkout.
        const char* input = "";
    };

    static std::vector<Sample> samples()
    {
        return {
            {"whatif", "whatif --demo -f resources/demo/examples"},
            {"whatif", "whatif --demo -f resources/demo/examples/inference.yaml --replicas max"},
            {"whatif", "whatif --demo --drain h100-03 --drain a100-01 --add-nodes h100-01=1"},
            {"whatif", "whatif --demo -f -",
             "{apiVersion: claimboard.dev/v1, kind: Scenario, steps: [{drain: [h100-03]}, {addNodes: {like: h100-01, "
             "count: 2}}]}"},
            {"whatif", "whatif --demo -f tests/support/customworkloads.yaml"},
            {"why", "why --demo"},
            {"why", "why --snapshot tests/app/data/pending/PrepareFailed.yaml"},
            {"queue", "queue --demo"},
            {"queue", "queue --snapshot tests/app/data/queues.yaml"},
            {"plan-nodes", "plan nodes --demo"},
            {"plan-nodes", "plan nodes --demo --like h100-01 --replicas 12 -f resources/demo/examples/two-gpus.yaml"},
            {"plan-drain", "plan drain --demo h100-03 l4-01 l4-02"},
            {"plan-room", "plan room --demo deployment/distill"},
            {"plan-room", "plan room --demo --replicas 50 -f resources/demo/examples/eight-gpus.yaml"},
            {"devices", "devices --demo"},
            {"devices", "devices --snapshot tests/app/data/deviceplugins.yaml"},
            {"usage", "usage --demo"},
            {"usage", "usage --snapshot tests/app/data/pending/DevicesInUse.yaml"},
            {"snapshot", "snapshot --snapshot tests/app/data/pending/DevicesInUse.yaml"},
            {"snapshot", "snapshot --snapshot tests/cluster/export/snapshot-v1.yaml"},
            {"convert", "convert --to v1beta1 -f resources/demo/examples"},
            {"convert", "convert --to v1 -f -",
             "{apiVersion: resource.k8s.io/v1beta1, kind: DeviceClass, metadata: {name: a}, spec: {}}"},
            {"lint", "lint -f -", "{apiVersion: v1, kind: Pod, metadata: {name: A}, spec: {}}"},
        };
    }

    QTemporaryDir m_folder;

    static PluginRun outputOf(const Sample& sample)
    {
        QStringList words = QString::fromLatin1(sample.line).split(u' ');
        for (QString& word : words) {
            if (word.startsWith(u"tests/") || word.startsWith(u"resources/"))
                word = sourcePath(word);
        }
        return runPlugin("-o json", words, sample.input);
    }

    /// Empty if it is valid.
    QByteArray faultsOf(const QByteArray& json, const char* schema) const
    {
        const QString path = sourcePath(QStringLiteral("packaging/schemas/%1.json").arg(QLatin1String(schema)));
        QProcess validator;
        validator.start(QStringLiteral("jsonschema"),
                        {QStringLiteral("--base-uri"), QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded),
                         QStringLiteral("--error-format"), QStringLiteral("{error.json_path}: {error.message:.300}\n"),
                         QStringLiteral("--instance"), writeTestFile(m_folder.filePath(QStringLiteral("output")), json),
                         path});
        if (!validator.waitForFinished(300'000))
            return "jsonschema: " + validator.errorString().toUtf8();
        return validator.exitCode() == 0 ? QByteArray() : "Not valid.\n" + validator.readAllStandardError();
    }

private slots:
    void outputIsValid_data()
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Sample& sample : samples())
            QTest::newRow(sample.line) << index++;
    }

    void outputIsValid()
    {
        QFETCH(int, index);
        const Sample sample = samples().at(index);
        const PluginRun run = outputOf(sample);
        QVERIFY2(run.json().isObject(), run.err);
        const QByteArray faults = faultsOf(run.out, sample.schema);
        QVERIFY2(faults.isEmpty(), faults);
    }

    void anUndeclaredFieldIsNot()
    {
        Value output = outputOf({"why", "why --demo"}).json();
        output.edit("workloads").editItems().front().edit("reasons").editItems().front().set("surprise", 1);
        const QByteArray faults = faultsOf(QByteArray::fromStdString(toJson(output)), "why");
        QVERIFY2(faults.contains("$.workloads[0].reasons[0]: ") && faults.contains("'surprise'"), faults);
    }

    void everyCommandHasASample()
    {
        QByteArrayList commands = runPlugin("__complete", {QString()}).out.trimmed().split('\n');
        commands.removeLast();
        QVERIFY(commands.size() > 5);
        for (const QByteArray& line : commands) {
            const auto isOfIt = [&](const Sample& sample) {
                return QByteArray(sample.schema).startsWith(line.split('\t').first());
            };
            QVERIFY2(std::ranges::any_of(samples(), isOfIt), line);
        }
    }
};

CLAIMBOARD_TEST(OutputSchemaTest)

} // namespace claimboard::testing

#include "outputschematest.moc"
