#include "api/meta/kinds.h"
#include "authoring/conversion.h"
#include "authoring/defaults.h"
#include "authoring/layout.h"
#include "authoring/rules.h"
#include "authoring/validation.h"

#include <algorithm>

namespace claimboard::api {

namespace {

/// Removes the members that a server would not store: those that are null or empty.
void pruneEmptyMembers(Value& value)
{
    if (value.isArray())
        std::ranges::for_each(value.editItems(), pruneEmptyMembers);
    if (!value.isObject())
        return;
    for (Value::Member& member : value.editMembers()) {
        if (member.key != "parameters")
            pruneEmptyMembers(member.value);
    }
    std::erase_if(value.editMembers(), [](const Value::Member& member) {
        // Other numbers, such as tolerationSeconds, mean something at zero.
        return member.value == Value::object() ||
               (isZero(member.value) && (!member.value.isNumber() || member.key == "count"));
    });
}

Value comparableForm(const Value& manifest)
{
    Value form = inV1Layout(manifest);
    applyDefaults(form, 0);
    // From 1.37 on a gang can be resized.
    if (Value* gang = findValueAt(form, "spec.schedulingPolicy.gang");
        gang && knownKindOf(form) == kind::PodGroup && versionOf(form["apiVersion"].text()) != "v1alpha2")
        gang->set("minCount", 1);
    pruneEmptyMembers(form);
    return form;
}

std::vector<std::string_view> immutableFieldsOf(GroupKind name)
{
    if (name == kind::ResourceClaim || name == kind::ResourceClaimTemplate || name == kind::PodGroup ||
        name == kind::ResourcePoolStatusRequest || name == kind::ComputeDomain)
        return {"spec"};
    if (name == kind::ResourceSlice)
        return {"spec.driver", "spec.pool.name", "spec.nodeName"};
    if (const WorkloadKind* workload = findWorkloadKind(name); workload && !workload->immutableField.empty())
        return {workload->immutableField};
    return {};
}

Value fixedPartOfPodSpec(Value spec, bool isGated)
{
    for (const char* key : {"tolerations", "activeDeadlineSeconds", "terminationGracePeriodSeconds", "schedulingGates"})
        spec.take(key);
    if (isGated) {
        spec.take("nodeSelector");
        spec.take("affinity");
    }
    for (const char* list : {"containers", "initContainers"}) {
        for (Value& container : itemsAt(spec, list))
            container.take("image");
    }
    return spec;
}

void checkPodUpdate(const Value& before, const Field& spec)
{
    const Value::Array& gates = before["schedulingGates"].items();
    for (const Field& gate : spec["schedulingGates"].items()) {
        if (std::ranges::find(gates, gate.value()) == gates.end())
            gate["name"].refuse(rules::Validation::tr("A scheduling gate can be removed from a pod, but not added."));
    }
    if (fixedPartOfPodSpec(before, !gates.empty()) != fixedPartOfPodSpec(spec.value(), !gates.empty()))
        spec.refuse(rules::Validation::tr(
            "Of a pod's spec, only images, tolerations, deadlines and scheduling gates can be changed."));
}

} // namespace

std::vector<Problem> validateUpdate(const Value& before, const Value& after)
{
    const Value stored = comparableForm(before);
    const Value wanted = comparableForm(after);
    std::vector<Problem> problems;
    const Field root(wanted, problems);
    for (const std::string_view field : immutableFieldsOf(knownKindOf(after))) {
        if (valueAt(stored, field) != valueAt(wanted, field))
            root.at(field).refuse(rules::Validation::tr("This cannot be changed once the object exists."));
    }
    if (knownKindOf(after) == kind::Pod)
        checkPodUpdate(stored["spec"], root["spec"]);
    return problems;
}

} // namespace claimboard::api
