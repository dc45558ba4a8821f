#include "api/codec/decode.h"
#include "authoring/lint.h"
#include "authoring/rewrites.h"
#include "support/customworkloads.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

/// Lint and rewrites reach every pod set of the custom workload kinds.
class CustomKindsTest : public QObject
{
    Q_OBJECT

    static std::string problemsIn(const std::string& text)
    {
        QStringList found;
        for (const Problem& problem : api::lint(*parseDocuments(text), nullptr))
            found.append(problem.place.field);
        return found.join(u' ').toStdString();
    }

    static std::string rayCluster(std::string_view head, std::string_view worker)
    {
        return concat("{apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: r}, spec: {headGroupSpec: {template: "
                      "{spec: {containers: [{name: ray, image: i, ",
                      head,
                      "}]}}}, workerGroupSpecs: [{groupName: big, template: "
                      "{spec: {containers: [{name: ray, image: i, ",
                      worker, "}]}}}]}}");
    }

private slots:
    void everyKindMovesToDra()
    {
        for (const Value& manifest : customWorkloads()) {
            const api::GroupKind kind = api::kindOf(manifest);
            if (!api::findWorkloadKind(kind))
                continue;
            const Result<api::MoveToDra> moved = api::moveToDra(manifest, "nvidia.com/gpu", "gpu.nvidia.com");
            // Its API has no field for claims.
            QCOMPARE(bool(moved), kind != api::kind::TrainJob);
            if (!moved)
                continue;
            QCOMPARE(moved->claimTemplates.size(), 1U);
            QCOMPARE(problemsIn(toYaml(moved->claimTemplates.front()) + "---\n" + toYaml(moved->workload)),
                     std::string());
            const auto before = api::objectAs<api::Workload>(api::decode(manifest));
            const auto after = api::objectAs<api::Workload>(api::decode(moved->workload));
            for (std::size_t index = 0; index < before->podSets.size(); ++index) {
                const Atom gpu("nvidia.com/gpu");
                const api::PodSpec& spec = after->podSets.at(index).spec;
                QCOMPARE(std::ssize(spec.claims), before->podSets[index].spec.demand()[gpu].wholeUnits());
                QCOMPARE(spec.demand()[gpu].sign(), 0);
            }
        }
    }

    void aCountMustBeANumber()
    {
        Value cluster = *parseYaml(rayCluster({}, {}));
        Value& group = cluster.edit("spec").edit("workerGroupSpecs").editItems().front();
        group.set("replicas", "30");
        group.set("minReplicas", -1);
        group.set("maxReplicas", 30);
        group.edit("rayStartParams").set("replicas", "free text");
        QCOMPARE(problemsIn(toYaml(cluster)), "spec.workerGroupSpecs[0].replicas spec.workerGroupSpecs[0].minReplicas");
    }

    void podSetsThatAskDifferentlyGetTemplatesOfTheirOwn()
    {
        const auto moved = api::moveToDra(
            *parseYaml(rayCluster("resources: {limits: {x.io/gpu: 1}}", "resources: {limits: {x.io/gpu: 8}}")),
            "x.io/gpu", "gpu");
        const Value& ofWorkers = moved->claimTemplates.at(1);
        QCOMPARE(ofWorkers["spec"]["spec"]["devices"]["requests"].at(0)["exactly"]["count"].toInt(), 8);
        const auto cluster = api::objectAs<api::Workload>(api::decode(moved->workload));
        QCOMPARE(cluster->podSets.at(0).spec.claims.at(0).templateName, "r-gpu");
        QCOMPARE(cluster->podSets.at(1).spec.claims.at(0).templateName, ofWorkers["metadata"]["name"].string());
    }

    void aClaimGoesToTheContainerOfOneSet()
    {
        const Value before = *parseYaml(rayCluster("", ""));
        QCOMPARE(join(api::containerNames(before), " "), "head/ray big/ray");
        const auto cluster = api::objectAs<api::Workload>(
            api::decode(*api::addClaimToWorkload(before, {api::kind::ResourceClaimTemplate, {}, "t"}, "big/ray")));
        QVERIFY(cluster->podSets.at(0).spec.claims.empty());
        QCOMPARE(cluster->podSets.at(1).spec.containers.front().claimNames.at(0), "t");
    }

    void lintNamesTheFieldInALaterSet()
    {
        QCOMPARE(problemsIn(rayCluster("", "resources: {claims: [{name: gpu}]}")),
                 "spec.workerGroupSpecs[0].template.spec.containers[0].resources.claims[0]");
    }

    void lintSaysWhatItCannotCheck()
    {
        QCOMPARE(problemsIn("{apiVersion: example.com/v1, kind: Model, metadata: {name: m}, spec: {gpus: 8}}"), "kind");
    }
};

CLAIMBOARD_TEST(CustomKindsTest)
#include "customkindstest.moc"
