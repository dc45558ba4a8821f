#include "base/text.h"
#include "cluster/remote/http/apipath.h"
#include "cluster/remote/watch/featuregates.h"
#include "cluster/remote/watch/wire.h"

namespace claimboard::cluster {

namespace {

void readMetricLine(std::string_view line, GateFindings& findings)
{
    if (!line.starts_with("kubernetes_feature_enabled{"))
        return;
    for (const api::FeatureInfo& info : api::features()) {
        if (line.find(concat("name=\"", info.gateName, "\"")) != std::string_view::npos)
            findings[info.feature] = line.ends_with(" 1") ? api::Gate::On : api::Gate::Off;
    }
}

/// A field of a request that the server drops while its feature is off.
struct GatedField {
    api::Feature feature;
    std::string_view name;
    Value value;
    int firstMinorToDropIt = 0;
};

std::vector<GatedField> gatedFields()
{
    const Value amounts = Value::object({{"memory", "1"}});
    const Value alternative = Value::object({{"name", "probe"}, {"deviceClassName", "probe"}});
    return {{api::Feature::AdminAccess, "adminAccess", true},
            {api::Feature::ConsumableCapacity, "capacity", Value::object({{"requests", amounts}})},
            {api::Feature::DeviceTaints, "tolerations", Value::array({Value::object({{"operator", "Exists"}})}), 36},
            {api::Feature::PrioritizedList, "firstAvailable", Value::array({alternative})}};
}

Value probeClaim(const ServedKind& claims, const GatedField& field)
{
    const std::string_view version = api::versionOf(claims.apiVersion);
    Value request = Value::object({{"name", "probe"}});
    if (field.feature == api::Feature::PrioritizedList) {
        request.set(field.name, field.value);
    } else {
        Value& plain = version == "v1alpha3" || version == "v1beta1" ? request : request.edit("exactly");
        plain.set("deviceClassName", "probe");
        plain.set(field.name, field.value);
    }
    Value claim = Value::object({{"apiVersion", claims.apiVersion}, {"kind", claims.kind.name()}});
    claim.edit("metadata").set("generateName", "claimboard-probe-");
    claim.edit("spec").edit("devices").edit("requests").append(std::move(request));
    return claim;
}

std::optional<api::Gate> gateShownBy(const Result<Value>& answer, const GatedField& field, int minor)
{
    if (answer) {
        const Value& request = (*answer)["spec"]["devices"]["requests"].at(0);
        if (!request.contains(field.name) && !request["exactly"].contains(field.name))
            return api::Gate::Off;
        return minor >= field.firstMinorToDropIt ? std::optional(api::Gate::On) : std::nullopt;
    }
    for (const Problem& cause : answer.error().causes) {
        // Admin access is refused outside labelled namespaces, but only where the feature is on.
        if (field.feature == api::Feature::AdminAccess && cause.message.contains(u"admin access"))
            return api::Gate::On;
        // With the gate off the server drops firstAvailable, and then refuses the request as empty.
        if (field.feature == api::Feature::PrioritizedList && cause.message.startsWith(u"Required value"))
            return api::Gate::Off;
    }
    return std::nullopt;
}

} // namespace

Task<GateFindings> readGatesFromMetrics(ApiClient& api)
{
    GateFindings findings;
    LineSplitter lines;
    const auto readLine = [&](std::string_view line) {
        readMetricLine(line, findings);
        return Result<>();
    };
    HttpRequest request{.path = "/metrics", .totalLimit = api.timings().request};
    request.headers.emplace_back("Accept", "text/plain");
    request.consume = [&](std::string_view bytes) { return static_cast<bool>(lines.feed(bytes, readLine)); };
    co_await api.send(request);
    co_return findings;
}

Task<GateFindings> findGatesByDryRun(ApiClient& api, ServedKind claims, Atom ns, api::Release release)
{
    GateFindings findings;
    const Result<std::string> path = collectionPath(claims, ns);
    const std::vector<GatedField> fields = gatedFields();
    for (const GatedField& field : fields) {
        if (!path || !release.mayHave(field.feature))
            continue;
        const HttpRequest request =
            ApiClient::jsonRequest("POST", withQuery(*path, "dryRun", "All"), probeClaim(claims, field));
        const Answer answer = co_await api.send(request);
        if (answer.error && answer.error->category != Error::Category::BadInput)
            break;
        if (const std::optional<api::Gate> gate = gateShownBy(answer.json(), field, release.minorVersion()))
            findings[field.feature] = *gate;
    }
    co_return findings;
}

} // namespace claimboard::cluster
