#include "views/drafts/suggestions.h"

#include "base/text.h"
#include "views/drafts/manifests.h"
#include "views/drafts/yamloutline.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

namespace {

using SuggestionList = std::vector<Suggestion>;

void offerWord(SuggestionList& items, std::string_view word, const QString& detail = {})
{
    items.push_back({toQString(word), toQString(word), detail});
}

QString devicesDetail(int count)
{
    return QCoreApplication::translate("Drafts", "%n device(s)", nullptr, count);
}

SuggestionList keySuggestions(const YamlSpot& spot, const std::optional<Schema>& schema)
{
    std::vector<SchemaField> fields;
    if (schema)
        fields = schema->fieldsAt(spot.path);
    else if (spot.path.isEmpty())
        fields = {{.name = "apiVersion"}, {.name = "kind"}};
    std::ranges::stable_sort(fields, std::greater(), &SchemaField::isRequired);

    SuggestionList items;
    const QString nextLine = u'\n' + QString(spot.start + 2, u' ');
    for (const SchemaField& field : fields) {
        const QString name = toQString(field.name);
        const bool isNest = field.type == SchemaField::Type::Object || field.type == SchemaField::Type::Map;
        const QString opening = field.type == SchemaField::Type::Array ? nextLine + QStringLiteral("- ")
                                : isNest                               ? nextLine
                                                                       : QStringLiteral(" ");
        if (!spot.siblings.contains(name))
            items.push_back({name, spot.key.isEmpty() ? name + u':' + opening : name, toQString(field.typeName)});
    }
    return items;
}

/// The kind whose objects a field names, if it names any.
api::GroupKind kindNamedBy(std::string_view key)
{
    static const std::map<std::string_view, api::GroupKind> kinds{
        {"resourceClaimName", api::kind::ResourceClaim},
        {"resourceClaimTemplateName", api::kind::ResourceClaimTemplate},
        {"resourceClassName", api::kind::ResourceClass},
        {"namespace", api::kind::Namespace},
        {"nodeName", api::kind::Node}};
    const auto found = kinds.find(key);
    return found != kinds.end() ? found->second : api::GroupKind();
}

SuggestionList clusterSuggestions(const YamlSpot& spot, const DraftTarget& target, const DeviceCatalog& catalog)
{
    SuggestionList items;
    const std::string key = keyOf(spot.path.steps().back());
    if (key == "deviceClassName") {
        for (const ClassCatalog& devices : catalog.classes())
            offerWord(items, devices.name, devicesDetail(devices.deviceCount));
    } else if (key == "matchAttribute" || key == "distinctAttribute") {
        for (const CatalogKey& known : catalog.everything().keys) {
            if (known.subject == cel::Condition::Subject::Attribute)
                offerWord(items, known.key, devicesDetail(known.deviceCount));
        }
    } else if (key == "driver") {
        for (const std::string& driver : catalog.everything().drivers())
            offerWord(items, driver);
    } else if (const api::GroupKind kind = kindNamedBy(key); !kind.isEmpty()) {
        const Atom ns = refOf(spot.head, target.ns).ns;
        for (const auto& entry : target.snapshot->table(kind)) {
            if (entry.first.ns.isEmpty() || entry.first.ns == ns)
                offerWord(items, entry.first.name);
        }
    }
    return items;
}

SuggestionList typeSuggestions(const YamlSpot& spot, const DraftTarget& target)
{
    const bool wantsKind = spot.path.toString() == "kind";
    const api::GroupKind kind = api::kindOf(spot.head);
    std::set<std::string> words;
    for (const auto& served : target.servedVersions) {
        if (wantsKind)
            words.insert(served.first.string());
        else if (kind.isEmpty() || kind == served.first)
            words.insert(served.second.begin(), served.second.end());
    }
    SuggestionList items;
    for (const std::string& word : words)
        offerWord(items, word);
    return items;
}

SuggestionList valueSuggestions(const YamlSpot& spot, const std::optional<Schema>& schema, const DraftTarget& target,
                                const DeviceCatalog& catalog)
{
    if (spot.path.toString() == "kind" || spot.path.toString() == "apiVersion")
        return typeSuggestions(spot, target);
    SuggestionList items = clusterSuggestions(spot, target, catalog);
    std::optional<SchemaField> field = schema ? schema->fieldAt(spot.path) : std::nullopt;
    // A server's schema may not list the values of an enumeration.
    if (field && field->allowedValues.empty()) {
        const std::optional<Schema> ours = DraftTarget{.snapshot = target.snapshot}.schemaOf(spot.head);
        if (std::optional<SchemaField> known = ours ? ours->fieldAt(spot.path) : std::nullopt)
            field = std::move(known);
    }
    if (!field)
        return items;
    if (field->type == SchemaField::Type::Boolean)
        field->allowedValues = {true, false};
    for (const Value& allowed : field->allowedValues) {
        if (!allowed.scalarText().empty())
            offerWord(items, allowed.scalarText());
    }
    return items;
}

void keepMatching(SuggestionList& items, const QString& typed)
{
    std::erase_if(items, [&](const Suggestion& item) { return !item.label.contains(typed, Qt::CaseInsensitive); });
    std::ranges::stable_sort(
        items, {}, [&](const Suggestion& item) { return !item.label.startsWith(typed, Qt::CaseInsensitive); });
}

} // namespace

