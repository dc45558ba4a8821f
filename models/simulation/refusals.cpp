#include "simulation/refusals.h"

#include "api/runtimes.h"
#include "simulation/admission/admission.h"
#include "simulation/apply.h"
#include "simulation/clustermodel.h"
#include "simulation/controllers/podcreation.h"

namespace claimboard::engine {

namespace {

std::vector<Reason> refusalsOfOne(const api::ObjectPtr& object, const api::Snapshot& before, const api::Snapshot& after)
{
    const api::ObjectPtr live = isStillToBeNamed(*object) ? nullptr : before.find(object->ref());
    std::optional<Reason> refusal;
    if (live)
        refusal = immutableChangeOf(*object, *live, before);
    else if (api::findApiKind(object->kind))
        refusal = refusalOfObject(*object, after);
    if (refusal)
        return {*refusal};

    if (const auto* pod = api::objectAs<api::Pod>(object.get()); pod && !live)
        return admit(*pod, after).refusals;
    std::vector<Reason> refusals;
    if (const auto* workload = api::objectAs<api::Workload>(object.get())) {
        for (const api::PodSet& podSet : workload->podSets) {
            const std::vector<PodBatch> batches = podsToCreate(*workload, podSet, 1, {}, after);
            std::ranges::move(admit(*batches.front().pod, after).refusals, std::back_inserter(refusals));
        }
    }
    return refusals;
}

} // namespace

std::vector<std::vector<Reason>> refusalsOf(const std::vector<api::ObjectPtr>& objects, const api::Snapshot& cluster)
{
    api::SnapshotBuilder builder(cluster);
    for (const api::ObjectPtr& object : objects) {
        if (api::podSpecsOf(*object).empty())
            builder.put(object);
    }
    const api::SnapshotPtr after = builder.build();
    std::vector<std::vector<Reason>> all;
    for (const api::ObjectPtr& object : objects) {
        all.push_back(refusalsOfOne(api::completed(object, *after), cluster, *after));
        std::erase_if(all.back(), [](const Reason& reason) { return stageOf(reason.code) == Stage::Any; });
    }
    return all;
}

} // namespace claimboard::engine
