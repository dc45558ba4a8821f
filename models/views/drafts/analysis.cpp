#include "views/drafts/analysis.h"

#include "api/codec/decode.h"
#include "authoring/builtinschema.h"
#include "authoring/conversion.h"
#include "authoring/layout.h"
#include "authoring/lint.h"
#include "authoring/validation.h"
#include "base/text.h"
#include "cluster/sandbox/servedkinds.h"
#include "manifest/yaml/yaml.h"
#include "views/drafts/manifests.h"
#include "views/drafts/secretvalues.h"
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
    if (api::knownKindOf(manifest) == api::kind::ResourceSlice) {
        return Error::badInput(QCoreApplication::translate(
                                   "Drafts", "Drivers publish Resource Slices, so Claimboard does not write them."),
                               {.field = QStringLiteral("kind")});
    }
    const auto served = target.servedVersions.find(api::kindOf(manifest));
    if (served != target.servedVersions.end())
        return api::convertToServed(manifest, served->second);
    const QString message = QCoreApplication::translate("Drafts", "The cluster does not serve %1.");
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
    if (target.clusterScopedKinds.contains(entry.ref.kind))
        entry.ref.ns = {};
    if (Value* metadata = entry.document.value.find("metadata"); metadata && metadata->isObject()) {
        if (entry.ref.ns.isEmpty())
            metadata->take("namespace");
        else
            metadata->set("namespace", entry.ref.ns);
    }
    return entry;
}

/// A chart may bring the definitions of its own kinds.
void addKindDefinedBy(const DraftEntry& entry, DraftTarget& target)
{
    if (entry.ref.kind != api::kind::CustomResourceDefinition)
        return;
    const cluster::ServedKind defined = cluster::kindDefinedBy(entry.asWritten["spec"]);
    if (target.servedVersions.emplace(defined.kind, defined.apiVersions).second && !defined.isNamespaced)
        target.clusterScopedKinds.insert(defined.kind);
}

std::vector<Problem> lostValuesOf(const DraftEntry& entry, const DraftTarget& target)
{
    std::vector<Problem> problems;
    for (const FieldPath& field : placeholderFieldsOf(entry.asWritten)) {
        if (!target.knownPlaceholders.contains(field.find(entry.asWritten)->string()))
            problems.push_back({entry.document.locate(field.toString()), lostValueMessage()});
    }
    return problems;
}

api::ObjectPtr previewObjectOf(const DraftEntry& entry)
{
    Value manifest = creatablePart(entry.document.value);
    if (entry.ref.name.empty())
        manifest.edit("metadata").set("name", "unnamed");
    return api::decode(manifest, entry.ref.ns);
}

/// Why the entry would not be taken.
std::vector<Problem> refusalsOf(const DraftEntry& entry, const DraftTarget& target)
{
    if (entry.obstacle)
        return {{entry.obstacle->place, entry.obstacle->message}};
    const std::optional<Schema> schema = target.servedSchema(entry.document.value);
    std::vector<Problem> problems =
        api::validate(entry.document.value, target.snapshot->release(), schema ? &*schema : nullptr);
    std::erase_if(problems, [](const Problem& problem) { return problem.severity != Problem::Severity::Error; });
    return problems;
}

/// The engine ignores invalid fields, so it could call an invalid manifest a fit. Only a missing name is harmless.
QString previewRefusalOf(const DraftEntry& entry, const std::vector<Problem>& refusals)
{
    if (api::isClassicDra(entry.document.value["apiVersion"].text())) {
        return QCoreApplication::translate(
            "Drafts", "Claimboard does not model the claims of Kubernetes 1.30, so it cannot tell where this fits.");
    }
    if (!isWorkloadKind(api::knownKindOf(entry.asWritten)) && entry.ref.kind != api::kind::DeviceClass)
        return {};
    for (const Problem& refusal : refusals) {
        const QString& field = refusal.place.field;
        const Value* value = FieldPath::parse(field.toStdString()).find(entry.document.value);
        if (field.endsWith(u".deviceClassName") && (!value || *value == Value("")))
            return QCoreApplication::translate("Drafts", "Choose a device class to see where this fits.");
        if (!field.startsWith(u"metadata")) {
            //: The name of a field, and what is wrong with it.
            return QCoreApplication::translate("Drafts", "The preview waits for the field %1. %2")
                .arg(field.section(u'.', -1), refusal.message);
        }
    }
    return {};
}

