#include "targets.h"

#include "api/codec/decode.h"
#include "api/snapshot.h"
#include "manifest/documents/documents.h"
#include "manifest/documents/pieces.h"
#include "manifest/json/json.h"
#include "manifest/yaml/blockyaml.h"
#include "manifest/yaml/yaml.h"
#include "manifest/yaml/yamlreader.h"

namespace claimboard::fuzz {

namespace {

void checkShortcuts(const SourceText& source)
{
    const std::string_view text = source.text();
    if (const std::optional<Value> quick = tryParseBlockYaml(text)) {
        const Result<std::vector<RawDocument>> slow = readYaml(source);
        require(slow && slow->size() == 1 && slow->front().value == *quick, "the fast path agrees with yaml-cpp");
    }
    const ReadObserver goOn = [](std::size_t) { return true; };
    for (const auto& pieces : {cutJson(text, goOn), cutYaml(text, goOn)}) {
        for (const Piece& piece : pieces.value_or(std::vector<Piece>()))
            require(text.find(piece.text) != std::string_view::npos, "a piece is a part of the text");
    }
}

void checkRoundTrips(const Value& value)
{
    const Result<Value> fromYaml = parseYaml(toYaml(value));
    require(fromYaml && *fromYaml == value, "written YAML reads back");
    const Result<Value> fromJson = parseJson(toJson(value));
    require(fromJson && *fromJson == value, "written JSON reads back");
}

} // namespace

void checkManifest(std::string_view input)
{
    if (const auto source = SourceText::decode(std::string(input), {}))
        checkShortcuts(**source);

    const QString file = QStringLiteral("input");
    const Result<std::vector<Document>> documents = parseDocuments(input, file);
    if (!documents) {
        const Error& error = documents.error();
        require(!error.message.isEmpty() && error.place.file == file, "an error has a cause and names the file");
        return;
    }
    api::SnapshotBuilder builder;
    for (const Document& document : *documents) {
        checkRoundTrips(document.value);
        require(document.locate("metadata.name").line > 0, "a field, or its nearest ancestor, has a line");
        std::vector<Problem> warnings;
        builder.put(api::decode(document.value, Atom("default"), &warnings));
    }
    require(documents->empty() || !builder.build()->kinds().empty(), "what was read is in the snapshot");
}

} // namespace claimboard::fuzz
