#include "api/codec/decoders.h"
#include "api/codec/knownfields.h"

namespace claimboard::api::decoding {

namespace {

Alternative decodeAlternative(const Value& fields, Warnings& warnings)
{
    const std::int64_t count = fields["count"].toInt();
    return {.className = fields["deviceClassName"].atom(),
            .selectors = decodeExpressions(fields["selectors"]),
            .wantsAll = fields["allocationMode"].text() == "All",
            .hasAdminAccess = fields["adminAccess"].toBool(),
            .count = std::max<std::int64_t>(count, 1),
            .tolerations = decodeTolerations(fields["tolerations"]),
            .capacity = decodeAmounts(fields["capacity"]["requests"], "spec", warnings),
            .derivedAttributes = decodeEach(fields["derivedAttributes"], [](const Value& item) {
                return DerivedAttribute{item["name"].atom(), item["expression"].string()};
            })};
}

Request decodeRequest(const Value& item, Warnings& warnings)
{
    Request request{.name = item["name"].string()};
    for (const Value& entry : item["firstAvailable"].items()) {
        request.alternatives.push_back(decodeAlternative(entry, warnings));
        request.alternatives.back().name = entry["name"].string();
    }
    request.isPrioritized = !request.alternatives.empty();
    if (!request.isPrioritized)
        request.alternatives.push_back(
            decodeAlternative(item["exactly"].isObject() ? item["exactly"] : item, warnings));
    return request;
}

/// Equal amounts may be written in different units.
bool areIdenticalRequests(const Request& first, const Request& second)
{
    return first == second &&
           std::ranges::equal(first.alternatives, second.alternatives, std::mem_fn(&ResourceList::isSharedWith),
                              &Alternative::capacity, &Alternative::capacity);
}

Constraint decodeConstraint(const Value& item)
{
    const bool isDistinct = item["distinctAttribute"].isString();
    return {isDistinct ? Constraint::Kind::Distinct : Constraint::Kind::Match,
            item[isDistinct ? "distinctAttribute" : "matchAttribute"].atom(), decodeStrings(item["requests"])};
}

DriverConfig decodeConfig(const Value& item)
{
    return {item["source"].text() == "FromClass" ? DriverConfig::Source::Class : DriverConfig::Source::Claim,
            decodeStrings(item["requests"]), item["opaque"]["driver"].atom(), item["opaque"]["parameters"]};
}

ClaimSpec decodeClaimSpec(const Value& spec, Warnings& warnings)
{
    const Value& devices = spec["devices"];
    return {interned(decodeEach(devices["requests"], [&](const Value& item) { return decodeRequest(item, warnings); }),
                     areIdenticalRequests),
            interned(decodeEach(devices["constraints"], decodeConstraint)),
            interned(decodeEach(devices["config"], decodeConfig)),
            spec[spec.contains("resourceClassName") ? "resourceClassName" : "controller"].atom()};
}

DeviceId decodeDeviceId(const Value& item)
{
    return {item["driver"].atom(), item["pool"].atom(), item["device"].atom()};
}

Allocation decodeAllocation(const Value& allocation, Warnings& warnings)
{
    const auto decodeResult = [&](const Value& item) {
        return DeviceResult{item["request"].atom(),
                            decodeDeviceId(item),
                            item["adminAccess"].toBool(),
                            decodeTolerations(item["tolerations"]),
                            decodeAtoms(item["bindingConditions"]),
                            decodeAtoms(item["bindingFailureConditions"]),
                            item["shareID"].string(),
                            decodeAmounts(item["consumedCapacity"], "status.allocation", warnings),
                            decodeAtoms(item["skipNodeOperations"])};
    };
    std::optional<NodeSelector> selector =
        decodeNodeSelector(allocation[allocation.contains("availableOnNodes") ? "availableOnNodes" : "nodeSelector"]);
    const Atom node = selector ? selector->singleNode() : Atom();
    if (!node.isEmpty() && selector->terms.front().labels.empty())
        selector.reset();
    return {decodeEach(allocation["devices"]["results"], decodeResult),
            interned(decodeEach(allocation["devices"]["config"], decodeConfig)), node, std::move(selector),
            parseTime(allocation["allocationTimestamp"].text())};
}

/// Up to 1.31 only the request says that a result is for admin access.
void markAdminResults(const ClaimSpec& spec, Allocation& allocation)
{
    for (const Request& request : spec.requests) {
        for (DeviceResult& result : allocation.results)
            result.hasAdminAccess |=
                result.request.view() == request.name && request.alternatives.front().hasAdminAccess;
    }
}

} // namespace

void decodeBody(ResourceClaim& claim, const Value& manifest, Warnings& warnings)
{
    const Value& status = manifest["status"];
    claim.spec = decodeClaimSpec(manifest["spec"], warnings);
    if (status["allocation"].isObject()) {
        claim.allocation = decodeAllocation(status["allocation"], warnings);
        if (versionOf(claim.apiVersion) == "v1alpha3")
            markAdminResults(claim.spec, *claim.allocation);
        const Atom unknown = findUnknownField(manifest, "status");
        for (DeviceResult& result : claim.allocation->results)
            result.unknownField = unknown;
    }
    claim.reservedFor = decodeEach(status["reservedFor"], [](const Value& item) {
        return Consumer{item["apiGroup"].atom(), item["resource"].atom(), item["name"].string(),
                        Uid(item["uid"].text())};
    });
    claim.deviceStatuses = decodeEach(status["devices"], [](const Value& item) {
        return DeviceStatus{decodeDeviceId(item), item["shareID"].string(), decodeConditions(item["conditions"]),
                            item["data"], item["networkData"]};
    });
}

void decodeBody(ResourceClaimTemplate& claimTemplate, const Value& manifest, Warnings& warnings)
{
    claimTemplate.spec = decodeClaimSpec(manifest["spec"]["spec"], warnings);
}

void decodeBody(DeviceClass& deviceClass, const Value& manifest, Warnings& /*warnings*/)
{
    const Value& spec = manifest["spec"];
    deviceClass.selectors = decodeExpressions(spec["selectors"]);
    deviceClass.config = decodeEach(spec["config"], decodeConfig);
    for (DriverConfig& config : deviceClass.config)
        config.source = DriverConfig::Source::Class;
    deviceClass.extendedResourceName = spec["extendedResourceName"].atom();
    deviceClass.suitableNodes = decodeNodeSelector(spec["suitableNodes"]);
}

} // namespace claimboard::api::decoding
