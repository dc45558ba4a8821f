#include "engine/verification/answers.h"

#include "api/codec/decode.h"
#include "api/codec/encode.h"
#include "base/text.h"
#include "engine/verification/referencecluster.h"
#include "manifest/json/json.h"
#include "scheduler/deviceoutcome.h"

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

const char* kindOfError(engine::ReasonCode code)
{
    switch (code) {
    case engine::ReasonCode::SelectorError:
        return "selector";
    case engine::ReasonCode::PoolIncomplete:
    case engine::ReasonCode::PoolInvalid:
        return "pool";
    case engine::ReasonCode::ConstraintUnsatisfied:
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

engine::WorkloadReport askEngine(const Scenario& scenario, const api::Release& release)
{
    api::SnapshotBuilder builder;
    builder.setRelease(release);
    for (const Value& object : scenario.cluster)
        builder.put(api::decode(object));
    engine::Submit submit;
    for (const Value& claim : scenario.claims)
        submit.objects.push_back(api::decode(claim));
    submit.objects.push_back(api::decode(scenario.pod));
    return engine::whatIf(builder.build(), {submit})->workloads.at(0);
}

std::string describeDevices(const engine::WorkloadReport& report, const engine::NodeAnswer& node)
{
    std::string verdict(engine::verdictName(node.outcome->verdict));
    if (node.outcome->verdict == engine::Verdict::Error)
        verdict += concat(": ", kindOfError(node.outcome->reasons.front().code));
    std::vector<Value> allocations;
    for (const engine::ClaimAllocation& claim : report.claimsOn(node)) {
        if (claim.isNew)
            allocations.push_back(api::encodeAllocation(claim.allocation));
    }
    return describeAnswer(verdict, allocations);
}

} // namespace claimboard::testing
