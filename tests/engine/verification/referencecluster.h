#pragma once

#include "cel/selector.h"
#include "engine/verification/scenario.h"

#include <deque>
#include <map>
#include <set>

// The cluster of a scenario, read straight from its manifests. It shares no code with dra/ or allocation/.
namespace claimboard::testing {

using Sums = std::map<std::string, Quantity>;

struct ReferenceDevice {
    const Value* slice = nullptr; ///< Its spec.
    const Value* device = nullptr;
    std::string id;           ///< DRIVER/POOL/DEVICE
    std::string counterScope; ///< Its pool, or before 1.35 its slice.
    Sums counters;            ///< What it consumes, by SET/COUNTER.
    std::vector<Value> taints;
    std::vector<cel::Attribute> attributes;
    std::vector<cel::Capacity> capacities;
    bool isShared = false;

    /// The slice or the device: whichever says which nodes it reaches.
    const Value& reach() const { return slice->contains("perDeviceNodeSelection") ? *device : *slice; }
};

struct ReferenceSlice {
    const Value* manifest = nullptr;
    std::vector<ReferenceDevice> devices;

    const Value& spec() const { return (*manifest)["spec"]; }
};

/// A pool as one node sees it.
struct ReferencePool {
    std::vector<const ReferenceSlice*> slices;
    bool isIncomplete = false;
    bool isInvalid = false;

    bool hasNoBindingConditions() const;
};

/// What allocations have taken.
struct ReferenceUse {
    std::set<std::string> exclusive;      ///< By device id.
    std::map<std::string, Sums> shares;   ///< By device id.
    std::map<std::string, Sums> counters; ///< What is left after the exclusive ones, by counter scope.
    std::vector<const ReferenceDevice*> sharedDevices;
    std::vector<const ReferenceDevice*> devices; ///< Whole or shared.
};

Quantity quantityOf(const Value& text);
bool matchesNodeSelector(const Value& selector, const Value& node);
/// For a slice's spec or a device.
bool reachesNode(const Value& reach, const Value& node);

/// Borrows the scenario.
class ReferenceCluster
{
public:
    ReferenceCluster(const Scenario& scenario, int minorVersion);

    const Scenario& scenario() const { return m_scenario; }
    int minorVersion() const { return m_minorVersion; }
    const ReferenceUse& use() const { return m_use; }
    /// In the order of the search.
    std::vector<ReferencePool> poolsOn(const Value& node) const;
    const cel::Outcome& evaluate(std::string_view expression, const ReferenceDevice& device,
                                 bool isDerived = false) const;

private:
    ReferenceDevice readDevice(const Value& slice, const Value& device) const;
    bool isChosenBy(const Value& ruleSelector, const ReferenceDevice& device) const;
    std::string counterScopeOf(const Value& slice) const;
    std::optional<ReferencePool> viewOfPool(const std::vector<const ReferenceSlice*>& slices, const Value& node) const;
    void readUse();

    const Scenario& m_scenario;
    int m_minorVersion;
    std::deque<ReferenceSlice> m_slices;
    std::map<std::pair<std::string, std::string>, std::vector<const ReferenceSlice*>> m_pools;
    ReferenceUse m_use;
    mutable std::map<Atom, cel::Selector> m_selectors;
    mutable std::map<std::pair<Atom, const Value*>, cel::Outcome> m_outcomes;
};

} // namespace claimboard::testing
