#pragma once

#include "manifest/value.h"
#include "views/drafts/devicecatalog.h"

#include <optional>

namespace claimboard::cluster {
class Cluster;
}

// What a new draft begins with.

namespace claimboard::views {

inline constexpr std::string_view exampleImage = "ubuntu:24.04";
inline constexpr std::string_view pcieRootAttribute = "resource.kubernetes.io/pcieRoot";

/// A claim's `devices` in v1, made of what one cluster has.
struct StartingPoint {
    QString title;
    Value devices;
    QString refusal; ///< Why the cluster's release cannot have it, if that is so.
};

/// Those for which the cluster has devices: one GPU, a partition, GPUs with an aligned NIC, a ladder of fallbacks, and
/// a device like each model that it has.
std::vector<StartingPoint> startingPoints(const DeviceCatalog& catalog, const api::Release& release);

/// The `devices` that ask for one device of the same class, model and memory as this one.
Result<Value> devicesLike(const api::Snapshot& snapshot, const api::DeviceId& id);

/// Another claim's or template's `devices` in v1.
Value devicesOf(const Value& manifest);

/// The least that an object of the kind has, in the version that the cluster prefers.
Value blankManifest(const cluster::Cluster& cluster, api::GroupKind kind, Atom ns);

Value exactRequest(const std::string& name, const std::string& className, int count,
                   const std::vector<cel::Condition>& conditions = {});
/// The class that one more request most likely wants, beside those that are `taken`. Empty if the cluster has none.
std::string likeliestClass(const DeviceCatalog& catalog, const std::vector<std::string>& taken);
/// gpu, nic or device.
std::string requestNameFor(const ClassCatalog& devices);

} // namespace claimboard::views
