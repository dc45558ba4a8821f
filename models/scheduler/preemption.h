#pragma once

#include "scheduler/framework.h"
#include "scheduler/tie.h"

#include <optional>
#include <vector>

namespace claimboard::engine {

struct Preemption {
    Atom node;
    std::vector<api::PodPtr> victims;
};

/// The pods of lower priority that the scheduler would delete to make room on one of these nodes. It counts on
/// their CPU, ports and so on, but not on the devices of their claims. The state ends as it began.
std::optional<Preemption> findPreemption(Framework& framework, ClusterState& state, NodeList nodes,
                                         const TieBreaker& breakTie = {});

} // namespace claimboard::engine
