#include "simulation/controllers/autoscaler.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

bool isOfKeda(const api::Object& object)
{
    return object.kind == api::GroupKind("keda.sh", "ScaledObject");
}

} // namespace

bool mayBeAutoscaled(const api::Object& object)
{
    const api::WorkloadKind* row = api::findWorkloadKind(object.kind);
    return row && row->countField == "replicas";
}

bool isAutoscalerOf(const api::Object& object, const api::Object& workload)
{
    const auto* scaler = api::objectAs<api::GenericObject>(&object);
    if (!scaler || !(isOfKeda(object) || object.kind == api::kind::HorizontalPodAutoscaler))
        return false;
    const Value& target = scaler->content["spec"]["scaleTargetRef"];
    // An object of a kind that is not followed gets no default namespace.
    return (object.ns.isEmpty() || object.ns == workload.ns) && target["name"].text() == workload.name &&
           (target.contains("kind") ? target["kind"].text() == workload.kind.name()
                                    : workload.kind == api::kind::Deployment);
}

void keepWithinAutoscaler(api::Workload& workload, const std::vector<api::ObjectPtr>& submitted,
                          const api::Snapshot& snapshot)
{
    // KEDA works through a HorizontalPodAutoscaler of its own making, so the cluster's ScaledObjects need not be read.
    std::vector<const api::Object*> candidates;
    std::ranges::transform(submitted, std::back_inserter(candidates), [](const auto& object) { return object.get(); });
    std::ranges::copy(snapshot.allIn<api::Object>(workload.ns, api::kind::HorizontalPodAutoscaler),
                      std::back_inserter(candidates));
    const auto found =
        std::ranges::find_if(candidates, [&](const api::Object* object) { return isAutoscalerOf(*object, workload); });
    const std::optional<std::int64_t> count = workload.scale();
    if (found == candidates.end() || !count)
        return;
    const Value& spec = api::objectAs<api::GenericObject>(*found)->content["spec"];
    if (isOfKeda(**found))
        workload.scaleTo(std::max(api::countOr(spec["minReplicaCount"], 0),
                                  std::min(*count, api::countOr(spec["maxReplicaCount"], *count))));
    else if (*count > 0) // No replicas at all switch a HorizontalPodAutoscaler off.
        workload.scaleTo(std::max(api::countOr(spec["minReplicas"], 1),
                                  std::min(*count, api::countOr(spec["maxReplicas"], *count))));
}

} // namespace claimboard::engine
