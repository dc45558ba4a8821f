#include "authoring/builtinschema.h"

#include "api/meta/kinds.h"
#include "authoring/embedded.h"
#include "authoring/layout.h"
#include "authoring/readiness.h"
#include "base/text.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace claimboard::api {

namespace {

constexpr std::string_view listPrefix = "list of ";
constexpr std::string_view mapPrefix = "map of ";

const Value& describedTypes()
{
    static const Value types = [] {
        Value all;
        for (const char* file : {"common", "policies", "resource", "workloads"}) {
            Value part = readEmbeddedYaml(concat("schema/", file, ".yaml"));
            std::ranges::move(part.editMembers(), std::back_inserter(all.editMembers()));
        }
        return all;
    }();
    return types;
}

const FeatureInfo* gateOf(const Value& field)
{
    const auto found = std::ranges::find(features(), field["gate"].text(), &FeatureInfo::gateName);
    return found != features().end() ? &*found : nullptr;
}

MinorRange releasesHaving(const Value& field)
{
    const FeatureInfo* gate = gateOf(field);
    return {static_cast<int>(field["since"].toInt(gate ? gate->firstMinor : Release::oldestMinor)),
            static_cast<int>(field["until"].toInt(MinorRange::noEnd))};
}

class OpenApiWriter
{
public:
    OpenApiWriter(std::string_view apiVersion, int minor)
        : m_apiVersion(apiVersion)
        , m_minor(minor)
    {
    }

    void addKind(GroupKind name)
    {
        schemaOfType(name);
        Value& schema = m_schemas.edit(name);
        const Value& typeFields = describedTypes()["TypeMeta"]["fields"];
        const Value metadata = Value::object({{"allOf", Value::array({referenceTo("ObjectMeta")})}});
        Value::Object& properties = schema.edit("properties").editMembers();
        properties.insert(properties.begin(), {{"apiVersion", defineField(typeFields["apiVersion"])},
                                               {"kind", defineField(typeFields["kind"])},
                                               {"metadata", metadata}});
        const Value served = Value::object(
            {{"group", groupOf(m_apiVersion)}, {"version", versionOf(m_apiVersion)}, {"kind", name.name()}});
        schema.set("x-kubernetes-group-version-kind", Value::array({served}));
    }

    std::shared_ptr<const Value> finish() &&
    {
        if (m_schemas.isNull())
            return nullptr;
        schemaOfType("ObjectMeta");
        schemaOfType("Quantity");
        Value document = Value::object({{"openapi", "3.0.0"}});
        document.edit("components").set("schemas", std::move(m_schemas));
        return std::make_shared<const Value>(std::move(document));
    }

private:
    static Value referenceTo(std::string_view name)
    {
        return Value::object({{"$ref", concat("#/components/schemas/", name)}});
    }

    const Value& variantOf(std::string_view name) const
    {
        if (const Value* own = describedTypes().find(concat(name, "@", versionOf(m_apiVersion))))
            return *own;
        const Value* flat = hasFlatRequests(m_apiVersion) ? describedTypes().find(concat(name, "@flat")) : nullptr;
        return flat ? *flat : describedTypes()[name];
    }

    Value schemaOfType(std::string_view type)
    {
        if (type.starts_with(listPrefix))
            return Value::object({{"type", "array"}, {"items", schemaOfType(type.substr(listPrefix.size()))}});
        if (type.starts_with(mapPrefix))
            return Value::object(
                {{"type", "object"}, {"additionalProperties", schemaOfType(type.substr(mapPrefix.size()))}});
        if (!describedTypes().contains(type))
            return Value::object({{"type", type}});
        if (!m_schemas.contains(type))
            m_schemas.set(type, define(variantOf(type)));
        return Value::object({{"allOf", Value::array({referenceTo(type)})}});
    }

    Value define(const Value& type)
    {
        if (type.contains("schema"))
            return type["schema"];
        Value schema = Value::object({{"type", "object"}, {"description", type["help"]}});
        if (type["open"].toBool())
            schema.set("x-kubernetes-preserve-unknown-fields", true);
        for (const Value::Member& field : type["fields"].members()) {
            if (!releasesHaving(field.value).contains(m_minor))
                continue;
            schema.edit("properties").set(field.key, defineField(field.value));
            if (field.value["required"].toBool())
                schema.edit("required").append(field.key);
        }
        return schema;
    }

    Value defineField(Value field)
    {
        Value schema = schemaOfType(field.take("type").text());
        schema.set("description", field.take("help"));
        for (const char* ownKey : {"required", "gate", "since", "until"})
            field.take(ownKey);
        std::ranges::move(field.editMembers(), std::back_inserter(schema.editMembers()));
        return schema;
    }

    std::string_view m_apiVersion;
    int m_minor;
    Value m_schemas;
};

std::shared_ptr<const Value> writeOpenApi(std::string_view apiVersion, int minor)
{
    OpenApiWriter writer(apiVersion, minor);
    for (const ApiKind& known : apiKinds()) {
        const auto releases = releasesServing(known.name, apiVersion);
        if (releases && releases->contains(minor) && !isClassicDra(apiVersion))
            writer.addKind(known.name);
    }
    return std::move(writer).finish();
}

void collectConditionalFields(const Value& value, std::string_view type, const FieldPath& path,
                              std::vector<ConditionalField>& found)
{
    if (type.starts_with(listPrefix)) {
        for (std::size_t index = 0; index < value.items().size(); ++index)
            collectConditionalFields(value.at(index), type.substr(listPrefix.size()), path.child(index), found);
        return;
    }
    if (type.starts_with(mapPrefix)) {
        for (const Value::Member& entry : value.members())
            collectConditionalFields(entry.value, type.substr(mapPrefix.size()), path.child(entry.key), found);
        return;
    }
    for (const Value::Member& member : value.members()) {
        const Value* field = describedTypes()[type]["fields"].find(member.key);
        if (!field)
            field = describedTypes()[concat(type, "@flat")]["fields"].find(member.key);
        if (!field || member.value.isNull())
            continue;
        const FeatureInfo* gate = gateOf(*field);
        if (gate || field->contains("since") || field->contains("until"))
            found.push_back(
                {path.child(member.key), releasesHaving(*field), gate ? std::optional(gate->feature) : std::nullopt});
        collectConditionalFields(member.value, (*field)["type"].text(), path.child(member.key), found);
    }
}

} // namespace

std::shared_ptr<const Value> builtInOpenApi(std::string_view apiVersion, const Release& release)
{
    static std::mutex mutex;
    static std::map<std::pair<std::string, int>, std::shared_ptr<const Value>> written;

    const std::pair key{std::string(apiVersion), knownMinorOf(release)};
    const std::scoped_lock lock(mutex);
    if (const auto found = written.find(key); found != written.end())
        return found->second;
    std::shared_ptr<const Value> document = writeOpenApi(apiVersion, key.second);
    if (document)
        written.emplace(key, document);
    return document;
}

std::optional<Schema> builtInSchemaOf(const Value& manifest, const Release& release)
{
    static const auto readiness = std::make_shared<const Value>(readinessDefinition());
    const std::string_view apiVersion = manifest["apiVersion"].text();
    return Schema::ofKind(apiVersion == readinessApiVersion ? readiness : builtInOpenApi(apiVersion, release),
                          apiVersion, manifest["kind"].text());
}

std::vector<ConditionalField> conditionalFieldsOf(const Value& manifest)
{
    std::vector<ConditionalField> found;
    collectConditionalFields(manifest, knownKindOf(manifest), {}, found);
    return found;
}

} // namespace claimboard::api
