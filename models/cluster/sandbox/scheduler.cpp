#include "cluster/sandbox/scheduler.h"

#include "base/text.h"
#include "cluster/sandbox/claimcontroller.h"
#include "cluster/sandbox/podlifecycle.h"
#include "diagnosis/engine.h"
#include "scheduler/queue.h"

#include <algorithm>
#include <map>

namespace claimboard::cluster {

namespace {

std::optional<engine::WorkloadReport> retryPod(const api::SnapshotPtr& snapshot, const api::Pod& pod,
                                               const engine::Options& options)
{
    Result<engine::Report> report = engine::whatIf(snapshot, {engine::Retry{pod.ref()}}, options);
    if (!report || report->workloads.empty())
        return std::nullopt;
    return std::move(report->workloads.front());
}

bool hasPlace(const std::optional<engine::WorkloadReport>& report)
{
    return report && report->verdict == engine::Verdict::Fits && !report->placements.empty();
}

bool isTouched(const api::Pod& pod, const api::Snapshot& before, const api::Snapshot& now)
{
    const std::vector<std::string> claims = pod.claimNames();
    return before.find(pod.ref()).get() != &pod || std::ranges::any_of(claims, [&](const std::string& claim) {
               return before.find<api::ResourceClaim>(pod.ns, claim) != now.find<api::ResourceClaim>(pod.ns, claim);
           });
}

std::string_view schedulerWordsFor(const engine::NodeAnswer& node)
{
    using enum engine::ReasonCode;
    switch (node.filterReasons.empty() ? Undecided : node.filterReasons.front().code) {
    case NodeUnschedulable:
        return "node(s) were unschedulable";
    case NodeTainted:
        return "node(s) had untolerated taint(s)";
    case NodeSelectorMismatch:
        return "node(s) didn't match Pod's node affinity/selector";
    case InsufficientResource:
        return "Insufficient resources";
    case HostPortInUse:
        return "node(s) didn't have free ports for the requested pod ports";
    case PodAffinityUnsatisfied:
        return "node(s) didn't match pod affinity or anti-affinity rules";
    case TopologySpreadUnsatisfied:
        return "node(s) didn't match pod topology spread constraints";
    case VolumeUnavailable:
        return "node(s) had no available volume";
    default:
        return "cannot allocate all claims";
    }
}

std::string countRefusingNodes(const engine::WorkloadReport& report)
{
    std::map<std::string_view, std::int64_t> counts;
    for (const engine::NodeAnswer& answer : report.nodes.distinct())
        counts[schedulerWordsFor(answer)] += report.nodes.countLike(answer);
    std::vector<std::string> entries;
    entries.reserve(counts.size());
    for (const auto& [words, count] : counts)
        entries.push_back(concat(std::to_string(count), " ", words));
    std::ranges::sort(entries);
    return join(entries, ", ") + ".";
}

void recordRefusal(ObjectStore& store, const api::Pod& pod, const engine::WorkloadReport& report)
{
    using enum engine::ReasonCode;
    if (report.reasons.empty())
        return;
    const engine::Reason& cause = report.reasons.front();
    // The scheduler never looks at a pod whose claims are not all there.
    if (cause.code == ClaimNotFound || cause.code == TemplateNotFound || cause.code == ClaimNotCreated ||
        cause.code == ClaimBeingDeleted)
        return;

    const std::string sentence = cause.message.toString(Language::English).toStdString();
    if (report.verdict != engine::Verdict::Unschedulable) {
        refusePod(store, pod, report.verdict == engine::Verdict::Error ? "SchedulerError" : "Unschedulable", sentence);
        return;
    }
    const bool isPodWide = cause.code == ClassNotFound || cause.code == VolumeNotFound || report.nodes.empty();
    refusePod(store, pod, "Unschedulable",
              concat("0/", std::to_string(report.nodes.size()),
                     " nodes are available: ", isPodWide ? sentence : countRefusingNodes(report)));
}

} // namespace

bool schedulePods(ObjectStore& store, const api::SnapshotPtr& before, const std::stop_token& stop)
{
    const engine::Options options{.now = store.now(), .stop = stop, .scope = engine::Scope::SchedulerOnly};
    const api::SnapshotPtr atStart = store.snapshot();
    bool hasPlacedAny = false;
    // Placing pods frees nothing, so where one replica has no room, neither have those after it.
    std::optional<engine::WorkloadReport> lastRefusal;
    for (const api::PodPtr& pod : engine::schedulingQueue(*atStart)) {
        if (!pod->spec.schedulerName.isEmpty())
            continue;
        if (stop.stop_requested())
            break;
        const bool isOurs = isTouched(*pod, *before, *atStart);
        if (lastRefusal && engine::areAlike(*lastRefusal->podInfo->pod, *pod, *store.snapshot())) {
            if (isOurs)
                recordRefusal(store, *pod, *lastRefusal);
            continue;
        }
        const auto report = retryPod(store.snapshot(), *pod, options);
        if (!hasPlace(report)) {
            if (report && report->verdict == engine::Verdict::Unschedulable)
                lastRefusal = report;
            if (report && isOurs)
                recordRefusal(store, *pod, *report);
        } else if (isOurs || !hasPlace(retryPod(before, *pod, options))) {
            const engine::Placement& placement = report->placements.front();
            reserveDevices(store, *pod, placement);
            bindPod(store, *pod, placement.node);
            startPod(store, pod->ref());
            hasPlacedAny = true;
        }
    }
    return hasPlacedAny;
}

void admitBoundPod(ObjectStore& store, const api::ObjectRef& ref)
{
    const api::SnapshotPtr snapshot = store.snapshot();
    const auto* pod = snapshot->find<api::Pod>(ref.ns, ref.name);
    if (!pod || !snapshot->find<api::Node>({}, pod->spec.nodeName))
        return;
    for (const api::ClaimEntry& entry : pod->spec.claims) {
        const auto* claim = snapshot->find<api::ResourceClaim>(ref.ns, entry.resolvedName());
        if (!claim || !claim->allocation)
            return;
    }
    for (const std::string& claim : pod->claimNames())
        reserveClaim(store, {api::kind::ResourceClaim, ref.ns, claim}, {}, *pod);
    startPod(store, ref);
}

} // namespace claimboard::cluster
