#pragma once

#include "api/snapshot.h"

#include <string>
#include <vector>

// No API field links a driver to its pods, so they are found by the names that the usual installations give them,
// or by the label claimboard.dev/driver=DRIVER.

namespace claimboard::allocation {

/// The driver that the class's selectors name, else the class's own name, which by custom is the driver's.
Atom driverOfClass(const dra::DeviceClass& deviceClass);

/// Whether this is the pod, or the DaemonSet, of the driver's kubelet plugin.
bool belongsToDriver(const dra::Object& object, Atom driver);

struct DriverPresence {
    enum class State { Unknown, Running, Down };

    State state = State::Unknown; ///< Unknown where no pod was recognised, which does not mean that none runs.
    const dra::Pod* pod = nullptr;
    std::string trouble; ///< Such as CrashLoopBackOff.
};

DriverPresence driverOn(const dra::NodeEntry& node, Atom driver);

} // namespace claimboard::allocation
