#include "engine/verification/answers.h"

#include "api/codec/decode.h"
#include "api/codec/encode.h"
#include "base/text.h"
#include "engine/verification/referencecluster.h"
#include "manifest/json/json.h"
#include "scheduler/nodeoutcome.h"

namespace claimboard::testing {

namespace {

std::string describeResult(const Value& result)
{
    std::string line =
        concat(result["request"].text(), " ", result["driver"].text(), "/", result["pool"].text(), "/",
               result["device"].text(), result["adminAccess"].toBool() ? " admin" : "",
               result.contains("shareID") ? " share" : "", result["bindingConditions"].items().empty() ? "" : " waits");
    Sums consumed;
    for (const Value::Member& capacity : result["consumedCapacity"].members())
        consumed[capacity.key] = quantityOf(capacity.value);
    for (const auto& [name, amount] : consumed)
        line += concat(" ", name, "=", amount.toString());
    return line + '\n';
}

const char* kindOfError(allocation::ReasonCode code)
{
    switch (code) {
    case allocation::ReasonCode::SelectorError:
        return "selector";
    case allocation::ReasonCode::PoolIncomplete:
    case allocation::ReasonCode::PoolInvalid:
        return "pool";
    case allocation::ReasonCode::ConstraintUnsatisfied:
        return "constraint";
    default:
        return "limit";
    }
}

} // namespace

std::string describeAnswer(const std::string& verdict, const std::vector<Value>& allocations)
{
    std::string text = verdict + '\n';
    for (const Value& allocation : allocations) {
        text += "claim\n";
        for (const Value& result : allocation["devices"]["results"].items())
            text += describeResult(result);
        std::set<std::string> seen;
        for (const Value& config : allocation["devices"]["config"].items()) {
            const std::string line = concat("config ", config["source"].text(), toJson(config["requests"].items()),
                                            toJson(config["opaque"]["parameters"]), "\n");
            text += seen.insert(line).second ? line : "";
        }
        for (const Value& term : allocation["nodeSelector"]["nodeSelectorTerms"].items()) {
            for (const char* field : {"matchFields", "matchExpressions"}) {
                for (const Value& requirement : term[field].items())
                    text += concat("on ", requirement["key"].text(), toJson(requirement["values"]), "\n");
            }
        }
    }
    return text;
}

allocation::WorkloadReport askEngine(const Scenario& scenario, const dra::Release& release)
{
    dra::SnapshotBuilder builder;
    builder.setRelease(release);
    for (const Value& object : scenario.cluster)
        builder.put(dra::decode(object));
    allocation::Submit submit;
    for (const Value& claim : scenario.claims)
        submit.objects.push_back(dra::decode(claim));
    submit.objects.push_back(dra::decode(scenario.pod));
    return allocation::whatIf(builder.build(), {submit})->workloads.at(0);
}

std::string describeDevices(const allocation::WorkloadReport& report, const allocation::NodeAnswer& node)
{
    std::string verdict(allocation::verdictName(node.outcome->verdict));
    if (node.outcome->verdict == allocation::Verdict::Error)
        verdict += concat(": ", kindOfError(node.outcome->reasons.front().code));
    std::vector<Value> allocations;
    for (const allocation::ClaimAllocation& claim : report.claimsOn(node)) {
        if (claim.isNew)
            allocations.push_back(dra::encodeAllocation(claim.allocation));
    }
    return describeAnswer(verdict, allocations);
}

} // namespace claimboard::testing
