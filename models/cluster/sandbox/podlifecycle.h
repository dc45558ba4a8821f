#pragma once

#include "cluster/sandbox/objectstore.h"
#include "scheduler/placement.h"

// What the scheduler and the kubelet write on a pod, once it has been decided where the pod goes.

namespace claimboard::cluster {

/// Allocates and reserves the pod's claims as the placement says.
void reserveDevices(ObjectStore& store, const api::Pod& pod, const engine::Placement& placement);

/// Puts the pod on its node, where it waits for its containers. Devices report their binding conditions as met.
void bindPod(ObjectStore& store, const api::Pod& pod, Atom node);

/// Marks a bound pod as running and ready.
void startPod(ObjectStore& store, const api::ObjectRef& pod);

/// Puts the containers of a running pod into CrashLoopBackOff.
void crashPod(ObjectStore& store, const api::Pod& pod, std::string_view message);

/// Sets PodScheduled to False. `reason` is Unschedulable or SchedulerError.
void refusePod(ObjectStore& store, const api::Pod& pod, std::string_view reason, std::string_view message);

/// Says on a pod that its scheduling gates hold it back.
void markGated(ObjectStore& store, const api::ObjectRef& pod);

} // namespace claimboard::cluster
