#include "shorthand.h"

#include "api/meta/kinds.h"
#include "base/text.h"
#include "manifest/patch/patch.h"
#include "manifest/yaml/yaml.h"

namespace claimboard::testing::shorthand {

namespace {

constexpr std::string_view gpuDriver = "gpu.example.com";

Value valueOr(Value value, Value fallback)
{
    return value.isNull() ? std::move(fallback) : std::move(value);
}

Value selectorsOf(const Value& expressions)
{
    Value selectors = Value::array();
    for (const Value& expression : expressions.isArray() ? expressions.items() : Value::Array{expressions})
        selectors.append(Value::object({{"cel", Value::object({{"expression", expression}})}}));
    return selectors;
}

void wrapAmounts(Value* amounts)
{
    for (std::size_t index = 0; amounts && index < amounts->members().size(); ++index) {
        Value& amount = amounts->editMembers()[index].value;
        if (!amount.isObject())
            amount = Value::object({{"value", amount.scalarText()}});
    }
}

Value typedAttribute(const Value& value)
{
    if (value.isObject())
        return value;
    const Value& sample = value.isArray() ? value.at(0) : value;
    const char* type = sample.isInt() ? "int" : sample.isBool() ? "bool" : "string";
    return Value::object({{concat(type, value.isArray() ? "s" : ""), value}});
}

/// {SET: {COUNTER: AMOUNT}} as a list whose entries name their set under `nameKey`.
Value counterList(Value sets, const char* nameKey)
{
    Value list = Value::array();
    for (Value::Member& set : sets.editMembers()) {
        wrapAmounts(&set.value);
        list.append(Value::object({{nameKey, set.key}, {"counters", set.value}}));
    }
    return list;
}

Value device(Value entry)
{
    if (entry.isString())
        return Value::object({{"name", entry}});
    const Value attributes = entry.take("has");
    for (const Value::Member& attribute : attributes.members())
        entry.edit("attributes").set(attribute.key, typedAttribute(attribute.value));
    wrapAmounts(entry.find("capacity"));
    if (entry.contains("consumes"))
        entry.set("consumesCounters", counterList(entry.take("consumes"), "counterSet"));
    return entry;
}

Value alternative(Value entry)
{
    entry.set("deviceClassName", valueOr(entry.take("class"), "gpu"));
    if (entry.contains("select"))
        entry.set("selectors", selectorsOf(entry.take("select")));
    if (entry["count"].text() == "all") {
        entry.take("count");
        entry.set("allocationMode", "All");
    }
    if (entry.contains("capacity"))
        entry.set("capacity", Value::object({{"requests", entry.take("capacity")}}));
    return entry;
}

Value request(Value entry)
{
    const Value name = valueOr(entry.take("name"), "r");
    if (!entry.contains("firstAvailable"))
        return Value::object({{"name", name}, {"exactly", alternative(entry)}});
    Value alternatives = Value::array();
    for (const Value& one : entry["firstAvailable"].items())
        alternatives.append(alternative(one));
    return Value::object({{"name", name}, {"firstAvailable", alternatives}});
}

Value named(const char* kind, const std::string& name, const Value& rest)
{
    return object(applyMergePatch(Value::object({{"kind", kind}, {"name", name}}), rest));
}

} // namespace

Value object(const Value& entry)
{
    Value manifest = entry;
    if (const Value name = manifest.take("name"); !name.isNull())
        manifest.edit("metadata").set("name", name);
    if (const api::ApiKind* kind = api::findApiKind(api::kindOf(manifest)); kind && !manifest.contains("apiVersion"))
        manifest.set("apiVersion", kind->name.group().isEmpty() ? "v1" : concat(kind->name.group(), "/v1"));
    return manifest;
}

Value node(const std::string& name, const Value& patch)
{
    Value manifest = named("Node", name, *parseYaml("status: {allocatable: {cpu: 8, memory: 32Gi, pods: 500}}"));
    manifest.edit("metadata").edit("labels").set("kubernetes.io/hostname", name);
    return applyMergePatch(manifest, patch);
}

Value slice(const Value& entry, std::size_t index)
{
    Value spec = entry;
    const std::string name = valueOr(spec.take("name"), "slice-" + std::to_string(100 + index)).string();
    if (!spec.contains("nodeName") && !spec.contains("nodeSelector") && !spec.contains("allNodes") &&
        !spec.contains("perDeviceNodeSelection"))
        spec.set("nodeName", "n1");
    spec.set("driver", valueOr(spec["driver"], gpuDriver));
    spec.set("pool", Value::object({{"name", valueOr(spec["pool"], valueOr(spec["nodeName"], "wide"))},
                                    {"generation", valueOr(spec.take("generation"), 1)},
                                    {"resourceSliceCount", valueOr(spec.take("of"), 1)}}));
    if (spec.contains("counters"))
        spec.set("sharedCounters", counterList(spec.take("counters"), "name"));

    const Value devices = spec.take("devices");
    for (std::int64_t serial = 0; serial < devices.toInt(); ++serial)
        spec.edit("devices").append(device("d" + std::to_string(serial)));
    for (const Value& one : devices.items())
        spec.edit("devices").append(device(one));
    return named("ResourceSlice", name, Value::object({{"spec", spec}}));
}

Value deviceClass(const std::string& name, const Value& specPatch)
{
    Value spec =
        applyMergePatch(Value::object({{"select", concat("device.driver == '", name, ".example.com'")}}), specPatch);
    spec.set("selectors", selectorsOf(spec.take("select")));
    const Value metadata = valueOr(spec.take("metadata"), Value::object());
    return named("DeviceClass", name, Value::object({{"metadata", metadata}, {"spec", spec}}));
}

Value claim(const char* kind, const std::string& name, const Value& devices)
{
    Value expanded = devices.isArray() ? Value::object({{"requests", devices}}) : devices;
    for (Value& entry : expanded.edit("requests").editItems())
        entry = request(entry);
    Value spec = Value::object({{"devices", expanded}});
    if (api::groupKindOf(kind) == api::kind::ResourceClaimTemplate)
        spec = Value::object({{"spec", spec}});
    return named(kind, name, Value::object({{"spec", spec}}));
}

Value podSpec(const std::vector<std::string>& claims, const std::vector<std::string>& templates, const Value& patch)
{
    Value spec = Value::object();
    Value container = Value::object({{"name", "main"}, {"image", "example"}});
    const auto use = [&](const std::string& name, const char* field) {
        spec.edit("resourceClaims").append(Value::object({{"name", name}, {field, name}}));
        container.edit("resources").edit("claims").append(Value::object({{"name", name}}));
    };
    for (const std::string& name : claims)
        use(name, "resourceClaimName");
    for (const std::string& name : templates)
        use(name, "resourceClaimTemplateName");

    Value rest = valueOr(patch, Value::object());
    if (rest.contains("requests"))
        container.edit("resources").set("requests", rest.take("requests"));
    spec.set("containers", Value::array({container}));
    return applyMergePatch(spec, rest);
}

std::vector<Value> holder(const std::string& name, const Value& entry)
{
    const Value nodeName = valueOr(entry["node"], "n1");
    Value held = claim("ResourceClaim", name, Value::array({Value::object()}));
    Value& allocation = held.edit("status").edit("allocation");
    for (const Value& one : (entry.isArray() ? entry : entry["devices"]).items()) {
        allocation.edit("devices").edit("results").append(
            applyMergePatch(Value::object({{"request", "r"}, {"driver", gpuDriver}, {"pool", nodeName}}),
                            one.isString() ? Value::object({{"device", one}}) : one));
    }
    allocation.set("nodeSelector",
                   *parseYaml(concat("nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [",
                                     nodeName.text(), "]}]}]")));
    const auto patched = [](const Value& manifest, const Value& patch) {
        return applyMergePatch(manifest, valueOr(patch, Value::object()));
    };
    if (entry["pod"] == Value(false))
        return {patched(held, entry["claim"])};

    held.edit("status").edit("reservedFor").append(Value::object({{"resource", "pods"}, {"name", name}}));
    Value pod =
        named("Pod", name, Value::object({{"spec", podSpec({name}, {}, Value::object({{"nodeName", nodeName}}))}}));
    pod.edit("status").set("phase", "Running");
    if (entry.contains("owner"))
        pod.edit("metadata")
            .edit("ownerReferences")
            .append(Value::object({{"kind", entry["owner"]}, {"name", "owner"}, {"controller", true}}));
    if (entry["claim"] == Value(false))
        return {patched(pod, entry["pod"])};
    return {patched(held, entry["claim"]), patched(pod, entry["pod"])};
}

} // namespace claimboard::testing::shorthand
