#include "views/gpucluster/gpuclusterdraft.h"
#include "support/testrunner.h"
#include "views/samples.h"
#include <QFile>
#include <QTest>

using namespace claimboard;
using namespace claimboard::testing::samples;
using namespace claimboard::views;
using namespace Qt::StringLiterals;

/// The manifest behind GPU Cluster's form.
class GpuClusterDraftTest : public QObject
{
    Q_OBJECT

    static const Setting& settingAt(const GpuClusterDraft& draft, std::string_view path)
    {
        for (const SettingSection& section : draft.sections()) {
            for (const SettingGroup& group : section.groups) {
                const auto found = std::ranges::find(group.settings, FieldPath::parse(path), &Setting::path);
                if (found != group.settings.end())
                    return *found;
            }
        }
        qFatal("The form has no %s", std::string(path).c_str());
    }

private slots:
    void theFormOfNvidiasCrdKeepsItsSample()
    {
        const auto read = [](const char* name) {
            QFile file(testing::sharedDataPath(QStringLiteral("gpu-operator/") + QLatin1String(name)));
            return file.open(QIODevice::ReadOnly) ? parseDocuments(file.readAll().toStdString())->front().value
                                                  : Value();
        };
        const Value sample = read("nvidia_v1alpha1_gpucluster.yaml");
        if (sample.isNull())
            QSKIP("NVIDIA's CRD is not here.");
        const std::optional<Schema> schema = Schema::ofKind(
            std::make_shared<const Value>(read("nvidia.com_gpuclusters.yaml")), "nvidia.com/v1alpha1", "GPUCluster");
        QVERIFY(schema);
        GpuClusterDraft draft(schema.value(), sample);
        for (const char* path : {"spec.daemonsets.tolerations", "spec.dcgm.enabled", "spec.draDriver.version",
                                 "spec.daemonsets.rollingUpdate.maxUnavailable", "spec.dcgmExporter.resources.limits",
                                 "spec.draDriver.computeDomains.kubeletPlugin.healthcheck.port"}) {
            const Setting& setting = settingAt(draft, path);
            draft.setValue(setting, setting.valueOf(setting.rowsOf(draft.valueOf(setting))));
            QVERIFY2(draft.manifest() == sample, path);
        }
    }

    void aBlockMadeForOneSettingGoesWithIt()
    {
        const Schema schema(yaml(R"({type: object, properties: {spec: {type: object, properties: {dcgmExporter: {
            type: object, properties: {enabled: {type: boolean}, annotations: {type: object, additionalProperties: {type: string}}}}}}}})"));
        GpuClusterDraft draft(schema, yaml("spec: {unknown: 1}"));
        const Setting& enabled = settingAt(draft, "spec.dcgmExporter.enabled");
        const Setting& annotations = settingAt(draft, "spec.dcgmExporter.annotations");
        QVERIFY(draft.defaultOf(enabled) == Value(false));
        draft.setValue(annotations, annotations.valueOf({{{u"a.io/b"_s, u"true"_s}}, {{u""_s, u""_s}}}));
        QVERIFY(draft.manifest() == yaml("spec: {unknown: 1, dcgmExporter: {annotations: {a.io/b: 'true'}}}"));
        QVERIFY(draft.defaultOf(enabled) == Value(true));
        draft.setValue(annotations, {});
        QVERIFY(draft.manifest() == yaml("spec: {unknown: 1}"));
        QVERIFY(annotations.problemWith({{{u"a"_s, u"1"_s}}, {{u"a"_s, u"2"_s}}}).contains(u"twice"_s));
    }
};

CLAIMBOARD_TEST(GpuClusterDraftTest)
#include "gpuclusterdrafttest.moc"
