#pragma once

#include "api/snapshot.h"
#include "views/kinds/route.h"

#include <optional>
#include <stop_token>
#include <vector>

namespace claimboard::views {

/// Somewhere to go: a page, an object, or a device on the overview's map.
struct Destination {
    QString name;
    QString kind;
    QString place; ///< Its namespace or pool, and the identifier that matched.
    Route route;
    std::optional<api::DeviceId> device;
};

struct SearchedCluster {
    QString id;
    QString name;
    api::SnapshotPtr snapshot;
};

/// The best `most` of the pages, objects and devices that have every word of `text`, in any letter case: whole names
/// first, then beginnings. Objects are also found by UID, and devices by UUID, serial number or address, or a device
/// plugin's by model and resource. Any thread may call it.
std::vector<Destination> findAnything(const QString& text, const std::vector<Destination>& pages,
                                      const std::vector<SearchedCluster>& clusters, std::size_t most,
                                      const std::stop_token& stop = {});

} // namespace claimboard::views
