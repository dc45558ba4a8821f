#pragma once

#include "api/snapshot.h"

#include <vector>

namespace claimboard::engine {

/// One node of each type, in order of name. Nodes are of one type if their copies would serve these pods alike: they
/// agree in size, zone, taints, devices and DaemonSets, and in the labels that the pods go by.
std::vector<Atom> nodeTypesOf(const api::Snapshot& snapshot, const std::vector<api::PodPtr>& pods);

} // namespace claimboard::engine
