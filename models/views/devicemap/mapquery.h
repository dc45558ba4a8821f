#pragma once

#include "api/resource/claim.h"
#include "cluster/usage/usage.h"
#include "inventory/accelerators.h"

#include <QString>

#include <optional>

namespace claimboard::views {

/// Chooses, in a driver's place, every driver and device plugin of GPUs and their like. No driver can have this name.
inline const Atom everyAccelerator("*accelerators");

/// Whether a driver is the one chosen. Nothing chooses them all.
inline bool isChosenDriver(Atom choice, Atom driver)
{
    return choice.isEmpty() || choice == driver || (choice == everyAccelerator && engine::isAcceleratorDriver(driver));
}

/// Which part of a cluster's map to show.
struct MapQuery {
    Atom driver;  ///< See isChosenDriver().
    QString text; ///< A part of a node's name, of a model or resource, or of a namespace that holds a device there.
    /// Only the nodes with devices of this claim, pod or workload, which are marked.
    std::optional<api::ObjectRef> holder;
    std::optional<api::DeviceId> marked;
    cluster::UsagePtr usage; ///< Marks the devices with new XID errors. May be null.
    bool showsUse = false;
};

} // namespace claimboard::views
