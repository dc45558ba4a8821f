#include "views/drafts/analysis.h"

#include "dra/authoring/builtinschema.h"
#include "dra/authoring/conversion.h"
#include "dra/authoring/layout.h"
#include "dra/authoring/lint.h"
#include "dra/authoring/validation.h"
#include "dra/decode.h"
#include "manifest/text.h"
#include "manifest/yaml.h"
#include "views/drafts/manifests.h"
#include "views/drafts/yamloutline.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

namespace {

/// Finds a converted manifest's fields in the text of the version that the user wrote.
class ConvertedSource : public SourceMap
{
public:
    explicit ConvertedSource(Document written)
        : m_written(std::move(written))
    {
    }

    Place locate(std::string_view field) const override
    {
        const FieldPath flat = versionlessPath(FieldPath::parse(field));
        FieldPath path;
        for (const FieldPath::Step& step : flat.steps()) {
            const Value* parent = path.find(m_written.value);
            if (parent && parent->contains("exactly") && !parent->contains(keyOf(step)))
                path.push("exactly");
            path.push(step);
        }
        return m_written.locate(path.toString());
    }

private:
    Document m_written;
};

Result<Value> inServedVersion(const Value& manifest, const DraftTarget& target)
{
    const auto served = target.servedVersions.find(dra::knownKindOf(manifest));
    if (served != target.servedVersions.end())
        return dra::convertToServed(manifest, served->second);
    const QString message =
        dra::knownKindOf(manifest).isEmpty()
            ? QCoreApplication::translate("Drafts", "Claimboard does not write the kind %1. Apply it with kubectl.")
            : QCoreApplication::translate("Drafts", "The cluster does not serve %1.");
    return Error{.category = Error::Category::NotServed,
                 .message = message.arg(toQString(manifest["kind"].text())),
                 .place = {.field = QStringLiteral("kind")}};
}

DraftEntry entryOf(const Document& written, const DraftTarget& target)
{
    DraftEntry entry{.asWritten = written.value, .document = written, .ref = refOf(written.value, target.ns)};
    if (Result<Value> served = inServedVersion(written.value, target)) {
        entry.document.value = std::move(*served);
    } else {
        entry.obstacle = served.error();
        entry.obstacle->place = written.locate(served.error().place.field.toStdString());
    }
    if (entry.isConverted())
        entry.document.source = std::make_shared<ConvertedSource>(written);
    if (!entry.ref.ns.isEmpty() && entry.document.value["metadata"].isObject())
        entry.document.value.edit("metadata").set("namespace", entry.ref.ns);
    return entry;
}

dra::ObjectPtr previewObjectOf(const DraftEntry& entry)
{
    Value manifest = creatablePart(entry.document.value);
    if (entry.ref.name.empty())
        manifest.edit("metadata").set("name", "unnamed");
    return dra::decode(manifest, entry.ref.ns);
}

bool isAcceptable(const DraftEntry& entry, const DraftTarget& target)
{
    const std::optional<Schema> schema = target.servedSchema(entry.document.value);
    return !entry.obstacle && std::ranges::count(dra::validate(entry.document.value, target.snapshot->release(),
                                                               schema ? &*schema : nullptr),
                                                 Problem::Severity::Error, &Problem::severity) == 0;
}

} // namespace

std::optional<Schema> DraftTarget::servedSchema(const Value& manifest) const
{
    const auto found = openApi.find(manifest["apiVersion"].string());
    if (found == openApi.end() || !found->second)
        return std::nullopt;
    return Schema::ofKind(found->second, found->first, manifest["kind"].text());
}

std::optional<Schema> DraftTarget::schemaOf(const Value& manifest) const
{
    const std::optional<Schema> served = servedSchema(manifest);
    return served ? served : dra::builtInSchemaOf(manifest, snapshot->release());
}

Value DraftEntry::converted() const
{
    Value manifest = document.value;
    if (asWritten.contains("metadata"))
        manifest.set("metadata", asWritten["metadata"]);
    return manifest;
}

Analysis analyse(std::string_view text, const DraftTarget& target)
{
    Analysis analysis;
    const Result<std::vector<Document>> parsed = parseDocuments(text);
    if (!parsed) {
        analysis.syntaxError = parsed.error();
        analysis.problems.push_back({parsed.error().place, parsed.error().message});
        return analysis;
    }

    std::vector<Document> sendable;
    for (const Document& written : *parsed) {
        const DraftEntry& entry = analysis.entries.emplace_back(entryOf(written, target));
        analysis.objects.push_back(previewObjectOf(entry));
        if (entry.obstacle)
            analysis.problems.push_back({entry.obstacle->place, entry.obstacle->message});
        else
            sendable.push_back(entry.document);
    }
    const dra::LintOptions options{.defaultNamespace = target.ns,
                                   .schemaOf = [&](const Value& manifest) { return target.servedSchema(manifest); }};
    std::ranges::move(dra::lint(sendable, target.snapshot.get(), options), std::back_inserter(analysis.problems));
    analysis.isAcceptable =
        std::ranges::all_of(analysis.entries, [&](const DraftEntry& entry) { return isAcceptable(entry, target); });
    return analysis;
}

std::string withEntryReplaced(std::string_view text, const Analysis& analysis, std::size_t index, const Value& manifest)
{
    const QStringList lines = toQString(text).split(u'\n');
    const auto linesOf = [&](const DraftEntry& entry) {
        return documentAround(lines, entry.document.locate("kind").line - 1);
    };
    const LineRange own = linesOf(analysis.entries[index]);
    if (std::ranges::count(analysis.entries, own, linesOf) == 1) {
        const QString before = lines.first(own.first).join(u'\n');
        return concat(before.toStdString(), own.first > 0 ? "\n" : "", toYaml(manifest),
                      lines.sliced(own.end).join(u'\n').toStdString());
    }
    // The items of a List share one document.
    std::vector<Value> manifests;
    for (const DraftEntry& entry : analysis.entries)
        manifests.push_back(entry.asWritten);
    manifests[index] = manifest;
    return toYamlDocuments(manifests);
}

FieldPath versionlessPath(const FieldPath& path)
{
    std::vector<FieldPath::Step> steps = path.steps();
    std::erase(steps, FieldPath::Step("exactly"));
    return FieldPath(std::move(steps));
}

} // namespace claimboard::views
