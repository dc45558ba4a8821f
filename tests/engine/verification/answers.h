#pragma once

#include "diagnosis/engine.h"
#include "engine/verification/scenario.h"

// The answers of the engine, the reference search and a real scheduler, as texts that can be compared.
namespace claimboard::testing {

/// The verdict: "fits", "unschedulable", or "error: " and one of selector, pool, constraint and limit. Then, claim by
/// claim, the devices, shares, config and node selector, without what is random or repeated in a real allocation.
std::string describeAnswer(const std::string& verdict, const std::vector<Value>& allocations = {});

engine::WorkloadReport askEngine(const Scenario& scenario, const api::Release& release);

/// The engine's answer for a node's devices, whatever the other filters make of the node.
std::string describeDevices(const engine::WorkloadReport& report, const engine::NodeAnswer& node);

} // namespace claimboard::testing
