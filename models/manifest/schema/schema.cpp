#include "manifest/schema/schema.h"

#include "base/text.h"
#include "manifest/schema/schemanode.h"

#include <algorithm>
#include <array>

namespace claimboard {

namespace {

std::string groupVersion(const Value& group, const Value& version)
{
    return group.text().empty() ? version.string() : concat(group.text(), "/", version.text());
}

const Value* findKindSchema(const Value& document, std::string_view apiVersion, std::string_view kind)
{
    for (const Value::Member& schema : document["components"]["schemas"].members()) {
        for (const Value& served : schema.value["x-kubernetes-group-version-kind"].items()) {
            if (served["kind"].text() == kind && groupVersion(served["group"], served["version"]) == apiVersion)
                return &schema.value;
        }
    }
    const Value& definition = document["spec"];
    for (const Value& version : definition["versions"].items()) {
        if (definition["names"]["kind"].text() == kind &&
            groupVersion(definition["group"], version["name"]) == apiVersion)
            return version["schema"].find("openAPIV3Schema");
    }
    return nullptr;
}

std::string typeNameOf(const std::optional<SchemaNode>& node, int levelsLeft = 4)
{
    using Type = SchemaField::Type;
    constexpr std::array names{"any",         "boolean",  "integer", "number", "string",
                               "IntOrString", "Quantity", "[]",      "Object", "Object"};
    if (!node || levelsLeft == 0)
        return names[0];
    const Type type = node->type();
    if (type == Type::Array)
        return concat("[]", typeNameOf(node->item(), levelsLeft - 1));
    if (type == Type::Map && node->mapEntry())
        return concat("map[string]", typeNameOf(node->mapEntry(), levelsLeft - 1));
    if ((type == Type::Object || type == Type::Map) && !node->referenceName().empty())
        return std::string(node->referenceName());
    return names.at(static_cast<std::size_t>(type));
}

SchemaField describeField(const SchemaNode& node, const std::string& name, const std::vector<std::string>& required)
{
    return {.name = name,
            .type = node.type(),
            .typeName = typeNameOf(node),
            .description = node["description"].string(),
            .allowedValues = node["enum"].items(),
            .defaultValue = node.meaningfulDefault(),
            .isRequired = std::ranges::find(required, name) != required.end()};
}

std::optional<SchemaNode> descend(const SchemaNode& root, const FieldPath& path)
{
    std::optional<SchemaNode> node = root;
    for (auto step = path.steps().begin(); node && step != path.steps().end(); ++step) {
        const bool isItem = node->type() == SchemaField::Type::Array && std::holds_alternative<std::size_t>(*step);
        node = isItem ? node->item() : node->member(keyOf(*step));
    }
    return node;
}

} // namespace

Schema::Schema(Value root)
    : m_document(std::make_shared<const Value>(std::move(root)))
    , m_root(m_document.get())
{
}

Schema::Schema(std::shared_ptr<const Value> document, const Value& root)
    : m_document(std::move(document))
    , m_root(&root)
{
}

std::optional<Schema> Schema::ofKind(const std::shared_ptr<const Value>& document, std::string_view apiVersion,
                                     std::string_view kind)
{
    const Value* root = document ? findKindSchema(*document, apiVersion, kind) : nullptr;
    return root ? std::optional(Schema(document, *root)) : std::nullopt;
}

std::optional<SchemaField> Schema::fieldAt(const FieldPath& path) const
{
    const SchemaNode root(*m_document, *m_root);
    const auto node = descend(root, path);
    if (!node)
        return std::nullopt;
    if (path.isEmpty())
        return describeField(root, {}, {});
    return describeField(*node, keyOf(path.steps().back()), descend(root, path.parent())->requiredNames());
}

std::vector<SchemaField> Schema::fieldsAt(const FieldPath& path) const
{
    auto node = descend(SchemaNode(*m_document, *m_root), path);
    if (node && node->type() == SchemaField::Type::Array)
        node = node->item();
    std::vector<SchemaField> fields;
    if (!node)
        return fields;
    const std::vector<std::string> required = node->requiredNames();
    for (const std::string& name : node->propertyNames())
        fields.push_back(describeField(*node->member(name), name, required));
    return fields;
}

} // namespace claimboard
