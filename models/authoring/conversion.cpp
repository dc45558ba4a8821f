#include "authoring/conversion.h"

#include "api/meta/kinds.h"
#include "authoring/builtinschema.h"
#include "authoring/layout.h"
#include "authoring/readiness.h"
#include "base/text.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::api {

namespace {

class Conversion
{
    Q_DECLARE_TR_FUNCTIONS(Conversion)

public:
    static Error noSuchVersion(GroupKind name, std::string_view apiVersion)
    {
        if (const GroupKind meant = kindMeantBy(name, apiVersion); !meant.isEmpty())
            return Error::badInput(tr("The kind is spelt %1.").arg(toQString(meant)),
                                   {.field = QStringLiteral("kind")});
        return {.category = Error::Category::NotServed,
                .message = tr("No release serves %1 in %2.").arg(toQString(name), toQString(apiVersion)),
                .place = {.field = QStringLiteral("apiVersion")}};
    }

    static Error classicModel()
    {
        return Error::badInput(
            tr("The v1alpha2 of Kubernetes 1.30 is another model than the later versions, so neither "
               "can be converted to the other."),
            {.field = QStringLiteral("apiVersion")});
    }

    static Error lostField(const FieldPath& path, std::string_view apiVersion)
    {
        return {.message = tr("%1 has no such field, so converting would lose it.").arg(toQString(apiVersion)),
                .nextStep = tr("Remove the field, or choose a version that has it."),
                .place = {.field = toQString(path.toString())}};
    }

    static Error mixedLayouts(const std::string& field)
    {
        return Error::badInput(tr("This is given twice, in the layouts of two versions. Keep one."),
                               {.field = toQString(field)});
    }

    static Error notServed(GroupKind name)
    {
        return {.category = Error::Category::NotServed,
                .message = tr("The cluster does not serve %1.").arg(toQString(name))};
    }
};

/// Moves every member but those in `staying` into the member `nest`.
void nestMembers(Value& object, std::string_view nest, std::initializer_list<std::string_view> staying)
{
    if (!object.isObject() || (!object[nest].isNull() && !object[nest].isObject()))
        return;
    Value nested = object.take(nest);
    Value::Object kept;
    for (Value::Member& member : object.editMembers()) {
        if (std::ranges::find(staying, member.key) != staying.end())
            kept.push_back(std::move(member));
        else if (!nested.contains(member.key))
            nested.set(member.key, std::move(member.value));
    }
    object = std::move(kept);
    if (!nested.isNull())
        object.set(nest, std::move(nested));
}

void unnestMembers(Value& object, std::string_view nest)
{
    if (!object[nest].isObject() && !object[nest].isNull())
        return;
    Value nested = object.take(nest);
    for (Value::Member& member : nested.editMembers())
        object.set(member.key, std::move(member.value));
}

std::span<Value> requestsOf(Value& manifest)
{
    return itemsAt(manifest, concat(claimSpecField(manifest), ".devices.requests"));
}

std::span<Value> devicesOf(Value& manifest)
{
    return knownKindOf(manifest) == kind::ResourceSlice ? itemsAt(manifest, "spec.devices") : std::span<Value>();
}

std::span<Value::Member> capacitiesOf(Value& device)
{
    return device["capacity"].isObject() ? std::span(device.edit("capacity").editMembers())
                                         : std::span<Value::Member>();
}

void nestRequest(Value& request)
{
    if (!request["firstAvailable"].items().empty()) {
        std::erase_if(request.editMembers(),
                      [](const Value::Member& member) { return member.key != "name" && isZero(member.value); });
        if (!request.contains("deviceClassName"))
            return;
    }
    if (!request.contains("exactly") || request.contains("deviceClassName"))
        nestMembers(request, "exactly", {"name", "firstAvailable"});
}

/// In the flat versions "" and false mean unset, and the later ones refuse them.
void dropUnsetReach(Value& sliceSpec)
{
    for (const char* key : {"nodeName", "allNodes"}) {
        if (isZero(sliceSpec[key]))
            sliceSpec.take(key);
    }
}

void flatten(Value& manifest, bool hasBareCapacities)
{
    for (Value& request : requestsOf(manifest))
        unnestMembers(request, "exactly");
    for (Value& device : devicesOf(manifest)) {
        for (Value::Member& capacity : capacitiesOf(device)) {
            if (hasBareCapacities)
                capacity.value = capacity.value.take("value");
        }
        nestMembers(device, "basic", {"name"});
        if (device.isObject() && !device.contains("basic"))
            device.set("basic", Value::object());
    }
}

/// A field that stands both beside and inside `nest`, of which a conversion could keep only one.
Result<> checkOneLayout(const Value& manifest, const std::string& list, std::string_view nest)
{
    const Value::Array& items = valueAt(manifest, list).items();
    for (std::size_t index = 0; index < items.size(); ++index) {
        for (const Value::Member& inner : items[index][nest].members()) {
            if (items[index].contains(inner.key))
                return Conversion::mixedLayouts(concat(list, "[", std::to_string(index), "].", inner.key));
        }
    }
    return {};
}

/// A bare quantity has no room for anything beside the value.
Result<> checkBareCapacities(const Value& slice, std::string_view apiVersion)
{
    const Value::Array& devices = slice["spec"]["devices"].items();
    for (std::size_t index = 0; index < devices.size(); ++index) {
        FieldPath path = FieldPath::parse("spec.devices").child(index);
        if (devices[index].contains("basic"))
            path.push("basic");
        path.push("capacity");
        const Value* capacities = path.find(slice);
        if (!capacities)
            continue;
        for (const Value::Member& capacity : capacities->members()) {
            for (const Value::Member& member : capacity.value.members()) {
                if (member.key != "value")
                    return Conversion::lostField(path.child(capacity.key).child(member.key), apiVersion);
            }
        }
    }
    return {};
}

Result<> checkNothingIsLost(const Value& manifest, std::string_view apiVersion, const MinorRange& releases)
{
    for (const ConditionalField& field : conditionalFieldsOf(manifest)) {
        if (!field.releases.overlaps(releases))
            return Conversion::lostField(field.path, apiVersion);
    }
    if (knownKindOf(manifest) != kind::ResourceSlice)
        return checkOneLayout(manifest, concat(claimSpecField(manifest), ".devices.requests"), "exactly");
    if (Result<> layout = checkOneLayout(manifest, "spec.devices", "basic"); !layout)
        return layout;
    return versionOf(apiVersion) == "v1alpha3" ? checkBareCapacities(manifest, apiVersion) : Result<>();
}

bool hasClassicFields(const Value& manifest)
{
    const Value& spec = valueAt(manifest, claimSpecField(manifest));
    return spec.contains("resourceClassName") || spec.contains("parametersRef") || spec.contains("allocationMode");
}

Value convertReadiness(Value manifest, const std::string& apiVersion)
{
    if (groupOf(apiVersion) != resourceGroup)
        manifest.set("apiVersion", apiVersion);
    else if (groupOf(manifest["apiVersion"].text()) == resourceGroup)
        manifest.set("apiVersion", readinessApiVersion);
    return manifest;
}

/// 1.37 renamed the reference to the group's template, and made an object of its disruption mode.
void renamePodGroupFields(Value& spec, bool toAlpha2)
{
    constexpr std::pair<const char*, const char*> modes[]{{"Pod", "single"}, {"PodGroup", "all"}};
    for (const auto& [oldName, newName] : modes) {
        if (toAlpha2 && spec["disruptionMode"].contains(newName))
            spec.set("disruptionMode", oldName);
        else if (!toAlpha2 && spec["disruptionMode"].text() == oldName)
            spec.set("disruptionMode", Value::object({{newName, Value::object()}}));
    }
    if (toAlpha2 && spec.contains("workloadRef")) {
        Value reference = spec.take("workloadRef");
        reference.set("podGroupTemplateName", reference.take("templateName"));
        spec.edit("podGroupTemplateRef").set("workload", std::move(reference));
    } else if (!toAlpha2 && spec["podGroupTemplateRef"].contains("workload")) {
        Value reference = spec.take("podGroupTemplateRef").take("workload");
        reference.set("templateName", reference.take("podGroupTemplateName"));
        spec.set("workloadRef", std::move(reference));
    }
}

Result<Value> convertPodGroup(Value manifest, const std::string& apiVersion)
{
    const std::optional<MinorRange> releases = releasesServing(kind::PodGroup, apiVersion);
    if (!releases)
        return Conversion::noSuchVersion(kind::PodGroup, apiVersion);
    if (manifest["spec"].contains("workloadRef") && manifest["spec"].contains("podGroupTemplateRef"))
        return Conversion::mixedLayouts("spec.workloadRef");
    if (Value* spec = manifest.find("spec"))
        renamePodGroupFields(*spec, versionOf(apiVersion) == "v1alpha2");
    if (const Result<> kept = checkNothingIsLost(manifest, apiVersion, *releases); !kept)
        return kept.error();
    manifest.set("apiVersion", apiVersion);
    return manifest;
}

} // namespace

