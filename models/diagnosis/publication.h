#pragma once

#include "api/snapshot.h"
#include "simulation/report.h"

namespace claimboard::engine {

/// Answers, in order: is there a slice for the class, does the driver's pod run, and is this the class that was meant.
/// The code becomes DriverNotRunning where a pod of the driver is known to be down.
void explainPublication(Cause& reason, const api::Snapshot& snapshot, const api::DeviceClass& deviceClass,
                        const api::NodeEntry& closest);

} // namespace claimboard::engine
