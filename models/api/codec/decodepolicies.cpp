#include "api/codec/decoders.h"

namespace claimboard::api::decoding {

void decodeBody(ResourceQuota& quota, const Value& manifest, Warnings& warnings)
{
    const Value& spec = manifest["spec"];
    quota.hard = decodeAmounts(spec["hard"], "spec.hard", warnings);
    quota.used = decodeAmounts(manifest["status"]["used"], "status.used", warnings);
    quota.scopes = decodeEach(spec["scopeSelector"]["matchExpressions"], [](const Value& item) {
        return Requirement{item["scopeName"].atom(), parseRequirementOperator(item["operator"].text()),
                           decodeStrings(item["values"])};
    });
    for (const Value& scope : spec["scopes"].items())
        quota.scopes.push_back({scope.atom(), Requirement::Operator::Exists});
}

void decodeBody(LimitRange& range, const Value& manifest, Warnings& warnings)
{
    range.items = decodeEach(manifest["spec"]["limits"], [&](const Value& entry) {
        const auto amounts = [&](std::string_view field) {
            return decodeAmounts(entry[field], "spec.limits", warnings);
        };
        LimitRange::Item item{entry["type"].atom(),
                              amounts("min"),
                              amounts("max"),
                              amounts("default"),
                              amounts("defaultRequest"),
                              amounts("maxLimitRequestRatio")};
        // The API server fills these in as it stores the object.
        if (item.type == "Container") {
            item.defaultLimit.addMissing(item.max);
            item.defaultRequest.addMissing(item.defaultLimit);
            item.defaultRequest.addMissing(item.min);
        }
        return item;
    });
}

void decodeBody(PriorityClass& priorityClass, const Value& manifest, Warnings& /*warnings*/)
{
    priorityClass.value = static_cast<std::int32_t>(manifest["value"].toInt());
    priorityClass.isDefault = manifest["globalDefault"].toBool();
    priorityClass.preempts = manifest["preemptionPolicy"].text() != "Never";
}

void decodeBody(RuntimeClass& runtimeClass, const Value& manifest, Warnings& warnings)
{
    runtimeClass.overhead = decodeAmounts(manifest["overhead"]["podFixed"], "overhead.podFixed", warnings);
    runtimeClass.nodeSelector = decodeLabels(manifest["scheduling"]["nodeSelector"]);
    runtimeClass.tolerations = decodeTolerations(manifest["scheduling"]["tolerations"]);
}

void decodeBody(PodDisruptionBudget& budget, const Value& manifest, Warnings& /*warnings*/)
{
    const Value& spec = manifest["spec"];
    budget.selector = decodeLabelSelector(spec["selector"]);
    if (!spec["minAvailable"].isNull())
        budget.minAvailable = decodePodCount(spec["minAvailable"]);
    if (!spec["maxUnavailable"].isNull())
        budget.maxUnavailable = decodePodCount(spec["maxUnavailable"]);
    budget.alwaysAllowsUnhealthy = spec["unhealthyPodEvictionPolicy"].text() == "AlwaysAllow";
    budget.expectedPods = manifest["status"]["expectedPods"].toInt();
}

void decodeBody(Service& service, const Value& manifest, Warnings& /*warnings*/)
{
    service.selector = decodeLabels(manifest["spec"]["selector"]);
}

} // namespace claimboard::api::decoding
