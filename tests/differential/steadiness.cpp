#include "differential/steadiness.h"

namespace claimboard::testing {

namespace {

bool hasOwners(const Value& object, const Objects& objects)
{
    return std::ranges::all_of(object["metadata"]["ownerReferences"].items(), [&](const Value& reference) {
        const auto owner = objects.find(concat(reference["kind"].text(), "/", reference["name"].text()));
        return owner != objects.end() && owner->second["metadata"]["uid"] == reference["uid"];
    });
}

bool isSteady(const Value& object, const Objects& now, const Objects& before)
{
    const std::string_view kind = object["kind"].text();
    const Value& status = object["status"];
    if (!labelOf(object, "lingers").empty())
        return isTerminating(object);
    if (isTerminating(object) || !hasOwners(object, now))
        return false;
    // The scheduler does not look at a pod whose claim a quota has refused.
    if (kind == "Pod" && object["spec"].contains("resourceClaims") && !status.contains("resourceClaimStatuses"))
        return now.contains("ResourceQuota/quota");
    if (kind == "Pod")
        return nodeOf(object).empty() ? status["conditions"].at(0)["reason"].text() == "Unschedulable" &&
                                            (!status.contains("nominatedNodeName") || nameOf(object) == "nominee")
                                      : hasCondition(object, "Ready");
    if (kind == "PersistentVolumeClaim")
        return status["phase"].text() == "Bound" ||
               !object["metadata"]["annotations"].contains("volume.kubernetes.io/selected-node");
    if (kind == "PersistentVolume")
        return status["phase"].text() != "Pending";
    if (kind == "ResourceQuota")
        return status["used"].members().size() == object["spec"]["hard"].members().size();

    const bool isObserved = status["observedGeneration"] == object["metadata"]["generation"];
    if (kind == "ReplicaSet")
        return isObserved &&
               (status["replicas"].toInt() == replicasOf(object) || hasCondition(object, "ReplicaFailure"));
    const std::vector<const Value*> pods = podsOfApp(now, nameOf(object));
    if (kind == "PodDisruptionBudget")
        return isObserved && status["currentHealthy"].toInt() == countBound(pods) && !status.contains("disruptedPods");
    if (kind == "Deployment" || kind == "StatefulSet")
        return isObserved && status["replicas"].toInt() == std::ssize(pods) &&
               status["readyReplicas"].toInt() == countBound(pods);
    if (kind == "DaemonSet")
        return isObserved && status["currentNumberScheduled"].toInt() <= std::ssize(pods);
    if (kind == "Job")
        return hasCondition(object, "Failed") ||
               (status.contains("startTime") && pods.size() >= podsOfApp(before, nameOf(object)).size());
    return true;
}

} // namespace

const Value* findUnsteady(const Objects& now, const Objects& before)
{
    const auto found =
        std::ranges::find_if(now, [&](const auto& entry) { return !isSteady(entry.second, now, before); });
    return found != now.end() ? &found->second : nullptr;
}

} // namespace claimboard::testing
