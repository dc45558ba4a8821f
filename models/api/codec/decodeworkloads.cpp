#include "api/codec/decoders.h"

#include "api/codec/decodeprogress.h"
#include "api/meta/annotations.h"
#include "manifest/fieldpath.h"
#include "manifest/json/json.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <limits>

namespace claimboard::api::decoding {

namespace {

/// Leaves out the values that a server would not store, and spells quantities as it would.
void digestValues(const Value& value, std::size_t path, bool areQuantities, std::vector<TemplateValue>& digests)
{
    const auto below = [path](std::string_view step) { return qHash(QByteArrayView(step), path); };
    for (const auto& [key, member] : value.members())
        digestValues(member, below(key), areQuantities || key == "resources" || key == "sizeLimit", digests);
    for (std::size_t index = 0; index < value.items().size(); ++index)
        digestValues(value.at(index), below(std::to_string(index)), areQuantities, digests);

    const std::string text = value.scalarText();
    const std::optional<Quantity> amount = areQuantities ? Quantity::parse(text) : std::nullopt;
    if (!text.empty() && value != Value(false) && value != Value(0))
        digests.push_back({path, amount ? amount->hash() : below(text)});
}

std::vector<TemplateValue> digestTemplates(const std::vector<PodSetSource>& sources, const Value& manifest)
{
    std::vector<TemplateValue> digests;
    for (const PodSetSource& source : sources)
        digestValues(source.templateIn(manifest), qHash(QByteArrayView(source.name)), false, digests);
    std::ranges::sort(digests);
    return digests;
}

RollingUpdate decodeRollingUpdate(const Value& strategy)
{
    if (strategy["type"].text() == "Recreate")
        return {.unavailable = {100, true}};
    const auto orQuarter = [](const Value& value) {
        return value.isNull() ? PodCount{25, true} : decodePodCount(value);
    };
    return {orQuarter(strategy["rollingUpdate"]["maxSurge"]), orQuarter(strategy["rollingUpdate"]["maxUnavailable"])};
}

UpdateSettings updateSettingsOf(const Value& spec)
{
    const Value& strategy = spec["updateStrategy"];
    return {.pause = spec.contains("paused") || strategy.contains("type"),
            .strategy = spec["strategy"]["type"].text() == "Recreate" || spec["strategy"].contains("rollingUpdate") ||
                        strategy["rollingUpdate"].contains("maxSurge"),
            .partition = strategy["rollingUpdate"].contains("partition")};
}

/// A Job's `scheduling` has the same fields as a PodGroup's spec.
void decodeGroupSpec(PodGroup& group, const Value& spec, const Value& status)
{
    group.claims = decodeClaimEntries(spec["resourceClaims"], status["resourceClaimStatuses"]);
    group.minCount = spec["schedulingPolicy"]["gang"]["minCount"].toInt();
    group.topologyKey = Atom(spec["schedulingConstraints"]["topology"].at(0)["key"].text());
    group.isPreemptedWhole = spec["disruptionMode"].contains("all") || spec["disruptionMode"].text() == "PodGroup";
}

std::shared_ptr<const PodGroup> decodeGroupOfJob(const Workload& job, const Value& scheduling)
{
    if (!scheduling.isObject() || job.podSets.empty() || !job.podSets.front().spec.podGroup.empty())
        return nullptr;
    const auto group = std::make_shared<PodGroup>();
    group->kind = kind::PodGroup;
    group->ns = job.ns;
    group->name = job.name;
    group->owners = {job.asController()};
    group->priorityClass = job.podSets.front().spec.priorityClass;
    decodeGroupSpec(*group, scheduling, {});
    if (group->minCount == 0 && scheduling["schedulingPolicy"].contains("gang"))
        group->minCount = job.replicas();
    return group;
}

JobRetries decodeRetries(const Value& spec, const Value& status)
{
    JobRetries retries{.limit = spec["backoffLimit"].toInt(JobRetries().limit), .failed = status["failed"].toInt()};
    if (spec["backoffLimitPerIndex"].isNumber()) {
        retries.limitPerIndex = spec["backoffLimitPerIndex"].toInt();
        retries.limit = spec["backoffLimit"].toInt(std::numeric_limits<std::int32_t>::max());
    }
    const auto isDisruption = [](const Value& condition) {
        return condition["type"].text() == "DisruptionTarget" && condition["status"].text() != "False";
    };
    // A pod that is stopped ends with 143, or with 137 once its grace period is over.
    const auto coversStop = [](const Value& onExitCodes) {
        const auto listed = std::ranges::count_if(
            onExitCodes["values"].items(), [](const Value& code) { return code == Value(137) || code == Value(143); });
        return onExitCodes["operator"].text() == "NotIn" ? listed < 2 : listed > 0;
    };
    for (const Value& rule : spec["podFailurePolicy"]["rules"].items()) {
        const std::string_view action = rule["action"].text();
        const bool fails = action == "FailJob" || action == "FailIndex";
        if (!std::ranges::any_of(rule["onPodConditions"].items(), isDisruption) &&
            !(fails && coversStop(rule["onExitCodes"])))
            continue;
        if (action != "Count")
            retries.onDisruption = fails ? JobRetries::OnDisruption::Fails : JobRetries::OnDisruption::IsIgnored;
        break;
    }
    return retries;
}

/// Operators say so in a condition, or in a phase of their own.
bool hasEndedAs(const Value& status, const std::array<std::string_view, 3>& ends)
{
    const auto isEnd = [&](const Value& word) { return std::ranges::count(ends, word.text()) > 0; };
    const auto hasEnded = [&](const Value& condition) {
        return condition["status"].text() == "True" && isEnd(condition["type"]);
    };
    return std::ranges::any_of(status["conditions"].items(), hasEnded) || isEnd(status["jobDeploymentStatus"]) ||
           isEnd(status["state"]["phase"]);
}

PodSet decodePodSet(const PodSetSource& source, const Value& manifest, Warnings& warnings)
{
    const Value& podTemplate = source.templateIn(manifest);
    PodSet podSet{source.name,
                  decodePodSpec(podTemplate, warnings),
                  decodeLabels(podTemplate["metadata"]["labels"]),
                  std::clamp<std::int64_t>(source.count, 0, std::numeric_limits<std::int32_t>::max()),
                  source.minCount,
                  source.traits};
    podSet.ready = std::min(source.ready, podSet.count);
    podSet.isInManifest = !source.specField().empty();
    // What is refused in spite of these is refused whatever the missing runtime says.
    if (source.traits.lacksRuntime) {
        podSet.spec.tolerations.push_back({.matchesAnyValue = true});
        podSet.spec.securityFaults = {};
    }
    for (const Value& claim : manifest["spec"]["volumeClaimTemplates"].items()) {
        const std::string name = claim["metadata"]["name"].string();
        std::erase_if(podSet.spec.volumes.edit(), [&](const Volume& volume) { return volume.name == name; });
        podSet.spec.volumes.push_back(
            {.kind = Volume::Kind::PerReplica,
             .name = name,
             .claimTemplate = std::make_shared<const VolumeClaimSpec>(decodeVolumeClaimSpec(claim, warnings))});
    }
    std::erase_if(podSet.labels.edit(), [&](const Label& own) { return findLabel(source.traits.identity, own.key); });
    for (const Label& label : source.labels) {
        if (!findLabel(podSet.labels, label.key))
            podSet.labels.push_back(label);
    }
    return podSet;
}

} // namespace

void decodePodSets(Workload& workload, const Value& manifest, Runtimes runtimes, Warnings& warnings)
{
    const WorkloadKind& traits = workload.traits();
    const std::vector<PodSetSource> sources = traits.podSets(manifest, runtimes);
    workload.podSets.clear();
    workload.readyReplicas = manifest["status"][traits.readyField].toInt();
    for (const PodSetSource& source : sources)
        workload.readyReplicas += workload.podSets.emplace_back(decodePodSet(source, manifest, warnings)).ready;

    workload.templateValues = digestTemplates(sources, manifest);
    const Value& lastApplied = manifest["metadata"]["annotations"]["kubectl.kubernetes.io/last-applied-configuration"];
    if (Result<Value> applied = lastApplied.isString() ? parseJson(lastApplied.text()) : Value();
        applied && applied->isObject()) {
        workload.wasCountApplied = (*applied)["spec"].contains(traits.countField);
        workload.appliedSettings = updateSettingsOf((*applied)["spec"]);
        // A snapshot keeps only its spec.
        Value whole = *std::move(applied);
        if (traits.isCustom)
            whole.set("metadata", manifest["metadata"]);
        workload.appliedTemplateValues = digestTemplates(traits.podSets(whole, runtimes), whole);
    }
}

void decodeBody(Workload& workload, const Value& manifest, Warnings& warnings)
{
    const WorkloadKind& traits = workload.traits();
    const Value& spec = manifest["spec"];
    const auto placed = traits.isCustom ? std::make_shared<Value>(manifest) : nullptr;
    if (placed)
        placed->edit("metadata").set("namespace", workload.ns);
    decodePodSets(workload, placed ? *placed : manifest, {}, warnings);
    workload.awaitsRuntimes = !traits.runtimeKinds.empty();
    workload.manifest = workload.awaitsRuntimes ? placed : nullptr;
    workload.selector = decodeLabelSelector(spec["selector"]);
    const Value* suspend = traits.suspendField.empty() ? nullptr : FieldPath::parse(traits.suspendField).find(manifest);
    workload.isSuspended = (suspend && suspend->toBool()) ||
                           manifest["metadata"]["annotations"]["serving.kserve.io/stop"].text() == "true";
    if (traits.pods == WorkloadKind::Pods::RunToCompletion) {
        workload.hasFailed = hasEndedAs(manifest["status"], {"Failed", "Terminated", "Aborted"});
        workload.isFinished =
            workload.hasFailed || hasEndedAs(manifest["status"], {"Complete", "Completed", "Succeeded"});
    }
    workload.setsCount = traits.countField.empty() || !spec[traits.countField].isNull();
    workload.replacesPods = traits.followsTemplate && !spec["paused"].toBool() &&
                            spec["updateStrategy"]["type"].text() != "OnDelete" &&
                            spec["upgradeStrategy"]["type"].text() != "None";
    workload.startsInOrder =
        traits.pods == WorkloadKind::Pods::Numbered && spec["podManagementPolicy"].text() != "Parallel";
    workload.jobLabels = decodeLabels(spec["jobTemplate"]["metadata"]["labels"]);
    workload.firstOrdinal = spec["ordinals"]["start"].toInt();
    workload.partition = spec["updateStrategy"]["rollingUpdate"]["partition"].toInt();
    if (traits.surges)
        workload.update = decodeRollingUpdate(spec["strategy"]);
    if (const Value& surge = spec["updateStrategy"]["rollingUpdate"]["maxSurge"]; !surge.isNull())
        workload.update.surge = decodePodCount(surge);
    workload.ownSettings = updateSettingsOf(spec);
    if (traits.pods == WorkloadKind::Pods::RunToCompletion && !traits.isCustom) {
        const Value& job = traits.runsOnSchedule ? spec["jobTemplate"]["spec"] : spec;
        workload.retries = decodeRetries(job, manifest["status"]);
        workload.podGroup = decodeGroupOfJob(workload, job["scheduling"]);
    }

    workload.progress = decodeWorkloadProgress(manifest);
    workload.isAbridged = manifest["metadata"]["annotations"].contains(omittedFieldsAnnotation);
}

void decodeBody(PodGroup& group, const Value& manifest, Warnings& /*warnings*/)
{
    const Value& spec = manifest["spec"];
    decodeGroupSpec(group, spec, manifest["status"]);
    group.priorityClass = Atom(spec["priorityClassName"].text());
    if (spec["priority"].isNumber())
        group.priority = static_cast<std::int32_t>(spec["priority"].toInt());
    group.parent = spec["parentCompositePodGroupName"].string();
    group.conditions = decodeConditions(manifest["status"]["conditions"]);
}

} // namespace claimboard::api::decoding
