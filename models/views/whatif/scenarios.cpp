#include "views/whatif/scenarios.h"

#include "base/files.h"
#include "cluster/scenario/scenariofile.h"
#include "manifest/documents/documents.h"
#include "manifest/yaml/yaml.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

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

} // namespace claimboard::views
