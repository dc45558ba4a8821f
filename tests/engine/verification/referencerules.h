#pragma once

#include "engine/verification/referencecluster.h"

// The rules of the reference search that need no state.
namespace claimboard::testing {

/// One device of a solution.
struct ReferencePick {
    std::size_t claim = 0;
    std::string requestName; ///< REQUEST or REQUEST/SUBREQUEST
    const Value* request = nullptr;
    const ReferenceDevice* device = nullptr;
    Sums share;
    std::map<Atom, std::vector<cel::Scalar>> derived;
    bool isGhost = false;               ///< With D20, it has left the results and still holds its device.
    std::set<const Value*> forgottenBy; ///< With D3, a constraint remembers only each request's latest device.
};

bool toleratesTaints(const Value& request, const ReferenceDevice& device);

/// What the request would consume of a device's capacities, if the device has that much left after `used`.
std::optional<Sums> shareFor(const Value& request, const ReferenceDevice& device, const Sums& used);

/// Whether the constraint holds among the picks for one claim. Where distinct values are not compared, only the
/// same device counts as a repeat.
bool constraintHolds(const Value& constraint, std::size_t claim, const std::vector<ReferencePick>& picks,
                     bool comparesDistinctValues);

/// Whether a constraint or config applies to a (sub)request.
bool appliesTo(const Value& entry, const std::string& requestName);

/// Whether, on each counter set of the last device, all the devices have a compatibility group in common or none at
/// all.
bool areCompatible(const std::vector<const ReferenceDevice*>& devices);

/// The spec.devices of each claim that the scenario's pod needs allocated on the node, its extended resources last.
std::vector<Value> claimsToAllocate(const ReferenceCluster& cluster, const Value& node, bool overlooksDevicePlugin);

/// The status.allocation that the picks for one claim make. A pick without a device stands for an empty request.
Value allocationOf(const ReferenceCluster& cluster, const Value& claimDevices, std::vector<ReferencePick> picks,
                   const Value& node);

} // namespace claimboard::testing
