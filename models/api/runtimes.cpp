#include "api/runtimes.h"

#include "api/codec/decoders.h"

#include <algorithm>

namespace claimboard::api {

std::vector<const GenericObject*> runtimesFor(const WorkloadKind& row, const Snapshot& snapshot)
{
    std::vector<const GenericObject*> runtimes;
    for (const GroupKind kind : row.runtimeKinds)
        std::ranges::copy(snapshot.all<GenericObject>(kind), std::back_inserter(runtimes));
    return runtimes;
}

std::shared_ptr<const Workload> withRuntimes(const std::shared_ptr<const Workload>& workload, const Snapshot& snapshot)
{
    if (!workload->manifest)
        return workload;
    const auto whole = std::make_shared<Workload>(*workload);
    decoding::Warnings unheard(nullptr);
    decoding::decodePodSets(*whole, *workload->manifest, runtimesFor(workload->traits(), snapshot), unheard);
    whole->awaitsRuntimes = false;
    return whole;
}

ObjectPtr completed(const ObjectPtr& object, const Snapshot& snapshot)
{
    const auto workload = objectAs<Workload>(object);
    return workload && workload->awaitsRuntimes ? withRuntimes(workload, snapshot) : object;
}

} // namespace claimboard::api
