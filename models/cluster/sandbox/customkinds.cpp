#include "cluster/sandbox/customkinds.h"

namespace claimboard::cluster {

const Value* findDefinedVersion(const api::Snapshot& snapshot, std::string_view apiVersion, std::string_view kind)
{
    for (const auto* definition : snapshot.all<api::GenericObject>(api::kind::CustomResourceDefinition)) {
        const Value& spec = definition->content["spec"];
        if (spec["group"].text() != api::groupOf(apiVersion) || spec["names"]["kind"].text() != kind)
            continue;
        for (const Value& version : spec["versions"].items()) {
            if (version["name"].text() == api::versionOf(apiVersion))
                return &version;
        }
    }
    return nullptr;
}

std::shared_ptr<const Value> customOpenApi(const api::Snapshot& snapshot, std::string_view apiVersion)
{
    Value document = Value::object({{"openapi", "3.0.0"}});
    for (const auto* definition : snapshot.all<api::GenericObject>(api::kind::CustomResourceDefinition)) {
        const std::string_view kind = definition->content["spec"]["names"]["kind"].text();
        const Value* version = findDefinedVersion(snapshot, apiVersion, kind);
        if (!version)
            continue;
        Value schema = (*version)["schema"]["openAPIV3Schema"];
        const Value served = Value::object(
            {{"group", api::groupOf(apiVersion)}, {"version", api::versionOf(apiVersion)}, {"kind", kind}});
        schema.set("x-kubernetes-group-version-kind", Value::array({served}));
        document.edit("components").edit("schemas").set(kind, std::move(schema));
    }
    return document.contains("components") ? std::make_shared<const Value>(std::move(document)) : nullptr;
}

void applySchemaDefaults(Value& value, const Value& schema)
{
    if (value.isArray()) {
        for (Value& item : value.editItems())
            applySchemaDefaults(item, schema["items"]);
    }
    if (!value.isObject())
        return;
    for (const Value::Member& property : schema["properties"].members()) {
        if (value[property.key].isNull() && property.value.contains("default"))
            value.set(property.key, property.value["default"]);
        if (Value* member = value.find(property.key))
            applySchemaDefaults(*member, property.value);
    }
}

} // namespace claimboard::cluster
