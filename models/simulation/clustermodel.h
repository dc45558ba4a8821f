#pragma once

#include "scheduler/placement.h"
#include "scheduler/podinfo.h"

#include <vector>

namespace claimboard::engine {

/// A copy to change before it is shared again.
template <typename T>
std::shared_ptr<T> editableCopy(const T& object)
{
    return std::make_shared<T>(object);
}

/// A cluster in the middle of a simulation, which reacts to changes as its controllers would.
class ClusterModel
{
public:
    explicit ClusterModel(api::SnapshotPtr snapshot);

    /// With every change so far. Earlier results stay valid for those who hold them.
    api::SnapshotPtr current();

    void put(api::ObjectPtr object);
    void remove(const api::ObjectRef& ref);
    void enable(api::Feature feature);
    /// Also releases the claims that no one else uses, and deletes those that were made for these pods.
    void removePods(const std::vector<const api::Pod*>& pods);
    void deallocate(const api::ResourceClaim& claim);
    /// Makes the pods, claims and volumes of the replicas that were placed, once something looks at the cluster.
    void bind(std::shared_ptr<const PodInfo> podInfo, std::vector<Placement> placements);
    /// Stands in for the nodes that slices name, where there are no Node objects.
    void implyNodes();

private:
    api::SnapshotBuilder& builder();
    void flushBindings();
    void bindNow(const PodInfo& podInfo, const std::vector<Placement>& placements);
    void bindVolumes(const PodInfo& podInfo, const api::Pod& pod, const Placement& placement);
    std::string unusedName(api::GroupKind kind, Atom ns, const std::string& prefix);

    api::SnapshotPtr m_snapshot;
    std::optional<api::SnapshotBuilder> m_builder;
    bool m_hasChanges = false;
    std::int64_t m_serial = 0;
    std::shared_ptr<const PodInfo> m_unboundPod;
    std::vector<Placement> m_unboundPlacements;
};

/// Whether the object goes by its `generateName`, which any number of objects may have.
bool isStillToBeNamed(const api::Object& object);

} // namespace claimboard::engine
