#pragma once

#include "scheduler/podinfo.h"

namespace claimboard::engine {

/// Adds a blocker if the feature is off, and a doubt if that is not known.
void requireFeature(PodInfo& podInfo, api::Feature feature);

/// Adds the blockers and doubts that the pod's claims raise on every node: of reservations, classes and feature gates.
void checkClaims(PodInfo& podInfo);

} // namespace claimboard::engine
