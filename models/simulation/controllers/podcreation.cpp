#include "simulation/controllers/podcreation.h"

#include "base/text.h"
#include "simulation/controllers/daemonset.h"
#include "simulation/controllers/operatorpods.h"
#include "simulation/controllers/replicas.h"

#include <QHash>

#include <map>

namespace claimboard::engine {

namespace {

std::shared_ptr<api::Pod> emptyPodFor(const api::Object& subject)
{
    auto pod = std::make_shared<api::Pod>();
    pod->kind = api::kind::Pod;
    pod->ns = subject.ns;
    pod->name = subject.name + "-";
    return pod;
}

/// Stands for the hash by which a controller tells the revisions of its template apart.
std::string revisionOf(const api::Workload& workload, const std::vector<const api::Pod*>& keeps, Atom label)
{
    if (const std::string* revision = keeps.empty() ? nullptr : api::findLabel(keeps.front()->labels, label))
        return *revision;
    std::size_t hash = 0;
    for (const api::TemplateValue& one : workload.templateValues)
        hash = qHashMulti(hash, one.field, one.value);
    return std::to_string(hash);
}

std::shared_ptr<api::Pod> podOf(const api::Workload& workload, const api::PodSet& podSet,
                                const std::vector<const api::Pod*>& keeps)
{
    using enum api::WorkloadKind::Pods;
    static const Atom revisionLabel("controller-revision-hash");
    const api::WorkloadKind& traits = workload.traits();
    std::shared_ptr<api::Pod> pod = emptyPodFor(workload);
    pod->spec = traits.pods == OnePerNode ? asDaemon(podSet.spec) : podSet.spec;
    pod->labels = podSet.labels;
    if (workload.podGroup)
        pod->spec.podGroup = workload.podGroup->name;
    pod->owners = {workload.asController()};
    if (traits.child == api::kind::ReplicaSet) {
        const std::string hash = revisionOf(workload, keeps, api::templateHashLabel);
        api::setLabel(pod->labels, api::templateHashLabel, hash);
        pod->owners = {{traits.child, concat(workload.name, "-", hash), {}, true}};
    } else if (traits.pods == Numbered || traits.pods == OnePerNode) {
        api::setLabel(pod->labels, revisionLabel, revisionOf(workload, keeps, revisionLabel));
    }
    return pod;
}

std::vector<PodBatch> numberedBatches(const std::shared_ptr<api::Pod>& pod, const api::Workload& workload,
                                      std::int64_t count, const std::vector<const api::Pod*>& keeps,
                                      const api::Snapshot& snapshot)
{
    // The ordinals that have a pod, or a claim.
    std::map<std::int64_t, bool> isKept;
    for (const api::Volume& volume : pod->spec.volumes) {
        const std::string prefix = volume.claimName(pod->name);
        for (const auto* claim : snapshot.allIn<api::PersistentVolumeClaim>(pod->ns)) {
            if (volume.kind == api::Volume::Kind::PerReplica &&
                claim->name == prefix + std::to_string(ordinalOf(*claim)))
                isKept[ordinalOf(*claim)] = false;
        }
    }
    for (const api::Pod* kept : keeps)
        isKept[ordinalOf(*kept)] = true;

    pod->name += '0';
    std::vector<PodBatch> batches;
    std::int64_t next = workload.firstOrdinal;
    const auto add = [&](std::int64_t pods) {
        pods = count < 0 ? pods : std::min(pods, count);
        if (pods != 0)
            batches.push_back({replicaAfter(*pod, next), pods});
        next += pods;
        count -= count < 0 ? 0 : pods;
    };
    for (auto entry = isKept.lower_bound(next); entry != isKept.end() && count != 0; ++entry) {
        add(entry->first - next);
        if (entry->second)
            ++next;
        else
            add(1);
    }
    if (count != 0 || batches.empty())
        batches.push_back({replicaAfter(*pod, next), count});
    return batches;
}

} // namespace

std::vector<PodBatch> podsToCreate(const api::Workload& workload, const api::PodSet& podSet, std::int64_t count,
                                   const std::vector<const api::Pod*>& keeps, const api::Snapshot& snapshot)
{
    const std::shared_ptr<api::Pod> pod = podOf(workload, podSet, keeps);
    if (workload.traits().pods == api::WorkloadKind::Pods::Numbered)
        return numberedBatches(pod, workload, count, keeps, snapshot);
    if (workload.traits().isCustom)
        return labelledBatches(*pod, workload, podSet, count, keeps, snapshot);
    return {{pod, count}};
}

api::PodPtr replicaAfter(const api::Pod& pod, std::int64_t places)
{
    const auto replica = std::make_shared<api::Pod>(pod);
    replica->name = pod.name.substr(0, pod.name.rfind('-') + 1) + std::to_string(ordinalOf(pod) + places);
    return replica;
}

api::PodPtr firstPodFor(const api::ObjectPtr& subject)
{
    if (api::PodPtr pod = api::objectAs<api::Pod>(subject))
        return pod;
    const auto* workload = api::objectAs<api::Workload>(subject.get());
    return workload && !workload->podSets.empty() ? podOf(*workload, workload->podSets.front(), {})
                                                  : emptyPodFor(*subject);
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
