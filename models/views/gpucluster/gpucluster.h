#pragma once

#include "cluster/cluster.h"
#include "manifest/schema/schema.h"
#include "views/details/cardcontent.h"

#include <vector>

// NVIDIA's GPUCluster. Its reference page and its release differ, and a cluster may serve either.

namespace claimboard::views {

enum class GpuClusterShape {
    Released,   ///< A block that is left out is off.
    Documented, ///< Compute domains and the exporter are on unless they are turned off.
};

/// The schema that the cluster serves. It comes from OpenAPI, which needs no permission on CRDs.
void fetchGpuClusterSchema(cluster::Cluster& cluster, QObject* context, const cluster::Callback<Schema>& done);

GpuClusterShape gpuClusterShape(const Schema& schema);
/// Whether the block of compute domains, or that of the exporter, is on where it does not say.
bool isGpuBlockOnByDefault(const Value& block, GpuClusterShape shape);

/// The version that the cluster serves, or else the one that we know.
std::string gpuClusterVersion(const cluster::Cluster& cluster);

/// A DaemonSet or Deployment that the operator runs for a GPUCluster.
struct GpuOperand {
    api::GroupKind kind;
    std::string name;
    bool isWanted = true;
};

std::vector<GpuOperand> gpuOperands(const Value& spec, GpuClusterShape shape);

/// Something that the user should know of a GPUCluster, or of making one.
struct GpuClusterNotice {
    Tone tone = Tone::Neutral;
    QString headline;
    QString detail;
    std::optional<api::ObjectRef> related; ///< The GPUCluster to go to instead.

    bool operator==(const GpuClusterNotice&) const = default;
};

/// The one that the operator follows, or null.
const api::Object* activeGpuCluster(const api::Snapshot& snapshot);

/// The gravest first. `subject` may be stored, a draft, or null for the kind as a whole.
std::vector<GpuClusterNotice> gpuClusterNotices(const api::Snapshot& snapshot, const api::Object* subject);

namespace cards {
CardContent gpuClusterStatus(const api::Snapshot& snapshot, const api::Object& object);
CardContent gpuClusterConditions(const api::Snapshot& snapshot, const api::Object& object);
CardContent gpuClusterOperands(const api::Snapshot& snapshot, const api::Object& object, GpuClusterShape shape);
/// What the operator would run for a draft.
CardContent plannedGpuOperands(const Value& spec, GpuClusterShape shape);
} // namespace cards

} // namespace claimboard::views
