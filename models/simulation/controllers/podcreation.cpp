#include "simulation/controllers/podcreation.h"

#include "simulation/controllers/daemonset.h"

namespace claimboard::engine {

namespace {

std::shared_ptr<api::Pod> emptyPodFor(const api::Object& subject)
{
    auto pod = std::make_shared<api::Pod>();
    pod->kind = api::kind::Pod;
    pod->ns = subject.ns;
    pod->name = subject.name;
    return pod;
}

} // namespace

api::PodPtr podOf(const api::Workload& workload, const api::PodSet& podSet)
{
    const std::shared_ptr<api::Pod> pod = emptyPodFor(workload);
    pod->spec = workload.traits().pods == api::WorkloadKind::Pods::OnePerNode ? asDaemon(podSet.spec) : podSet.spec;
    pod->labels = podSet.labels;
    pod->owners = {workload.asController()};
    return pod;
}

api::PodPtr firstPodFor(const api::ObjectPtr& subject)
{
    if (api::PodPtr pod = api::objectAs<api::Pod>(subject))
        return pod;
    const auto* workload = api::objectAs<api::Workload>(subject.get());
    return workload && !workload->podSets.empty() ? podOf(*workload, workload->podSets.front()) : emptyPodFor(*subject);
}

std::shared_ptr<api::Pod> freshPod(const api::Pod& pod)
{
    auto fresh = std::make_shared<api::Pod>();
    static_cast<api::Object&>(*fresh) = pod;
    fresh->deleted = 0;
    fresh->spec = pod.spec;
    fresh->spec.nodeName = {};
    for (api::ClaimEntry& entry : fresh->spec.claims)
        entry.generatedName.reset();
    return fresh;
}

} // namespace claimboard::engine
