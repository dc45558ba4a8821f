#include "targets.h"

#include "api/codec/decode.h"
#include "api/snapshot.h"
#include "api/workloads/workload.h"
#include "cluster/export/redaction.h"
#include "manifest/documents/documents.h"
#include "manifest/json/json.h"
#include "manifest/yaml/yaml.h"

#include <QTemporaryFile>

#include <atomic>

namespace claimboard::fuzz {

namespace {

void checkStreaming(std::string_view input, const Result<std::vector<Document>>& whole)
{
    QTemporaryFile file;
    require(file.open() && file.write(input.data(), std::ssize(input)) == std::ssize(input) && file.flush(),
            "the input can be saved");
    std::atomic<std::size_t> count = 0;
    const Result<> streamed = streamDocuments(file.fileName(), [&count](std::size_t, Document&&) { ++count; });
    require(!whole || (streamed && count == whole->size()), "reading in pieces finds every object");
}

void checkRoundTrips(const Value& value)
{
    const Result<Value> fromYaml = parseYaml(toYaml(value));
    require(fromYaml && *fromYaml == value, "written YAML reads back");
    const Result<Value> fromJson = parseJson(toJson(value));
    require(fromJson && *fromJson == value, "written JSON reads back");
}

void checkRedaction(Value manifest)
{
    cluster::redact(manifest);
    require(manifest["kind"].text() != "Secret" || !(manifest.contains("data") || manifest.contains("stringData")),
            "a snapshot has no Secret's values");
    checkRoundTrips(manifest);
}

void checkWorkloads(const api::Snapshot& snapshot)
{
    for (const api::WorkloadKind& kind : api::workloadKinds()) {
        for (const auto& entry : snapshot.table(kind.kind)) {
            const auto* workload = api::objectAs<api::Workload>(entry.second.get());
            if (!workload)
                continue;
            require(!workload->podSets.empty(), "a workload has a pod set");
            for (const api::PodSet& podSet : workload->podSets)
                require(podSet.count >= 0 && podSet.count <= workload->replicas(), "a pod set is a part of the whole");
        }
    }
}

} // namespace

void checkManifest(std::string_view input)
{
    const QString file = QStringLiteral("input");
    const Result<std::vector<Document>> documents = parseDocuments(input, file);
    checkStreaming(input, documents);
    if (!documents) {
        const Error& error = documents.error();
        require(!error.message.isEmpty() && error.place.file == file, "an error has a cause and names the file");
        return;
    }
    api::SnapshotBuilder builder;
    for (const Document& document : *documents) {
        checkRoundTrips(document.value);
        checkRedaction(document.value);
        require(document.locate("metadata.name").line > 0, "a field, or its nearest ancestor, has a line");
        std::vector<Problem> warnings;
        builder.put(api::decode(document.value, Atom("default"), &warnings));
    }
    const api::SnapshotPtr snapshot = builder.build();
    require(documents->empty() || !snapshot->kinds().empty(), "what was read is in the snapshot");
    checkWorkloads(*snapshot);
}

} // namespace claimboard::fuzz
