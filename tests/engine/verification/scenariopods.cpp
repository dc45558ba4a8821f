// Nodes and pods: all that the scheduler's ordinary filters read.

#include "engine/verification/scenariodice.h"

namespace claimboard::testing {

namespace {

Value randomNodeTaint(ScenarioDice& dice)
{
    return Value::object({{"key", dice.oneOf({"busy", "spot"})},
                          {"value", dice.oneOf({"x", "y", ""})},
                          {"effect", dice.oneOf({"NoSchedule", "NoExecute", "PreferNoSchedule"})}});
}

Value randomPodToleration(ScenarioDice& dice)
{
    Value toleration = randomNodeTaint(dice);
    if (dice.chance(20))
        toleration.set("key", "node.kubernetes.io/unschedulable");
    if (dice.chance(50))
        toleration.take("effect");
    if (dice.chance(60)) {
        toleration.take("value");
        toleration.set("operator", "Exists");
        if (dice.chance(25))
            toleration.take("key");
    }
    return toleration;
}

Value randomAffinityTerm(ScenarioDice& dice)
{
    Value term = Value::object();
    for (int i = dice.oneOf({0, 1, 1, 1, 2}); i > 0; --i) {
        const std::string_view op = dice.oneOf({"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"});
        Value requirement = Value::object({{"key", "tier"}, {"operator", op}});
        for (int j = op.ends_with("In") ? 2 : op.size() == 2 ? 1 : 0; j > 0; --j)
            requirement.edit("values").append(dice.oneOf({"1", "2", "10"}));
        term.edit("matchExpressions").append(requirement);
    }
    if (dice.chance(20)) {
        term.edit("matchFields")
            .append(Value::object({{"key", "metadata.name"},
                                   {"operator", dice.oneOf({"In", "NotIn"})},
                                   {"values", Value::array({dice.named(dice.oneOf({"n0", "n1"}))})}}));
    }
    return term;
}

Value randomContainer(ScenarioDice& dice, const std::string& name)
{
    Value resources = Value::object();
    const auto ask = [&](std::string_view resource, const char* amount) {
        resources.edit(dice.chance(25) ? "limits" : "requests").set(resource, amount);
    };
    if (dice.chance(70))
        ask("cpu", dice.oneOf({"0", "500m", "1", "1500m", "2"}));
    if (dice.themes().nodeFilters && dice.chance(40))
        ask(dice.oneOf({"memory", "memory", "ephemeral-storage"}), dice.oneOf({"1G", "1Gi", "2Gi"}));
    if (dice.themes().extendedResource && dice.chance(70))
        resources.edit("limits").set(dice.extendedResource(), dice.oneOf({"0", "1", "1", "1", "2"}));
    return Value::object({{"name", name}, {"image", "app"}, {"resources", resources}});
}

void addPlacementRules(ScenarioDice& dice, Value& spec)
{
    for (int i = dice.oneOf({0, 1, 1, 2}); i > 0; --i)
        spec.edit("tolerations").append(randomPodToleration(dice));
    if (dice.chance(10))
        spec.edit("nodeSelector").set("tier", dice.oneOf({"1", "2"}));
    for (int i = dice.oneOf({0, 0, 0, 1, 2}); i > 0; --i) {
        Value& required =
            spec.edit("affinity").edit("nodeAffinity").edit("requiredDuringSchedulingIgnoredDuringExecution");
        required.edit("nodeSelectorTerms").append(randomAffinityTerm(dice));
    }
}

} // namespace

Value generateNode(ScenarioDice& dice, int index)
{
    const bool isPicky = dice.themes().nodeFilters;
    Value node = scenarioManifest("Node", dice.named("n" + std::to_string(index)), Value::object());
    Value labels = Value::object({{"scenario", dice.name()}, {"rack", dice.named(index % 2 == 0 ? "even" : "odd")}});
    if (dice.chance(75))
        labels.set("tier", dice.oneOf({"1", "2", "2", "10", "gold"}));
    node.edit("metadata").set("labels", labels);
    if (isPicky && dice.chance(12))
        node.edit("spec").set("unschedulable", true);
    if (isPicky && dice.chance(35))
        node.edit("spec").edit("taints").append(randomNodeTaint(dice));

    Value room = Value::object({{"cpu", isPicky ? dice.oneOf({"2", "3", "4500m", "8"}) : "64"},
                                {"memory", dice.oneOf({"2Gi", "3G", "8Gi"})},
                                {"ephemeral-storage", "3G"},
                                {"pods", isPicky ? dice.oneOf({"1", "2", "110", "110"}) : "110"}});
    if (dice.themes().extendedResource && dice.chance(dice.has(api::Feature::ExtendedResource) ? 30 : 85))
        room.set(dice.extendedResource(), dice.oneOf({"0", "1", "2", "4"}));
    node.set("status", Value::object({{"capacity", room}, {"allocatable", room}}));
    if (dice.themes().skippedOperations && dice.chance(50))
        node.edit("status").set("declaredFeatures", Value::array({"DRAOptionalNodeOperations"}));
    return node;
}

Value generatePodSpec(ScenarioDice& dice)
{
    const ScenarioDice::Themes& themes = dice.themes();
    Value spec = Value::object({{"nodeSelector", Value::object({{"scenario", dice.name()}})}});
    if (dice.chance(15))
        spec.edit("nodeSelector").set("rack", dice.named("even"));
    if (themes.nodeFilters)
        addPlacementRules(dice, spec);

    const bool hasMany = themes.nodeFilters || themes.extendedResource;
    for (int i = hasMany ? dice.oneOf({1, 1, 2}) : 1; i > 0; --i)
        spec.edit("containers").append(randomContainer(dice, "app" + std::to_string(i)));
    // How init containers borrow devices from 1.35 on is no matter of the search.
    for (int i = hasMany && !dice.isFrom(35) ? dice.oneOf({0, 0, 1, 2, 3}) : 0; i > 0; --i) {
        Value container = randomContainer(dice, "init" + std::to_string(i));
        if (dice.chance(40))
            container.set("restartPolicy", "Always");
        spec.edit("initContainers").append(container);
    }
    if (themes.nodeFilters && dice.isFrom(34) && !spec.contains("initContainers") && dice.chance(25))
        spec.edit("resources").edit("requests").set("cpu", dice.oneOf({"4", "4500m", "5"}));
    return spec;
}

Value generateResidentPod(ScenarioDice& dice, const std::string& node)
{
    const Value spec =
        Value::object({{"nodeName", node}, {"containers", Value::array({randomContainer(dice, "app")})}});
    Value pod = scenarioManifest("Pod", dice.named("resident"), spec);
    pod.edit("status").set("phase", dice.oneOf({"Running", "Running", "Succeeded", "Failed"}));
    return pod;
}

} // namespace claimboard::testing
