#include "views/whatif/scenarios.h"

#include "api/workloads/workloadkinds.h"
#include "base/files.h"
#include "cluster/export/redaction.h"
#include "cluster/scenario/podedits.h"
#include "cluster/scenario/scenariofile.h"
#include "manifest/documents/documents.h"
#include "manifest/yaml/yaml.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

namespace {

/// Steps that are passed on once the last request for a manifest has ended.
struct AwaitedSteps {
    std::vector<engine::Step> steps;
    std::function<void(const std::vector<engine::Step>&)> done;
    int requests = 1;

    void endRequest()
    {
        if (--requests == 0)
            done(steps);
    }
};

void fetchManifestsOf(engine::Submit& submit, cluster::Cluster& cluster, QObject* context,
                      const std::shared_ptr<AwaitedSteps>& awaited)
{
    submit.manifests.resize(submit.objects.size());
    for (std::size_t index = 0; index < submit.objects.size(); ++index) {
        const api::ObjectPtr& object = submit.objects[index];
        const bool hasPods = object->kind == api::kind::Pod || api::findWorkloadKind(object->kind);
        if (!hasPods || object->uid.isEmpty() || !submit.manifests[index].isNull())
            continue;
        ++awaited->requests;
        cluster.fetch(object->ref(), context,
                      [awaited, object, &manifest = submit.manifests[index]](Result<Value> live) {
                          if (live) {
                              cluster::redact(*live);
                              manifest = cluster::withPodEdits(*std::move(live), *object);
                          }
                          awaited->endRequest();
                      });
    }
}

} // namespace

Result<std::vector<engine::Step>> openScenarios(const QStringList& paths, const api::Snapshot& snapshot)
{
    std::vector<engine::Step> all;
    for (const QString& path : paths) {
        const Result<std::vector<Document>> documents = readDocuments(path);
        if (!documents)
            return documents.error();
        if (documents->empty())
            return Error::badInput(QCoreApplication::translate("Scenario", "This is not a scenario."), {path});
        for (const Document& document : *documents) {
            Result<std::vector<engine::Step>> steps = cluster::readScenario(document, snapshot);
            if (!steps)
                return steps;
            std::ranges::move(*steps, std::back_inserter(all));
        }
    }
    return all;
}

Result<> saveScenario(const QString& path, const std::vector<engine::Step>& steps)
{
    const Result<Value> scenario = cluster::writeScenario(steps);
    return scenario ? writeFileAtomically(path, toYaml(*scenario)) : scenario.error();
}

void fetchManifests(cluster::Cluster& cluster, std::vector<engine::Step> steps, QObject* context,
                    std::function<void(const std::vector<engine::Step>&)> done)
{
    const auto awaited = std::make_shared<AwaitedSteps>(AwaitedSteps{std::move(steps), std::move(done)});
    for (engine::Step& step : awaited->steps) {
        if (auto* submit = std::get_if<engine::Submit>(&step.changes.front()))
            fetchManifestsOf(*submit, cluster, context, awaited);
    }
    awaited->endRequest();
}

} // namespace claimboard::views
