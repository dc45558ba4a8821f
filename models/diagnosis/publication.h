#pragma once

#include "api/snapshot.h"
#include "scheduler/reason.h"

namespace claimboard::allocation {

/// Answers, in order: is there a slice for the class, does the driver's pod run, and is this the class that was meant.
/// The code becomes DriverNotRunning where a pod of the driver is known to be down.
void explainPublication(Reason& reason, const dra::Snapshot& snapshot, const dra::DeviceClass& deviceClass,
                        const dra::NodeEntry& closest);

} // namespace claimboard::allocation
