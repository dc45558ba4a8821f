#include "engine/verification/scenariodice.h"

namespace claimboard::testing {

namespace {

Value randomAttributes(ScenarioDice& dice, const std::string& driver)
{
    const auto isOdd = [&] { return dice.themes().oddAttributes && dice.chance(12); };
    Value attributes = Value::object();
    if (!isOdd())
        attributes.edit("topo.example.com/model").set("string", dice.oneOf({"a", "a", "b", "c"}));
    if (dice.themes().lists && dice.chance(60))
        attributes.edit("topo.example.com/numa").set("ints", Value::array({dice.between(0, 1), dice.between(2, 4)}));
    else if (isOdd())
        attributes.edit("topo.example.com/numa").set("string", dice.oneOf({"0", "1"}));
    else if (!isOdd())
        attributes.edit("topo.example.com/numa").set("int", dice.between(0, 2));
    if (!isOdd())
        attributes.edit(dice.chance(70) ? "firmware" : driver + "/firmware")
            .set("version", dice.oneOf({"1.0.0", "1.0.0", "1.0.0+b", "2.0.0"}));
    return attributes;
}

Value randomCapacity(ScenarioDice& dice, bool isShared)
{
    Value capacity = valueEntry(dice.oneOf({8, 8, 12}));
    if (!isShared || dice.chance(25))
        return capacity;
    Value& policy = capacity.edit("requestPolicy");
    policy.set("default", "2");
    if (dice.chance(35)) {
        policy.set("validValues", Value::array({"2", "4", "7"}));
    } else if (dice.chance(70)) {
        policy.edit("validRange").set("min", "2");
        if (dice.chance(60))
            policy.edit("validRange").set("step", "2");
        else if (dice.has(api::Feature::FractionalCapacity) && dice.chance(50))
            policy.edit("validRange").set("step", "400m");
        if (dice.chance(50))
            policy.edit("validRange").set("max", "6");
    }
    return capacity;
}

Value randomConsumption(ScenarioDice& dice)
{
    Value consumption;
    const int sets = dice.oneOf({1, 1, 2, 2, 3});
    for (const int set : {1, 2}) {
        if ((sets & set) == 0)
            continue;
        Value counters = Value::object({{"cores", valueEntry(dice.between(1, 3))}});
        if (dice.chance(40))
            counters.set("links", valueEntry(1));
        consumption.append(Value::object({{"counterSet", set == 1 ? "left" : "right"}, {"counters", counters}}));
        if (dice.themes().compatibilityGroups && dice.chance(80))
            consumption.editItems().back().set(
                "compatibilityGroups", dice.oneOf({Value::array({"mig"}), Value::array({"mps"}),
                                                   Value::array({"mig", "mps"}), Value::array({"mps", "vgpu"})}));
    }
    return consumption;
}

} // namespace

Value generateDevice(ScenarioDice& dice, const std::string& driver, bool poolHasCounters)
{
    Value device = Value::object({{"attributes", randomAttributes(dice, driver)}});
    const bool isShared = dice.themes().shares && dice.chance(60);
    if (isShared)
        device.set("allowMultipleAllocations", true);
    if (!dice.chance(dice.themes().oddAttributes || isShared ? 12 : 0))
        device.edit("capacity").set("memory", randomCapacity(dice, isShared));
    if (isShared && dice.chance(20))
        device.edit("capacity").set("lanes", randomCapacity(dice, isShared));
    if (poolHasCounters && dice.chance(80))
        device.set("consumesCounters", randomConsumption(dice));
    if (dice.themes().taints && dice.chance(30))
        device.set("taints", Value::array({generateDeviceTaint(dice)}));
    if (dice.themes().bindingConditions && dice.chance(20)) {
        device.set("bindingConditions", Value::array({"Attached"}));
        device.set("bindingFailureConditions", Value::array({"Failed"}));
        device.set("bindsToNode", dice.chance(50));
    }
    if (dice.themes().nodeAllocatable && dice.chance(50)) {
        const char* amount = dice.oneOf({"1", "2"});
        if (!dice.isFrom(37))
            device.edit("nodeAllocatableResourceMappings").edit("cpu").set("allocationMultiplier", amount);
        else if (dice.chance(50))
            device.edit("nodeAllocatableResources").edit("cpu").edit("mapping").set("deviceMultiplier", amount);
        else
            device.edit("nodeAllocatableResources").edit("cpu").edit("overhead").set("perPod", amount);
    }
    return device;
}

Value generateDeviceTaint(ScenarioDice& dice)
{
    const char* effect = dice.isFrom(35) && dice.chance(15) ? "None" : dice.oneOf({"NoSchedule", "NoExecute"});
    return Value::object({{"key", dice.oneOf({"hot", "old"})}, {"value", dice.oneOf({"x", "y"})}, {"effect", effect}});
}

} // namespace claimboard::testing
