#include "engine/verification/referencerules.h"

#include "base/text.h"

#include <algorithm>

namespace claimboard::testing {

namespace {

bool matchesTaint(const Value& toleration, const Value& taint)
{
    const auto allows = [&](const char* field) {
        return !toleration.contains(field) || toleration[field] == taint[field];
    };
    return allows("effect") && allows("key") &&
           (toleration["operator"].text() == "Exists" || toleration["value"] == taint["value"]);
}

std::optional<Quantity> roundedByPolicy(const Quantity& wanted, const Value& policy)
{
    if (policy.contains("validValues")) {
        for (const Value& valid : policy["validValues"].items()) {
            if (quantityOf(valid) >= wanted)
                return quantityOf(valid);
        }
        return std::nullopt;
    }
    const Value& range = policy["validRange"];
    Quantity amount = range.contains("step") ? quantityOf(range["min"]) : std::max(wanted, quantityOf(range["min"]));
    while (amount < wanted)
        amount += quantityOf(range["step"]);
    return range.contains("max") && amount > quantityOf(range["max"]) ? std::nullopt : std::optional(amount);
}

Value resultOfPick(const ReferencePick& pick)
{
    const ReferenceDevice& device = *pick.device;
    Value result = Value::object({{"request", pick.requestName},
                                  {"driver", (*device.slice)["driver"]},
                                  {"pool", (*device.slice)["pool"]["name"]},
                                  {"device", (*device.device)["name"]},
                                  {"adminAccess", (*pick.request)["adminAccess"]},
                                  {"bindingConditions", (*device.device)["bindingConditions"]}});
    if (device.isShared)
        result.set("shareID", "any");
    for (const auto& [name, amount] : pick.share)
        result.edit("consumedCapacity").set(name, amount.toString());
    return result;
}

Value configOfPicks(const ReferenceCluster& cluster, const Value& claimDevices, const std::vector<ReferencePick>& picks)
{
    Value::Array configs;
    std::map<std::string_view, std::size_t> configOfClass; // A scenario's class has at most one.
    std::set<std::string> seen;
    for (const ReferencePick& pick : picks) {
        const std::string_view className = (*pick.request)["deviceClassName"].text();
        const Value& opaque = (*cluster.scenario().find("DeviceClass", className))["spec"]["config"].at(0)["opaque"];
        if (opaque.isNull() || !seen.insert(pick.requestName).second)
            continue;
        if (configOfClass.emplace(className, configs.size()).second)
            configs.push_back(Value::object({{"source", "FromClass"}, {"opaque", opaque}}));
        if (cluster.minorVersion() >= 34)
            configs[configOfClass[className]].edit("requests").append(pick.requestName);
    }
    for (Value config : claimDevices["config"].items()) {
        const auto namesARequest = [](const Value& name) { return name.text().find('/') == std::string_view::npos; };
        config.set("source", "FromClaim");
        if (!config.contains("requests") || std::ranges::any_of(config["requests"].items(), namesARequest) ||
            std::ranges::any_of(picks, [&](const ReferencePick& pick) { return appliesTo(config, pick.requestName); }))
            configs.push_back(config);
    }
    for (Value& config : configs) {
        const auto isCovered = [&](const ReferencePick& pick) { return appliesTo(config, pick.requestName); };
        if (cluster.minorVersion() >= 37 && std::ranges::all_of(picks, isCovered))
            config.take("requests");
    }
    return configs;
}

Value nodeSelectorOfPicks(const std::vector<ReferencePick>& picks, const Value& node)
{
    Value term;
    for (const ReferencePick& pick : picks) {
        const Value& reach = pick.device->reach();
        if (reach.contains("nodeName") || (*pick.device->device)["bindsToNode"].toBool()) {
            const Value byName = Value::object(
                {{"key", "metadata.name"}, {"operator", "In"}, {"values", Value::array({node["metadata"]["name"]})}});
            term = Value::object({{"matchFields", Value::array({byName})}});
            break;
        }
        for (const Value& requirement : reach["nodeSelector"]["nodeSelectorTerms"].at(0)["matchExpressions"].items()) {
            if (std::ranges::count(term["matchExpressions"].items(), requirement) == 0)
                term.edit("matchExpressions").append(requirement);
        }
    }
    return term.isNull() ? Value() : Value::object({{"nodeSelectorTerms", Value::array({term})}});
}

Value extendedRequestsOf(const Value& pod, std::string_view resource, const Value& className)
{
    Value requests;
    int index = 0;
    for (const char* list : {"initContainers", "containers"}) {
        for (const Value& container : pod[list].items()) {
            std::set<std::string_view> before;
            for (const char* field : {"requests", "limits"}) {
                for (const Value::Member& amount : container["resources"][field].members())
                    before.insert(amount.key);
            }
            before.erase(before.lower_bound(resource), before.end());
            const std::string name =
                concat("container-", std::to_string(index++), "-request-", std::to_string(before.size()));
            if (const std::int64_t count = quantityOf(container["resources"]["limits"][resource]).wholeUnits();
                count > 0)
                requests.append(Value::object(
                    {{"name", name}, {"exactly", Value::object({{"deviceClassName", className}, {"count", count}})}}));
        }
    }
    return requests;
}

} // namespace

bool appliesTo(const Value& entry, const std::string& requestName)
{
    return !entry.contains("requests") || std::ranges::any_of(entry["requests"].items(), [&](const Value& name) {
        return name.text() == requestName || requestName.starts_with(name.string() + '/');
    });
}

bool areCompatible(const std::vector<const ReferenceDevice*>& devices)
{
    for (const Value& wanted : (*devices.back()->device)["consumesCounters"].items()) {
        std::set<std::string_view> common{"", "mig", "mps", "vgpu"}; // All that scenarios have.
        for (const ReferenceDevice* device : devices) {
            for (const Value& use : (*device->device)["consumesCounters"].items()) {
                if (device->counterScope != devices.back()->counterScope || use["counterSet"] != wanted["counterSet"])
                    continue;
                const Value::Array& groups = use["compatibilityGroups"].items();
                std::erase_if(common, [&](std::string_view name) {
                    return groups.empty() ? !name.empty() : std::ranges::count(groups, Value(name)) == 0;
                });
            }
        }
        if (common.empty())
            return false;
    }
    return true;
}

bool toleratesTaints(const Value& request, const ReferenceDevice& device)
{
    return std::ranges::all_of(device.taints, [&](const Value& taint) {
        return taint["effect"].text() == "None" ||
               std::ranges::any_of(request["tolerations"].items(),
                                   [&](const Value& toleration) { return matchesTaint(toleration, taint); });
    });
}

std::optional<Sums> shareFor(const Value& request, const ReferenceDevice& device, const Sums& used)
{
    const Value& wanted = request["capacity"]["requests"];
    const Value& capacities = (*device.device)["capacity"];
    for (const Value::Member& entry : wanted.members()) {
        if (!capacities.contains(entry.key) || quantityOf(entry.value) > quantityOf(capacities[entry.key]["value"]))
            return std::nullopt;
    }
    Sums share;
    if (!device.isShared)
        return share;
    for (const auto& [name, capacity] : capacities.members()) {
        const Value& policy = capacity["requestPolicy"];
        const std::optional<Quantity> amount =
            wanted.contains(name) ? roundedByPolicy(quantityOf(wanted[name]), policy)
                                  : quantityOf(policy.contains("default") ? policy["default"] : capacity["value"]);
        if (!amount || *amount + (used.contains(name) ? used.at(name) : Quantity()) > quantityOf(capacity["value"]))
            return std::nullopt;
        share[name] = *amount;
    }
    return share;
}

bool constraintHolds(const Value& constraint, std::size_t claim, const std::vector<ReferencePick>& picks,
                     bool comparesDistinctValues)
{
    const bool wantsMatch = constraint.contains("matchAttribute");
    const Atom name = constraint[wantsMatch ? "matchAttribute" : "distinctAttribute"].atom();
    std::vector<cel::Scalar> values;
    std::ptrdiff_t deviceCount = 0;
    for (const ReferencePick& pick : picks) {
        if (pick.claim != claim || !appliesTo(constraint, pick.requestName))
            continue;
        const auto attribute = std::ranges::find(pick.device->attributes, name, &cel::Attribute::name);
        if (pick.derived.contains(name))
            values.insert(values.end(), pick.derived.at(name).begin(), pick.derived.at(name).end());
        else if (attribute == pick.device->attributes.end())
            return false;
        else if (!wantsMatch && !comparesDistinctValues)
            values.insert(values.end(), pick.forgottenBy.contains(&constraint) ? 0 : 1, Atom(pick.device->id));
        else
            values.insert(values.end(), attribute->values().begin(), attribute->values().end());
        ++deviceCount;
    }
    std::ptrdiff_t commonest = 0;
    for (const cel::Scalar& value : values)
        commonest = std::max(commonest, std::ranges::count(values, value));
    return wantsMatch ? commonest == deviceCount : commonest <= 1;
}

std::vector<Value> claimsToAllocate(const ReferenceCluster& cluster, const Value& node, bool overlooksDevicePlugin)
{
    const Scenario& scenario = cluster.scenario();
    std::vector<Value> claims;
    for (const Value& claim : scenario.claims)
        claims.push_back(claim["spec"]["devices"]);
    for (const Value* deviceClass : scenario.all("DeviceClass")) {
        const std::string_view resource = (*deviceClass)["spec"]["extendedResourceName"].text();
        const Value& offered = node["status"]["allocatable"][resource];
        const bool hasDevicePlugin = cluster.minorVersion() >= 35 ? !quantityOf(offered).isZero() : !offered.isNull();
        if (resource.empty() || (hasDevicePlugin && !overlooksDevicePlugin))
            continue;
        if (const Value requests =
                extendedRequestsOf(scenario.pod["spec"], resource, (*deviceClass)["metadata"]["name"]);
            !requests.isNull())
            claims.push_back(Value::object({{"requests", requests}}));
    }
    return claims;
}

Value allocationOf(const ReferenceCluster& cluster, const Value& claimDevices, std::vector<ReferencePick> picks,
                   const Value& node)
{
    Value devices = Value::object({{"config", configOfPicks(cluster, claimDevices, picks)}});
    std::erase_if(picks, [](const ReferencePick& pick) { return !pick.device; });
    for (const ReferencePick& pick : picks)
        devices.edit("results").append(resultOfPick(pick));
    return Value::object({{"devices", devices}, {"nodeSelector", nodeSelectorOfPicks(picks, node)}});
}

} // namespace claimboard::testing
