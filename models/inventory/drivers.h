#pragma once

#include "api/snapshot.h"

#include <string>
#include <vector>

// No API field links a driver to its pods, so they are found by the names that the usual installations give them,
// or by the label claimboard.dev/driver=DRIVER.

namespace claimboard::engine {

/// The driver that the class's selectors name, else the class's own name, which by custom is the driver's.
Atom driverOfClass(const api::DeviceClass& deviceClass);

/// Whether this is the pod, or the DaemonSet, of the driver's kubelet plugin. A device plugin goes by its resource.
bool belongsToDriver(const api::Object& object, Atom driver);

/// Whether it belongs to any driver or device plugin.
bool isDriverPod(const api::Pod& pod);

struct DriverPresence {
    enum class State { Unknown, Running, Down };

    State state = State::Unknown; ///< Unknown where no pod was recognised, which does not mean that none runs.
    const api::Pod* pod = nullptr;
    std::string trouble; ///< Such as CrashLoopBackOff.
};

DriverPresence driverOn(const api::NodeEntry& node, Atom driver);
/// On any node: a pod that is down if there is one, else one that runs.
DriverPresence worstPresenceOf(const api::Snapshot& snapshot, Atom driver);

} // namespace claimboard::engine
