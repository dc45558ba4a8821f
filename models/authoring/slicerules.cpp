#include "authoring/names.h"
#include "authoring/rules.h"
#include "cel/values/semver.h"
#include "manifest/quantity.h"

#include <algorithm>

namespace claimboard::api::rules {

namespace {

/// From this release on, counters have slices of their own, under tighter limits.
constexpr int poolWideCountersMinor = 35;

/// How many of nodeName, nodeSelector and allNodes are set.
int checkReach(const Field& fields, bool allowsZeroValues)
{
    const Field node = fields["nodeName"];
    const Field everywhere = fields["allNodes"];
    if (node.isSet() && !(allowsZeroValues && node.text().empty()))
        node.check(checkDnsSubdomain);
    if (everywhere.isSet() && !everywhere.value().toBool() && !allowsZeroValues)
        everywhere.refuse(Validation::tr("Must be true, or left out."));

    const Field terms = fields["nodeSelector"]["nodeSelectorTerms"];
    if (terms.isSet() && terms.items().size() != 1)
        terms.refuse(Validation::tr("Must have exactly one term."));
    return static_cast<int>(!node.text().empty()) + static_cast<int>(everywhere.value().toBool()) +
           static_cast<int>(fields["nodeSelector"].isSet());
}

void checkCounters(const Field& counters)
{
    if (counters.value().members().empty())
        counters.refuse(Validation::tr("At least one counter is required."));
    counters.checkAtMost(counters.value().members().size(), 32);
    for (const Field& counter : counters.entries())
        counter.check(checkDnsLabel, counter.key());
}

/// How many values it has.
std::size_t checkAttribute(const Field& attribute)
{
    attribute.check(checkAttributeName, attribute.key());
    const std::vector<Field> typed = attribute.entries();
    if (typed.size() != 1) {
        attribute.refuse(Validation::tr("Must have exactly one value, such as {string: a100}."));
        return 1;
    }
    const std::vector<Field> values = typed.front().value().isArray() ? typed.front().items() : typed;
    for (const Field& value : values) {
        if (value.text().size() > 64)
            value.refuse(Validation::tr("Must be at most 64 bytes."));
        if (typed.front().key().starts_with("version") && !cel::SemVer::parse(value.text()))
            value.refuse(Validation::tr("Must be a semantic version with three numbers, such as 1.2.3."));
    }
    return values.size();
}

std::optional<Quantity> amountOf(const Field& field)
{
    return Quantity::parse(field.value().scalarText());
}

void checkValidValues(const Field& values, const Quantity& fallback, const Quantity& capacity)
{
    std::optional<Quantity> previous;
    bool hasDefault = false;
    for (const Field& value : values.items()) {
        const Quantity amount = amountOf(value).value_or(Quantity());
        if (previous && amount <= *previous)
            value.refuse(Validation::tr("Must be larger than the value before it."));
        if (amount > capacity)
            value.refuse(Validation::tr("Must not exceed the capacity."));
        hasDefault = hasDefault || amount == fallback;
        previous = amount;
    }
    if (!hasDefault)
        values.refuse(Validation::tr("Must include the default."));
}

void checkValidRange(const Field& range, const Quantity& fallback, const Quantity& capacity, const Release& release)
{
    const Quantity least = amountOf(range["min"]).value_or(Quantity());
    const Quantity most = amountOf(range["max"]).value_or(capacity);
    if (least > fallback || fallback > most || most > capacity)
        range.refuse(Validation::tr("The minimum, the default, the maximum and the capacity must be in rising order."));

    const std::optional<Quantity> step = amountOf(range["step"]);
    if (!step)
        return;
    const bool hasFractions = !least.isInteger() || !step->isInteger() || (range["max"].isSet() && !most.isInteger());
    const Quantity scale(hasFractions && release.mayHave(Feature::FractionalCapacity) ? 1000 : 1);
    const auto isOnGrid = [&](const Quantity& amount) {
        return ((amount - least) * scale).wholeUnits() % (*step * scale).wholeUnits() == 0;
    };
    if (step->sign() <= 0 || least + *step > capacity)
        range["step"].refuse(Validation::tr("Must be above zero, and fit between the minimum and the capacity."));
    else if (!isOnGrid(fallback) || (range["max"].isSet() && !isOnGrid(most)))
        range["step"].refuse(Validation::tr("The default and the maximum must be whole steps from the minimum."));
}

void checkCapacity(const Field& capacity, bool isShareable, const Release& release)
{
    capacity.check(checkAttributeName, capacity.key());
    const Field policy = capacity["requestPolicy"];
    if (policy.isSet() && !isShareable)
        policy.refuse(Validation::tr("A request policy needs allowMultipleAllocations."));

    const bool hasValues = !policy["validValues"].items().empty();
    const bool hasRange = policy["validRange"].isSet();
    const std::optional<Quantity> fallback = amountOf(policy["default"]);
    const Quantity total = amountOf(capacity["value"]).value_or(Quantity());
    if (hasValues && hasRange)
        policy.refuse(Validation::tr("Give validValues or validRange, and not both."));
    else if ((hasValues || hasRange) && !fallback)
        policy["default"].refuse(Validation::tr("A default is required with validValues or validRange."));
    else if (hasValues)
        checkValidValues(policy["validValues"], *fallback, total);
    else if (hasRange)
        checkValidRange(policy["validRange"], *fallback, total, release);
}

void checkTaint(const Field& taint, const Release& release)
{
    taint["key"].check(checkLabelKey);
    taint["value"].check(checkLabelValue);
    checkTaintEffect(taint["effect"], release);
}

void checkBindingConditions(const Field& device)
{
    const Field wanted = device["bindingConditions"];
    const Field failures = device["bindingFailureConditions"];
    if (wanted.items().empty() != failures.items().empty())
        (wanted.items().empty() ? wanted : failures)
            .refuse(Validation::tr("Binding conditions and failure conditions go together."));
    std::set<std::string_view> seen;
    for (const Field& list : {wanted, failures}) {
        for (const Field& condition : list.items()) {
            if (condition.check(checkLabelKey) && !seen.insert(condition.text()).second)
                condition.refuse(Validation::tr("This condition is named twice."));
        }
    }
}

void checkCompatibilityGroups(const Field& groups)
{
    std::set<std::string_view> seen;
    for (const Field& group : groups.items()) {
        if (group.check(checkDnsLabel) && !seen.insert(group.text()).second)
            group.refuse(Validation::tr("This group is named twice."));
    }
}

void checkNodeResource(const Field& resource, const Value& capacities)
{
    const Field mapping = resource["mapping"];
    const Field overhead = resource["overhead"];
    if (!mapping.isSet() && overhead.entries().empty())
        resource.refuse(Validation::tr("Give a mapping, an overhead, or both."));
    if (mapping["capacityKey"].isSet() != mapping["capacityMultiplier"].isSet() ||
        (mapping.isSet() && mapping["capacityKey"].isSet() == mapping["deviceMultiplier"].isSet()))
        mapping.refuse(Validation::tr("Give either capacityKey with capacityMultiplier, or deviceMultiplier."));
    else if (mapping["capacityKey"].isSet() && !capacities.contains(mapping["capacityKey"].text()))
        mapping["capacityKey"].refuse(Validation::tr("The device has no such capacity."));
    for (const Field& multiplier : {mapping["capacityMultiplier"], mapping["deviceMultiplier"]}) {
        if (amountOf(multiplier).value_or(Quantity(1)).sign() <= 0)
            multiplier.refuse(Validation::tr("Must be above zero."));
    }
    for (const Field& amount : overhead.entries()) {
        if (amountOf(amount).value_or(Quantity()).sign() < 0)
            amount.refuse(Validation::tr("Must not be negative."));
    }
}

void checkSkippedOperations(const Field& operations)
{
    const auto has = [&](const char* name) { return std::ranges::count(operations.value().items(), Value(name)) > 0; };
    if (has("NodePrepareResources") && !has("NodeUnprepareResources") && !has("*"))
        operations.refuse(
            Validation::tr("What is not prepared cannot be unprepared, so skip NodeUnprepareResources too."));
}

/// Whether it uses a feature that halves the number of devices that a slice may have.
bool checkDevice(const Field& device, const Release& release, bool hasOwnReach)
{
    const std::vector<Field> attributes = device["attributes"].entries();
    const std::vector<Field> capacities = device["capacity"].entries();
    std::size_t valueCount = 0;
    bool hasLists = false;
    for (const Field& attribute : attributes) {
        valueCount += checkAttribute(attribute);
        hasLists = hasLists || std::ranges::any_of(attribute.value().members(),
                                                   [](const auto& typed) { return typed.value.isArray(); });
    }
    for (const Field& capacity : capacities)
        checkCapacity(capacity, device["allowMultipleAllocations"].value().toBool(), release);
    if (attributes.size() + capacities.size() > 32 || valueCount > 48)
        device.refuse(Validation::tr("A device may have 32 attributes and capacities, and 48 attribute values."));

    if (checkReach(device, false) != static_cast<int>(hasOwnReach)) {
        device.refuse(hasOwnReach ? Validation::tr("Exactly one of nodeName, nodeSelector and allNodes is required.")
                                  : Validation::tr("A device may name its nodes only under perDeviceNodeSelection."));
    }
    const std::vector<Field> consumptions = device["consumesCounters"].items();
    for (const Field& consumption : consumptions) {
        consumption["counterSet"].check(checkDnsLabel);
        checkCounters(consumption["counters"]);
        checkCompatibilityGroups(consumption["compatibilityGroups"]);
    }
    if (release.minorVersion() >= poolWideCountersMinor)
        device["consumesCounters"].checkAtMost(consumptions.size(), 2);
    for (const Field& taint : device["taints"].items())
        checkTaint(taint, release);
    checkBindingConditions(device);
    for (const Field& resource : device["nodeAllocatableResources"].entries())
        checkNodeResource(resource, device["capacity"].value());
    return hasLists || !consumptions.empty() || !device["taints"].items().empty();
}

void checkCounterSetsAreInSlice(const Field& device, const std::set<std::string_view>& counterSets)
{
    for (const Field& consumption : device["consumesCounters"].items()) {
        if (!counterSets.contains(consumption["counterSet"].text()))
            consumption["counterSet"].refuse(
                Validation::tr("Before Kubernetes 1.35 the counter set must be in the same slice."));
    }
}

} // namespace

void checkSliceSpec(const Field& spec, const Release& release, bool isFlat)
{
    spec["driver"].check(checkDriverName);
    if (spec["pool"].isSet())
        spec["pool"]["name"].check(checkPoolName);
    const bool isPerDevice = spec["perDeviceNodeSelection"].value().toBool();
    if (checkReach(spec, isFlat) + static_cast<int>(isPerDevice) != 1)
        spec.refuse(
            Validation::tr("Exactly one of nodeName, nodeSelector, allNodes and perDeviceNodeSelection is required."));

    checkSkippedOperations(spec["skipNodeOperations"]);
    spec["partitionTypeAttribute"].checkUnlessEmpty(checkFullAttributeName);

    const std::set<std::string_view> counterSets = spec["sharedCounters"].checkNames(checkDnsLabel);
    for (const Field& set : spec["sharedCounters"].items())
        checkCounters(set["counters"]);

    const bool hasPoolWideCounters = release.minorVersion() >= poolWideCountersMinor;
    const std::vector<Field> devices = spec["devices"].items();
    spec["devices"].checkNames(checkDnsLabel);
    for (const Field& item : devices) {
        const Field device = isFlat ? item["basic"] : item;
        if (checkDevice(device, release, isPerDevice) && hasPoolWideCounters)
            spec["devices"].checkAtMost(devices.size(), 64);
        if (!hasPoolWideCounters)
            checkCounterSetsAreInSlice(device, counterSets);
    }
    if (!hasPoolWideCounters)
        return;
    spec["sharedCounters"].checkAtMost(counterSets.size(), 8);
    if (!devices.empty() && !counterSets.empty())
        spec.refuse(Validation::tr("From Kubernetes 1.35 a slice has either devices or counters, and not both."));
}

void checkTaintRuleSpec(const Field& spec, const Release& release)
{
    const Field selector = spec["deviceSelector"];
    const std::pair<const char*, Field::Rule> parts[]{{"driver", checkDriverName},
                                                      {"pool", checkPoolName},
                                                      {"device", checkDnsLabel},
                                                      {"deviceClassName", checkDnsSubdomain}};
    for (const auto& [name, rule] : parts) {
        if (selector[name].isSet())
            selector[name].check(rule);
    }
    checkSelectors(selector["selectors"], release);
    if (spec["taint"].isSet())
        checkTaint(spec["taint"], release);
}

} // namespace claimboard::api::rules
