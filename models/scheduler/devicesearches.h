#pragma once

#include "scheduler/devicelikeness.h"
#include "scheduler/deviceoutcome.h"

#include <map>
#include <unordered_map>

namespace claimboard::engine {

/// The searches so far for pods whose claims ask for the same. They hold in any snapshot with the same release,
/// classes and taint rules.
struct DeviceSearches {
    struct Question {
        std::shared_ptr<const Plan> plan;
        DeviceLikeness likeness;
    };

    explicit DeviceSearches(api::SnapshotPtr first)
        : snapshot(std::move(first))
        , selectors(snapshot->release())
        , taints(*snapshot, selectors)
    {
    }

    api::SnapshotPtr snapshot;
    SelectorCache selectors;
    TaintRules taints;
    /// One for each set of extended resources that some node leaves to DRA.
    std::map<std::vector<bool>, Question> questions;
    std::unordered_map<std::uint64_t, std::shared_ptr<const DeviceOutcome>> outcomes;
};

} // namespace claimboard::engine
