#pragma once

#include "scheduler/podinfo.h"

namespace claimboard::engine {

/// Adds the blockers and doubts that the pod's claims raise on every node: of reservations, classes and feature gates.
void checkClaims(PodInfo& podInfo);

} // namespace claimboard::engine
