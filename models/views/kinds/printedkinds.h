#pragma once

#include "cluster/cluster.h"
#include "views/kinds/kindtable.h"

#include <vector>

// Kinds as their servers print them, for All Resources.

namespace claimboard::views {

/// Those that can be listed, by name.
std::vector<cluster::ServedKind> listableKinds(const cluster::Cluster& cluster);

/// A row like those of kindTable(), with the server's columns but for the name and the age, which every list has.
/// It lasts as long as the program, since jobs on other threads borrow it. For the GUI thread.
const KindInfo& printedKind(const cluster::ServedKind& kind, const std::vector<cluster::TableColumn>& columns);

/// The cell of a cluster::TableRow.
Cell printedCell(const api::Object& row, int index);

} // namespace claimboard::views
