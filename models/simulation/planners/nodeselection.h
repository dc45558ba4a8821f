#pragma once

#include "api/snapshot.h"
#include "base/result.h"

#include <QStringList>

#include <vector>

namespace claimboard::engine {

/// Nodes as a user names them. A node must meet every part that is given.
struct NodeSelection {
    std::vector<Atom> names;
    QString labels;        ///< As for kubectl's --selector.
    QString driverVersion; ///< VERSION or DRIVER=VERSION

    bool isEmpty() const { return names.empty() && labels.isEmpty() && driverVersion.isEmpty(); }
};

/// In order of name. It is an error if there are none.
Result<std::vector<Atom>> selectNodes(const api::SnapshotPtr& snapshot, const NodeSelection& selection);

/// Each DRIVER=VERSION that some node has.
QStringList driverVersionsIn(const api::Snapshot& snapshot);

/// With stand-ins for the nodes of a file that has only their slices.
api::SnapshotPtr withNodesImplied(const api::SnapshotPtr& snapshot);
Result<> checkNodesExist(const api::Snapshot& snapshot, const std::vector<Atom>& names);

} // namespace claimboard::engine
