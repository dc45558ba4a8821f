#include "plugin/reportoutput.h"

#include "api/codec/encode.h"
#include "plugin/jsonparts.h"
#include "plugin/jsonstream.h"

namespace claimboard::app {

namespace {

using engine::Verdict;

/// Takes its members by value, since an initializer list would copy every subtree once for each level above it.
template <typename... Members>
Value objectOf(Members... members)
{
    Value::Object object;
    object.reserve(sizeof...(members));
    (object.push_back(std::move(members)), ...);
    return object;
}

using Member = Value::Member;

Value refJson(const api::ObjectRef& ref)
{
    return Value::object({{"kind", ref.kind.view()}, {"namespace", ref.ns}, {"name", ref.name}});
}

Value fixJson(const engine::Fix& fix)
{
    Value json = Value::object({{"message", english(fix.summary)},
                                {"tried", !fix.changes.empty()},
                                {"nodes", arrayOf(fix.nodes, std::identity())}});
    if (fix.log)
        json.set("log", Value::object({{"namespace", fix.log->pod.ns},
                                       {"name", fix.log->pod.name},
                                       {"container", fix.log->container},
                                       {"previous", fix.log->isPrevious}}));
    return json;
}

Value causeJson(const engine::Cause& reason)
{
    Value json = objectOf(Member{"code", codeName(reason.code)}, Member{"message", english(reason.message)},
                          Member{"fixes", arrayOf(reason.fixes, fixJson)});
    if (!reason.details.empty())
        json.set("details", arrayOf(reason.details, english));
    if (!reason.subjects.empty())
        json.set("objects", arrayOf(reason.subjects, refJson));
    return json;
}

Value reasonJson(const engine::Reason& reason)
{
    return causeJson(reason);
}

Value warningJson(const engine::Warning& warning)
{
    return Value::object(
        {{"code", warning.code}, {"message", english(warning.message)}, {"defect", textOrNull(warning.defect)}});
}

Value claimJson(const engine::ClaimAllocation& claim)
{
    return objectOf(Member{"name", claim.name}, Member{"allocation", api::encodeAllocation(claim.allocation)});
}

Value placementJson(const engine::Placement& placement)
{
    return objectOf(Member{"node", placement.node}, Member{"claims", arrayOf(placement.claims, claimJson)});
}

Value funnelJson(const engine::Funnel& funnel)
{
    const auto stepJson = [](const engine::Funnel::Step& step) {
        return Value::object({{"test", english(step.label)}, {"devices", step.devices}});
    };
    return Value::object(
        {{"claim", funnel.claim}, {"request", funnel.request}, {"steps", arrayOf(funnel.steps, stepJson)}});
}

Value replicasJson(const engine::WorkloadReport& report)
{
    Value json = Value::object(
        {{"wanted", report.wanted == engine::maxReplicas ? Value() : Value(report.wanted)}, {"fit", report.fit}});
    if (report.atMost)
        json.set("atMost", *report.atMost);
    if (report.isCountCapped)
        json.set("capped", true);
    if (report.surge)
        json.set("surge", Value::object({{"wanted", report.surge->wanted},
                                         {"fit", report.surge->fit},
                                         {"canProgress", report.surge->canProgress}}));
    return json;
}

Value podSetJson(const engine::PodSetCount& podSet)
{
    return Value::object({{"name", podSet.name}, {"wanted", podSet.wanted}, {"fit", podSet.fit}});
}

void writeWorkload(JsonStream& stream, const engine::WorkloadReport& report, ListedNodes listed)
{
    const auto nodeJson = [&](const engine::NodeAnswer& node) {
        const bool mayFit = node.verdict == Verdict::Fits || node.verdict == Verdict::Unknown;
        return objectOf(Member{"name", node.name}, Member{"verdict", verdictName(node.verdict)},
                        Member{"claims", mayFit ? arrayOf(report.claimsOn(node), claimJson) : Value::array()},
                        Member{"reasons", arrayOf(node.reasons(), reasonJson)});
    };
    Value json = refJson(report.workload);
    json.set("verdict", verdictName(report.verdict));
    if (report.sameAs)
        json.set("sameAs", report.sameAs->name);
    json.set("replicas", replicasJson(report));
    if (!report.podSets.empty())
        json.set("podSets", arrayOf(report.podSets, podSetJson));
    stream.beginObject();
    stream.addMembersOf(json);
    stream.addValues("placements", report.placements, placementJson);
    stream.add("reasons", arrayOf(report.reasons, causeJson));
    stream.add("warnings", arrayOf(report.warnings, warningJson));
    stream.add("schedulerMessage", textOrNull(report.schedulerMessage));
    stream.add("funnels", arrayOf(report.funnels, funnelJson));
    stream.add("closestNodes", arrayOf(report.closestNodes, std::identity()));
    stream.addValues("nodes", listed == ListedNodes::All ? report.nodes : report.nodes.only(report.closestNodes),
                     nodeJson);
    stream.end();
}

Value evictionJson(const engine::Eviction& eviction)
{
    return Value::object({{"namespace", eviction.pod.ns},
                          {"name", eviction.pod.name},
                          {"node", eviction.node},
                          {"returnsTo", textOrNull(eviction.returnsTo)},
                          {"reason", eviction.reason ? reasonJson(*eviction.reason) : Value()},
                          {"afterSeconds", eviction.afterSeconds},
                          {"cause", engine::triggerName(eviction.trigger)}});
}

Value blockedJson(const engine::BlockedEviction& blocked)
{
    return Value::object({{"namespace", blocked.pod.ns},
                          {"name", blocked.pod.name},
                          {"node", blocked.node},
                          {"budget", blocked.budgets.size() == 1 ? Value(blocked.budgets.front()) : Value()}});
}

Value startedJson(const engine::StartedPod& started)
{
    return Value::object({{"namespace", started.pod.ns}, {"name", started.pod.name}, {"node", started.node}});
}

} // namespace

Result<> printReportAsJson(const engine::Report& report, ListedNodes listed, const Value& further)
{
    JsonStream stream;
    stream.beginObject();
    stream.addEach("workloads", report.workloads,
                   [&](const engine::WorkloadReport& workload) { writeWorkload(stream, workload, listed); });
    stream.addMembersOf(consequencesAsJson(report));
    stream.addMembersOf(further);
    stream.end();
    return stream.state();
}

Value consequencesAsJson(const engine::Report& report)
{
    return objectOf(Member{"evicted", arrayOf(report.evicted, evictionJson)},
                    Member{"blocked", arrayOf(report.blocked, blockedJson)},
                    Member{"started", arrayOf(report.started, startedJson)},
                    Member{"warnings", arrayOf(report.warnings, warningJson)});
}

} // namespace claimboard::app
