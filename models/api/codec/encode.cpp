#include "api/codec/encode.h"

namespace claimboard::api {

namespace {

/// Sets the field unless the list is empty, as the API server would write it.
template <typename Range, typename Encoder>
void setList(Value& object, std::string_view key, const Range& items, Encoder encodeOne)
{
    for (const auto& item : items)
        object.edit(key).append(encodeOne(item));
}

template <typename Range>
void setTexts(Value& object, std::string_view key, const Range& texts)
{
    setList(object, key, texts, [](std::string_view text) { return Value(text); });
}

void setText(Value& object, std::string_view key, std::string_view text)
{
    if (!text.empty())
        object.set(key, text);
}

Value encodeToleration(const Toleration& toleration)
{
    Value encoded;
    setText(encoded, "key", toleration.key);
    encoded.set("operator", toleration.matchesAnyValue ? "Exists" : "Equal");
    setText(encoded, "value", toleration.value);
    setText(encoded, "effect", taintEffectName(toleration.effect));
    if (toleration.seconds)
        encoded.set("tolerationSeconds", *toleration.seconds);
    return encoded;
}

Value encodeRequirement(const Requirement& requirement)
{
    Value encoded = Value::object({{"key", requirement.key}, {"operator", requirementOperatorName(requirement.op)}});
    setTexts(encoded, "values", requirement.values);
    return encoded;
}

Value encodeTerm(const NodeSelectorTerm& term)
{
    Value encoded = Value::object();
    setList(encoded, "matchExpressions", term.labels, encodeRequirement);
    setList(encoded, "matchFields", term.fields, encodeRequirement);
    return encoded;
}

Value encodeConfig(const DriverConfig& config)
{
    Value encoded;
    setTexts(encoded, "requests", config.requests);
    encoded.set("opaque", Value::object({{"driver", config.driver}, {"parameters", config.parameters}}));
    return encoded;
}

Value encodeResult(const DeviceResult& result)
{
    Value encoded = Value::object({{"request", result.request},
                                   {"driver", result.device.driver},
                                   {"pool", result.device.pool},
                                   {"device", result.device.name}});
    if (result.hasAdminAccess)
        encoded.set("adminAccess", true);
    setList(encoded, "tolerations", result.tolerations, encodeToleration);
    setTexts(encoded, "bindingConditions", result.bindingConditions);
    setTexts(encoded, "bindingFailureConditions", result.bindingFailureConditions);
    setText(encoded, "shareID", result.shareId);
    if (!result.consumedCapacity.empty())
        encoded.set("consumedCapacity", encodeAmounts(result.consumedCapacity));
    setTexts(encoded, "skipNodeOperations", result.skippedNodeOperations);
    return encoded;
}

Value encodeAlternative(const Alternative& alternative)
{
    Value encoded;
    setText(encoded, "name", alternative.name);
    encoded.set("deviceClassName", alternative.className);
    setList(encoded, "selectors", alternative.selectors, [](const std::string& expression) {
        return Value::object({{"cel", Value::object({{"expression", expression}})}});
    });
    encoded.set("allocationMode", alternative.wantsAll ? "All" : "ExactCount");
    if (!alternative.wantsAll)
        encoded.set("count", alternative.count);
    if (alternative.hasAdminAccess)
        encoded.set("adminAccess", true);
    setList(encoded, "tolerations", alternative.tolerations, encodeToleration);
    if (!alternative.capacity.empty())
        encoded.edit("capacity").set("requests", encodeAmounts(alternative.capacity));
    setList(encoded, "derivedAttributes", alternative.derivedAttributes, [](const DerivedAttribute& attribute) {
        return Value::object({{"name", attribute.name}, {"expression", attribute.expression}});
    });
    return encoded;
}

Value encodeRequest(const Request& request)
{
    Value encoded = Value::object({{"name", request.name}});
    if (request.isPrioritized)
        setList(encoded, "firstAvailable", request.alternatives, encodeAlternative);
    else
        encoded.set("exactly", encodeAlternative(request.alternatives.front()));
    return encoded;
}

Value encodeConstraint(const Constraint& constraint)
{
    Value encoded;
    setTexts(encoded, "requests", constraint.requests);
    encoded.set(constraint.kind == Constraint::Kind::Match ? "matchAttribute" : "distinctAttribute",
                constraint.attribute);
    return encoded;
}

} // namespace

Value encodeAllocation(const Allocation& allocation)
{
    Value devices = Value::object({{"results", Value::array()}});
    setList(devices, "results", allocation.results, encodeResult);
    setList(devices, "config", allocation.config, [](const DriverConfig& config) {
        Value encoded = encodeConfig(config);
        encoded.set("source", config.source == DriverConfig::Source::Class ? "FromClass" : "FromClaim");
        return encoded;
    });

    Value encoded;
    encoded.set("devices", std::move(devices));
    if (allocation.nodeSelector || !allocation.node.isEmpty())
        setList(encoded.edit("nodeSelector"), "nodeSelectorTerms",
                allocation.nodeSelector.value_or(NodeSelector::onlyNode(allocation.node)).terms, encodeTerm);
    if (allocation.time != 0)
        encoded.set("allocationTimestamp", formatTime(allocation.time));
    return encoded;
}

Value encodeClaimSpec(const ClaimSpec& spec)
{
    Value devices = Value::object();
    setList(devices, "requests", spec.requests, encodeRequest);
    setList(devices, "constraints", spec.constraints, encodeConstraint);
    setList(devices, "config", spec.config, encodeConfig);
    return Value::object({{"devices", std::move(devices)}});
}

Value encodeAffinityTerm(const PodAffinityTerm& term)
{
    Value encoded = Value::object({{"topologyKey", term.topologyKey}});
    const auto setSelector = [&](const char* key, const LabelSelector& selector) {
        if (!selector.isAbsent())
            setList(encoded.edit(key) = Value::object(), "matchExpressions", selector.requirements(),
                    encodeRequirement);
    };
    setSelector("labelSelector", term.selector);
    setSelector("namespaceSelector", term.namespaceSelector);
    return encoded;
}

Value encodeAmounts(const ResourceList& amounts)
{
    Value encoded = Value::object();
    for (const auto& [name, amount] : amounts)
        encoded.set(name, amount.toString());
    return encoded;
}

} // namespace claimboard::api
