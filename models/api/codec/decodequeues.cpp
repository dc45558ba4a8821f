#include "api/codec/decoders.h"

#include <algorithm>
#include <cmath>

namespace claimboard::api::decoding {

namespace {

bool hasStopPolicy(const Value& spec)
{
    return spec["stopPolicy"].text().starts_with("Hold");
}

void decodeQuotas(QuotaHolder& holder, const Value& manifest, Warnings& warnings)
{
    constexpr std::string_view field = "spec.resourceGroups";
    const auto limitOf = [&](const Value& limit) {
        return limit.isNull() ? std::nullopt : std::optional(warnings.quantity(limit, field));
    };
    const Value& spec = manifest["spec"];
    for (const char* spelling : {"cohort", "cohortName", "parent", "parentName"}) {
        if (spec.contains(spelling))
            holder.cohort = spec[spelling].atom();
    }
    for (const Value& group : spec["resourceGroups"].items()) {
        holder.groups.push_back({decodeAtoms(group["coveredResources"])});
        for (const Value& flavor : group["flavors"].items()) {
            holder.groups.back().flavors.push_back(flavor["name"].atom());
            for (const Value& quota : flavor["resources"].items()) {
                holder.quotas[{flavor["name"].atom(), quota["name"].atom()}] = {
                    warnings.quantity(quota["nominalQuota"], field), limitOf(quota["borrowingLimit"]),
                    limitOf(quota["lendingLimit"])};
            }
        }
    }
    holder.hasOverriddenQuotas = !manifest["status"]["effectiveQuotas"].isNull();
}

ClusterQueue::Victims decodeVictims(const Value& policy)
{
    using enum ClusterQueue::Victims;
    if (policy.text() == "LowerPriority")
        return Lower;
    if (policy.text() == "LowerOrNewerEqualPriority")
        return LowerOrNewer;
    return policy.text() == "Any" ? Any : None;
}

const Value& itemForPodSet(const Value& list, std::string_view name)
{
    const auto found = std::ranges::find(list.items(), name, [](const Value& item) { return item["name"].text(); });
    return list.at(found - list.items().begin());
}

/// What is left of a pod set's usage once some of its pods have ended for good.
Quantity lessReclaimed(const Quantity& amount, std::int64_t pods, std::int64_t reclaimed)
{
    if (reclaimed <= 0 || pods <= 0)
        return amount;
    static const Quantity milli = *Quantity::parse("1m");
    const Quantity ofOnePod = Quantity(std::llround(amount.toDouble() * 1000 / static_cast<double>(pods))) * milli;
    return amount - ofOnePod * Quantity(std::min(reclaimed, pods));
}

void decodeCharge(KueueWorkload& workload, KueueWorkload::Part& part, const Value& status, Warnings& warnings)
{
    const Value& assignment = itemForPodSet(status["admission"]["podSetAssignments"], part.name);
    if (assignment.isNull()) {
        if (const Value& asked = itemForPodSet(status["resourceRequests"], part.name); asked.isObject())
            part.charge = decodeAmounts(asked["resources"], "status.resourceRequests", warnings);
        return;
    }
    part.count = assignment["count"].toInt(part.count);
    part.charge = decodeAmounts(assignment["resourceUsage"], "status.admission", warnings);
    const std::int64_t reclaimed = itemForPodSet(status["reclaimablePods"], part.name)["count"].toInt();
    for (const auto& [resource, amount] : *part.charge) {
        const Atom flavor = assignment["flavors"][resource].atom();
        workload.usage[{flavor, resource}] += lessReclaimed(amount, part.count, reclaimed);
        if (std::ranges::count(part.flavors, flavor) == 0)
            part.flavors.push_back(flavor);
    }
}

} // namespace

void decodeBody(Cohort& cohort, const Value& manifest, Warnings& warnings)
{
    decodeQuotas(cohort, manifest, warnings);
}

void decodeBody(ClusterQueue& queue, const Value& manifest, Warnings& warnings)
{
    decodeQuotas(queue, manifest, warnings);
    const Value& spec = manifest["spec"];
    queue.namespaceSelector = decodeLabelSelector(spec["namespaceSelector"]);
    queue.isStrictFifo = spec["queueingStrategy"].text() == "StrictFIFO";
    queue.ordersByUsage = spec["admissionScope"]["admissionMode"].text() == "UsageBasedAdmissionFairSharing";
    queue.isStopped = hasStopPolicy(spec);
    queue.avoidsBorrowing = spec["flavorFungibility"]["whenCanBorrow"].text() == "TryNextFlavor";
    queue.victimsWithin = decodeVictims(spec["preemption"]["withinClusterQueue"]);
    queue.victimsInCohort = decodeVictims(spec["preemption"]["reclaimWithinCohort"]);
    for (const Value& name : spec["admissionChecks"].items())
        queue.checks.push_back({name.string()});
    for (const Value& rule : spec["admissionChecksStrategy"]["admissionChecks"].items())
        queue.checks.push_back({rule["name"].string(), decodeAtoms(rule["onFlavors"])});

    const Value& status = manifest["status"];
    if (status["flavorsReservation"].isArray())
        queue.reserved = FlavorAmounts();
    for (const Value& flavor : status["flavorsReservation"].items()) {
        for (const Value& use : flavor["resources"].items())
            (*queue.reserved)[{flavor["name"].atom(), use["name"].atom()}] =
                use.contains("total") ? warnings.quantity(use["total"], "status.flavorsReservation") : Quantity();
    }
    queue.pendingCount = status["pendingWorkloads"].toInt();
    queue.conditions = decodeConditions(status["conditions"]);
}

void decodeBody(LocalQueue& queue, const Value& manifest, Warnings& /*warnings*/)
{
    queue.clusterQueue = manifest["spec"]["clusterQueue"].atom();
    queue.isStopped = hasStopPolicy(manifest["spec"]);
}

void decodeBody(ResourceFlavor& flavor, const Value& manifest, Warnings& /*warnings*/)
{
    const Value& spec = manifest["spec"];
    flavor.nodeLabels = decodeLabels(spec["nodeLabels"]);
    flavor.nodeTaints = decodeEach(spec["nodeTaints"], decodeTaint);
    flavor.tolerations = decodeTolerations(spec["tolerations"]);
    flavor.topology = spec["topologyName"].atom();
}

void decodeBody(KueueWorkload& workload, const Value& manifest, Warnings& warnings)
{
    const Value& spec = manifest["spec"];
    const Value& status = manifest["status"];
    workload.queueName = spec["queueName"].string();
    workload.priority = static_cast<std::int32_t>(spec["priority"].toInt());
    workload.isActive = spec["active"].toBool(true);
    for (const Value& podSet : spec["podSets"].items()) {
        KueueWorkload::Part part{podSet.contains("name") ? podSet["name"].string() : "main",
                                 decodePodSpec(podSet["template"], warnings), podSet["count"].toInt(1)};
        decodeCharge(workload, part, status, warnings);
        workload.podSets.push_back(std::move(part));
    }
    workload.reservedIn = status["admission"]["clusterQueue"].atom();
    for (const Value& check : status["admissionChecks"].items()) {
        if (check["state"].text() != "Ready")
            workload.openChecks.push_back(check["name"].string());
    }
    workload.requeueAt = parseTime(status["requeueState"]["requeueAt"].text());
    workload.conditions = decodeConditions(status["conditions"]);
}

void decodeBody(BatchGroup& group, const Value& manifest, Warnings& /*warnings*/)
{
    const Value& status = manifest["status"];
    group.queue = manifest["spec"]["queue"].string();
    group.priorityClass = manifest["spec"]["priorityClassName"].atom();
    if (group.kind == kind::KaiPodGroup) {
        // There is one condition for each node pool that was tried, the latest last.
        const Value& conditions = status["schedulingConditions"];
        const Value& latest = conditions.at(conditions.items().size() - 1);
        for (const Value& reason : latest["reasons"].items())
            group.refusals.push_back({reason["reason"].atom(), reason["message"].string()});
        if (group.refusals.empty() && latest.contains("message"))
            group.refusals.push_back({latest["reason"].atom(), latest["message"].string()});
        return;
    }
    group.isUnadmitted = status["phase"].text().empty() || status["phase"].text() == "Pending";
    const std::vector<StatusCondition> conditions = decodeConditions(status["conditions"]);
    const StatusCondition* refused = findCondition(conditions, "Unschedulable");
    const StatusCondition* scheduled = findCondition(conditions, "Scheduled");
    // Volcano leaves the older of the two standing.
    if (refused && refused->isTrue() && !(scheduled && scheduled->since > refused->since))
        group.refusals.push_back({refused->reason, refused->message});
}

} // namespace claimboard::api::decoding
