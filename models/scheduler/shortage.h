#pragma once

#include "scheduler/podinfo.h"

#include <optional>

namespace claimboard::engine {

/// Why a demand does not fit into what a node has left. What the node leaves to DRA is not counted.
std::optional<Reason> shortageOn(const api::NodeEntry& node, const api::ResourceList& demand, const PodInfo& podInfo);

} // namespace claimboard::engine
