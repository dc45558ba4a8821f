#include "api/codec/decoders.h"

#include "manifest/fieldpath.h"

#include <algorithm>
#include <limits>

namespace claimboard::api::decoding {

namespace {

RollingUpdate::Allowance decodeAllowance(const Value& value)
{
    const std::int64_t amount =
        value.isNull() ? 25 : QByteArray::fromStdString(value.scalarText()).replace('%', "").toInt();
    return {std::max<std::int64_t>(amount, 0), !value.isNumber()};
}

PodSet decodePodSet(const PodSetSource& source, const Value& manifest, Warnings& warnings)
{
    const Value absent;
    const Value* found = FieldPath::parse(source.field).find(manifest);
    const Value& podTemplate = found ? *found : absent;
    PodSet podSet{source.name, decodePodSpec(podTemplate["spec"], {}, warnings),
                  decodeLabels(podTemplate["metadata"]["labels"]),
                  std::clamp<std::int64_t>(source.count, 0, std::numeric_limits<std::int32_t>::max()), source.minCount};
    podSet.spec.unmodelled.persistentVolumes |= !manifest["spec"]["volumeClaimTemplates"].items().empty();
    for (const Label& label : source.labels) {
        if (!findLabel(podSet.labels, label.key))
            podSet.labels.push_back(label);
    }
    return podSet;
}

} // namespace

void decodeBody(Workload& workload, const Value& manifest, Warnings& warnings)
{
    const WorkloadKind& traits = workload.traits();
    const Value& spec = manifest["spec"];
    for (const PodSetSource& source : traits.podSets(manifest))
        workload.podSets.push_back(decodePodSet(source, manifest, warnings));
    workload.selector = decodeLabelSelector(spec["selector"]);
    workload.readyReplicas = manifest["status"][traits.readyField].toInt();

    if (!traits.surges)
        return;
    const Value& rolling = spec["strategy"]["rollingUpdate"];
    if (spec["strategy"]["type"].text() == "Recreate")
        workload.update.unavailable = {100, true};
    else
        workload.update = {decodeAllowance(rolling["maxSurge"]), decodeAllowance(rolling["maxUnavailable"])};
}

void decodeBody(PodGroup& group, const Value& manifest, Warnings& /*warnings*/)
{
    group.claims = decodeClaimEntries(manifest["spec"]["resourceClaims"], manifest["status"]["resourceClaimStatuses"]);
    group.minCount = manifest["spec"]["schedulingPolicy"]["gang"]["minCount"].toInt();
    group.conditions = decodeConditions(manifest["status"]["conditions"]);
}

} // namespace claimboard::api::decoding
