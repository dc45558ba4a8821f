#include "api/codec/knownfields.h"

#include "api/meta/annotations.h"
#include "api/meta/kinds.h"
#include "base/text.h"
#include "manifest/yaml/yaml.h"

#include <algorithm>

namespace claimboard::api {

namespace {

// The fields of every version together. A bare name stands for all that is below it, "*" for any key of a map, and a
// list for the values that a field may have. A device's "type" is a common slip, of which decoding warns.
constexpr std::string_view knownFieldsText = R"(
parts:
  - &selectors {cel: {expression}}
  - &config {requests, source, opaque: {driver, parameters}}
  - &toleration {key, operator: [Equal, Exists], value, effect, tolerationSeconds}
  - &taint {key, value, effect, timeAdded}
  - &alternative
    {name, deviceClassName, selectors: *selectors, allocationMode: [ExactCount, All], count, adminAccess,
     tolerations: *toleration, capacity: {requests}, derivedAttributes: {name, expression}}
  - &claimSpec
    {controller, resourceClassName, allocationMode, parametersRef,
     devices: {requests: {<<: *alternative, exactly: *alternative, firstAvailable: *alternative},
               constraints: {requests, matchAttribute, distinctAttribute}, config: *config}}
  - &counters {"*": {value}}
  - &device
    {attributes: {"*": {int, bool, string, version, ints, bools, strings, versions}},
     capacity: {"*": {value, requestPolicy: {default, validValues, validRange: {min, max, step}}}},
     name, type, allowMultipleAllocations, consumesCounters: {counterSet, counters: *counters, compatibilityGroups},
     nodeName, nodeSelector, allNodes, taints: *taint, bindsToNode, bindingConditions, bindingFailureConditions,
     nodeAllocatableResourceMappings: {"*": {capacityKey, allocationMultiplier}},
     nodeAllocatableResources:
       {"*": {mapping: {capacityKey, capacityMultiplier, deviceMultiplier}, overhead: {perPod, perContainer}}}}
kinds:
  ResourceClaim:
    spec: *claimSpec
    status:
      "*":
      allocation:
        {nodeSelector, allocationTimestamp, controller, availableOnNodes, shareable, resourceHandles,
         devices: {config,
                   results: {request, driver, pool, device, adminAccess, tolerations, bindingConditions,
                             bindingFailureConditions, shareID, consumedCapacity, skipNodeOperations}}}
  ResourceClaimTemplate: {spec: {metadata, spec: *claimSpec}}
  DeviceClass: {spec: {selectors: *selectors, config: *config, extendedResourceName, suitableNodes}}
  ResourceSlice:
    spec:
      {driver, pool: {name, generation, resourceSliceCount}, nodeName, nodeSelector, allNodes, perDeviceNodeSelection,
       devices: {<<: *device, basic: *device}, sharedCounters: {name, counters: *counters}, skipNodeOperations,
       partitionTypeAttribute}
  DeviceTaintRule:
    spec: {taint: *taint, deviceSelector: {driver, pool, device, deviceClassName, selectors: *selectors}}
)";

const Value* knownMember(const Value& known, std::string_view key)
{
    const Value* named = known.find(key);
    return named ? named : known.find("*");
}

/// The rest of the path to the first unknown field or value, beginning with its separator.
std::string unknownFieldBelow(const Value& value, const Value& known)
{
    if (known.isArray())
        return value.text().empty() || std::ranges::count(known.items(), value) > 0 ? "" : concat(": ", value.text());
    if (!known.isObject())
        return {};
    for (const Value& item : value.items()) {
        if (std::string rest = unknownFieldBelow(item, known); !rest.empty())
            return rest;
    }
    for (const Value::Member& member : value.members()) {
        const Value* knownBelow = knownMember(known, member.key);
        if (!knownBelow && !member.value.isNull())
            return concat(".", member.key);
        if (!knownBelow || knownBelow->isNull())
            continue;
        if (const std::string rest = unknownFieldBelow(member.value, *knownBelow); !rest.empty())
            return concat(".", known.contains(member.key) ? std::string_view(member.key) : "*", rest);
    }
    return {};
}

bool isKnownPath(const QString& path, const Value& ofKind)
{
    const Value* known = &ofKind;
    for (const QString& key : path.split(u'.')) {
        if (known && known->isObject())
            known = knownMember(*known, key.toStdString());
    }
    return known != nullptr;
}

} // namespace

Atom findUnknownField(const Value& manifest, std::string_view part)
{
    static const Value kinds = (*parseYaml(knownFieldsText))["kinds"];
    const Value* ofKind = kinds.find(manifest["kind"].text());
    if (!ofKind || kindOf(manifest).group() != resourceGroup)
        return {};
    if (const std::string rest = unknownFieldBelow(manifest[part], (*ofKind)[part]); !rest.empty())
        return Atom(concat(part, rest));

    const QString omitted = toQString(manifest["metadata"]["annotations"][omittedFieldsAnnotation].text());
    for (const QString& path : omitted.split(QStringLiteral(", "), Qt::SkipEmptyParts)) {
        if (path.section(u'.', 0, 0) == toQString(part) && !isKnownPath(path, *ofKind))
            return Atom(path.toStdString());
    }
    return {};
}

} // namespace claimboard::api
