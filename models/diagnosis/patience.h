#pragma once

#include "api/filesource.h"

// How long Kubernetes may take over a step before its silence counts as a fault. A reported failure counts at once.

namespace claimboard::engine {

/// For a controller or the scheduler to act.
inline constexpr api::Time controllerGrace = 30;
/// For the kubelet to start a pod, or to end one after its grace period.
inline constexpr api::Time kubeletGrace = 120;
/// For a running pod to become ready. It is a Deployment's default deadline, since models take minutes to load.
inline constexpr api::Time readinessGrace = 600;

/// A manifest that no server has stored has waited for nothing.
inline bool isFromServer(const api::Object& object)
{
    return !object.uid.isEmpty() || object.created != 0;
}

/// Nothing has gone on waiting in a saved snapshot since it was taken.
inline api::Time presentOf(const api::Snapshot& snapshot, api::Time now)
{
    const api::FileSource* source = snapshot.fileSource();
    return source && source->taken != 0 ? source->taken : now;
}

inline bool isOverdue(const api::Object& object, api::Time since, api::Time grace, api::Time now)
{
    return (since != 0 || isFromServer(object)) && (now == 0 || now - since > grace);
}

} // namespace claimboard::engine