Value inV1Layout(Value manifest)
{
    for (Value& request : requestsOf(manifest))
        nestRequest(request);
    for (Value& device : devicesOf(manifest)) {
        unnestMembers(device, "basic");
        for (Value::Member& capacity : capacitiesOf(device)) {
            if (!capacity.value.isObject())
                capacity.value = Value::object({{"value", capacity.value}});
        }
    }
    if (knownKindOf(manifest) == kind::ResourceSlice && manifest.contains("spec"))
        dropUnsetReach(manifest.edit("spec"));
    return manifest;
}

Result<Value> convert(const Value& manifest, std::string_view version)
{
    const std::string target = groupOf(version).empty() ? concat(resourceGroup, "/", version) : std::string(version);
    const std::string_view source = manifest["apiVersion"].text();
    const GroupKind name = kindOf(manifest);
    if (name == kind::PodSchedulingReadiness)
        return convertReadiness(manifest, target);
    if (name == kind::PodGroup && groupOf(target) == name.group())
        return convertPodGroup(manifest, target);
    if (groupOf(source) != resourceGroup || (isClassicDra(source) && source == target))
        return manifest;
    if (isClassicDra(source) || isClassicDra(target) || hasClassicFields(manifest))
        return Conversion::classicModel();

    const std::optional<MinorRange> releases = releasesServing(name, target);
    if (!releases)
        return Conversion::noSuchVersion(name, target);
    if (const Result<> kept = checkNothingIsLost(manifest, target, *releases); !kept)
        return kept.error();

    Value converted = inV1Layout(manifest);
    if (hasFlatRequests(target))
        flatten(converted, versionOf(target) == "v1alpha3");
    converted.set("apiVersion", target);
    return converted;
}

Result<Value> convertToServed(const Value& manifest, const std::vector<std::string>& servedVersions)
{
    if (servedVersions.empty())
        return Conversion::notServed(kindOf(manifest));
    if (std::ranges::find(servedVersions, manifest["apiVersion"].text()) != servedVersions.end())
        return manifest;
    for (const std::string& version : servedVersions) {
        if (Result<Value> converted = convert(manifest, version))
            return converted;
    }
    return convert(manifest, servedVersions.front());
}

} // namespace claimboard::api
