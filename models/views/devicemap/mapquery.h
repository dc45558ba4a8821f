#pragma once

#include "api/resource/claim.h"

#include <QString>

#include <optional>

namespace claimboard::views {

/// Which part of a cluster's map to show.
struct MapQuery {
    Atom driver;  ///< Empty for all.
    QString text; ///< A part of a node's name, of a model, or of a namespace that holds a device there.
    /// Only the nodes with devices of this claim, pod or workload, which are marked.
    std::optional<api::ObjectRef> holder;
    std::optional<api::DeviceId> marked;
};

} // namespace claimboard::views