std::string withEntriesReplaced(std::string_view text, const Analysis& analysis,
                                const std::map<std::size_t, Value>& manifests)
{
    QStringList lines = toQString(text).split(u'\n');
    std::vector<LineRange> ranges;
    for (const DraftEntry& entry : analysis.entries)
        ranges.push_back(documentAround(lines, entry.document.locate("kind").line - 1));

    // From the end, so that the lines before stay where they are. The items of a List share one document.
    for (std::size_t end = ranges.size(); end > 0;) {
        const LineRange range = ranges[end - 1];
        const auto first = static_cast<std::size_t>(std::ranges::find(ranges, range) - ranges.begin());
        if (manifests.lower_bound(first) != manifests.lower_bound(end)) {
            std::vector<Value> documents;
            for (std::size_t index = first; index < end; ++index)
                documents.push_back(manifests.contains(index) ? manifests.at(index)
                                                              : analysis.entries[index].asWritten);
            const QString replacement = toQString(toYamlDocuments(documents));
            lines = lines.first(range.first) +
                    QStringList(range.end == lines.size() ? replacement : replacement.chopped(1)) +
                    lines.sliced(range.end);
        }
        end = first;
    }
    return lines.join(u'\n').toStdString();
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
    return served ? served : api::builtInSchemaOf(manifest, snapshot->release());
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
        analysis.previewRefusal =
            QCoreApplication::translate("Drafts", "The preview waits until the YAML can be read.");
        return analysis;
    }

    std::vector<Document> sendable;
    DraftTarget extended = target;
    for (const Document& written : *parsed) {
        DraftEntry& entry = analysis.entries.emplace_back(entryOf(written, extended));
        entry.awaitsDefinition = !entry.obstacle && !target.servedVersions.contains(entry.ref.kind);
        addKindDefinedBy(entry, extended);
        std::ranges::move(lostValuesOf(entry, target), std::back_inserter(analysis.problems));
        if (entry.obstacle) {
            analysis.problems.push_back({entry.obstacle->place, entry.obstacle->message});
        } else {
            analysis.objects.push_back(previewObjectOf(entry));
            sendable.push_back(entry.document);
        }
    }
    const api::LintOptions options{.defaultNamespace = target.ns,
                                   .schemaOf = [&](const Value& manifest) { return target.servedSchema(manifest); }};
    std::ranges::move(api::lint(sendable, target.snapshot.get(), options), std::back_inserter(analysis.problems));
    analysis.isAcceptable = true;
    for (const DraftEntry& entry : analysis.entries) {
        const std::vector<Problem> refusals = refusalsOf(entry, target);
        analysis.isAcceptable &= refusals.empty();
        analysis.hasWorkload |= isWorkloadKind(api::knownKindOf(entry.asWritten));
        if (analysis.previewRefusal.isEmpty())
            analysis.previewRefusal = previewRefusalOf(entry, refusals);
    }
    return analysis;
}

std::optional<DraftEntry> soleEntry(std::string_view text, api::GroupKind kind, const DraftTarget& target)
{
    const Result<std::vector<Document>> parsed = parseDocuments(text);
    if (!parsed || parsed->size() != 1 || api::knownKindOf(parsed->front().value) != kind)
        return std::nullopt;
    return entryOf(parsed->front(), target);
}

std::string withEntryReplaced(std::string_view text, const Analysis& analysis, std::size_t index, const Value& manifest)
{
    return withEntriesReplaced(text, analysis, {{index, manifest}});
}

std::string withEntriesConverted(std::string_view text, const Analysis& analysis)
{
    std::map<std::size_t, Value> converted;
    for (std::size_t index = 0; index < analysis.entries.size(); ++index) {
        if (analysis.entries[index].isConverted())
            converted.emplace(index, analysis.entries[index].converted());
    }
    return withEntriesReplaced(text, analysis, converted);
}

bool isWorkloadKind(api::GroupKind kind)
{
    return kind == api::kind::Pod || kind == api::kind::ResourceClaim || kind == api::kind::ResourceClaimTemplate ||
           api::findWorkloadKind(kind);
}

FieldPath versionlessPath(const FieldPath& path)
{
    std::vector<FieldPath::Step> steps = path.steps();
    std::erase(steps, FieldPath::Step("exactly"));
    return FieldPath(std::move(steps));
}

} // namespace claimboard::views
