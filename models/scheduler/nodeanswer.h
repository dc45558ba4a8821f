#pragma once

#include "scheduler/deviceoutcome.h"

#include <memory>
#include <vector>

namespace claimboard::engine {

/// The answer for one node, as if the first replica were held to it. Nodes that look alike share its details.
struct NodeAnswer {
    Atom name;
    Verdict verdict = Verdict::Unschedulable;
    std::vector<Reason> filterReasons; ///< Of the node filters, or else the doubts.
    std::shared_ptr<const DeviceOutcome> outcome;
    bool mayDeviate = false; ///< The outcome has a deviation, and no earlier filter makes that moot.

    /// The devices' reasons, then the filters', in the order that a pod meets them. Empty if it fits.
    std::vector<Reason> reasons() const;
    /// Whether it fits, or would but for a doubt.
    bool mayFit() const;
    /// Whether the real scheduler may, but need not, stop with an error here.
    bool mayFail() const;
    /// Whether something is in the way that holds however few pods the node has.
    bool isRefusedForGood() const;
    /// Higher where earlier entries of `firstAvailable` were met.
    int score() const;
};

} // namespace claimboard::engine
