#include "targets.h"

#include "cluster/scenario/scenariofile.h"
#include "manifest/documents/documents.h"
#include "manifest/yaml/yaml.h"

namespace claimboard::fuzz {

namespace {

QStringList descriptionsOf(const std::vector<engine::Step>& steps)
{
    QStringList descriptions;
    for (const engine::Step& step : steps) {
        require(!step.changes.empty(), "a step changes something");
        descriptions.append(engine::describeInFull(step).toString());
    }
    return descriptions;
}

} // namespace

/// What a scenario submits also goes through conversion and validation.
void checkScenario(std::string_view input)
{
    static const api::SnapshotPtr empty = api::SnapshotBuilder().build();
    const QString file = QStringLiteral("input");
    const Result<std::vector<Document>> documents = parseDocuments(input, file);
    if (!documents || documents->empty())
        return;
    const Result<std::vector<engine::Step>> steps = cluster::readScenario(documents->front(), *empty);
    if (!steps) {
        const Error& error = steps.error();
        const Place& place = error.causes.empty() ? error.place : error.causes.front().place;
        require(!error.message.isEmpty() && place.file == file && place.line > 0, "an error has a cause and a line");
        return;
    }

    const Result<Value> written = cluster::writeScenario(*steps);
    require(static_cast<bool>(written), "a scenario that was opened can be saved");
    const Result<std::vector<Document>> saved = parseDocuments(toYaml(*written));
    require(saved && saved->size() == 1, "a saved scenario is one document");
    const Result<std::vector<engine::Step>> reopened = cluster::readScenario(saved->front(), *empty);
    require(reopened && descriptionsOf(*reopened) == descriptionsOf(*steps) &&
                engine::changesOf(*reopened).size() == engine::changesOf(*steps).size(),
            "a saved scenario opens with the same steps");
}

} // namespace claimboard::fuzz