Suggestions suggestCel(const QString& expression, qsizetype cursor, const ClassCatalog& devices,
                       const api::Release& release)
{
    const std::string source = expression.toStdString();
    const std::size_t offset = expression.left(cursor).toStdString().size();
    const cel::Completions found = cel::complete(source, offset, devices.vocabulary(), release.celEnvironment());
    if (found.items.empty())
        return {};
    Suggestions suggestions{toQString(source.substr(found.begin, offset - found.begin)).size(),
                            toQString(source.substr(offset, found.end - offset)).size()};
    for (const cel::Completion& item : found.items)
        suggestions.items.push_back({toQString(item.label), toQString(item.text)});
    return suggestions;
}

Suggestions suggestYaml(const QStringList& lines, qsizetype line, int column, const DraftTarget& target,
                        const DeviceCatalog& catalog)
{
    const QString& text = lines.at(line);
    const YamlLine parts(text);
    if (column > parts.end || isDocumentMarker(text) || (parts.hasKey() && column == parts.colon + 1))
        return {};
    const YamlSpot spot = spotAt(lines, line, column);
    if (spot.isValue && spot.path.toString().ends_with("cel.expression")) {
        // In a single-quoted YAML scalar, CEL's single quotes would end the scalar.
        const QString value = text.mid(spot.start, parts.end - spot.start);
        const int opening = value.startsWith(u'"') ? 1 : 0;
        const int closing = value.size() > 1 && opening > 0 && value.endsWith(u'"') ? 1 : 0;
        const QString expression = value.mid(opening, value.size() - opening - closing);
        const int cursor = column - spot.start - opening;
        if (value.startsWith(u'\'') || cursor < 0 || cursor > expression.size())
            return {};
        return suggestCel(expression, cursor, catalog.everything(), target.snapshot->release());
    }

    const std::optional<Schema> schema = target.schemaOf(spot.head);
    const int end = !spot.isValue && parts.hasKey() ? parts.colon : parts.end;
    Suggestions suggestions{column - spot.start, text.mid(column, std::max(0, end - column)).trimmed().size(),
                            spot.isValue ? valueSuggestions(spot, schema, target, catalog)
                                         : keySuggestions(spot, schema)};
    keepMatching(suggestions.items, text.mid(spot.start, column - spot.start).remove(u'"'));
    return suggestions;
}

std::optional<SchemaField> fieldOnLine(const QStringList& lines, qsizetype line, const DraftTarget& target)
{
    const YamlSpot spot = spotAt(lines, line, static_cast<int>(lines.at(line).size()));
    const std::optional<Schema> schema = spot.isValue ? target.schemaOf(spot.head) : std::nullopt;
    return schema ? schema->fieldAt(spot.path) : std::nullopt;
}

} // namespace claimboard::views
