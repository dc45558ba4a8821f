#pragma once

#include "allocator/nodedevices.h"
#include "allocator/plan.h"

#include <span>
#include <vector>

namespace claimboard::engine {

/// What one choice makes of one device, whatever else is picked.
struct Candidate {
    enum class Selection : std::uint8_t { OutsideClass, Missed, Selected };
    /// When looking at the device stops the scheduler with an error.
    enum class Trap : std::uint8_t { Never, UnlessInUse, Always };

    Selection selection = Selection::OutsideClass;
    Trap trap = Trap::Never;
    bool isUntolerated = false;
    bool isTooSmall = false;                        ///< For the capacity asked, even were it unused.
    const CachedSelector* failedSelector = nullptr; ///< Null where the trap is an invalid pool.
    const cel::Outcome* failure = nullptr;
    std::vector<Quantity> share; ///< Of a shareable device, beside Device::capacities.
};

struct Pick {
    int choice = 0;
    int offer = 0;

    bool operator==(const Pick&) const = default;
};

/// The fixed facts of one search: a plan, one node's devices, and how the two match. It borrows both.
class Candidates
{
public:
    Candidates(const Plan& plan, const NodeDevices& devices, const ReleaseRules& rules);

    const Plan& plan() const { return m_plan; }
    const NodeDevices& devices() const { return m_devices; }
    const ReleaseRules& rules() const { return m_rules; }
    int offerCount() const { return static_cast<int>(m_devices.offers.size()); }

    const Candidate& at(int choice, int offer) const { return m_candidates[choice * offerCount() + offer]; }
    /// The offers at which the search for a choice does anything: those selected and supplied, and the traps.
    const std::vector<int>& stopsOf(int choice) const { return m_stops[choice]; }
    bool hasTrap(int choice) const { return m_hasTrap[choice]; }
    /// Whether the capacity asked is there, with nothing else taken.
    bool hasCapacityLeft(int choice, int offer) const;
    /// Whether a selected device is among those that a request for all of them stands for.
    bool countsAmongAll(int choice, int offer) const;
    /// Whether the choice may take the device more than once.
    bool mayRepeat(int choice, int offer) const;
    /// How often the choice alone could take the device, up to its count.
    int timesAvailable(int choice, int offer) const;

    /// A device's values of a constraint's attribute, as numbers below valueCount(). Empty if it lacks the attribute.
    std::span<const int> valuesOf(int constraint, Pick pick) const;
    /// Whether every device has the same values for both choices.
    bool readAlike(int constraint, int choice, int otherChoice) const;
    /// What the choice derives of a selected device for the constraint. Null where it reads the published attribute.
    const cel::Outcome* derivedFor(int constraint, Pick pick) const;
    /// The failure of the expression by which the choice derives the constraint's attribute for the device, or null.
    const cel::Outcome* derivationFailure(int constraint, Pick pick) const;
    bool mayFailToDerive(int choice) const { return m_mayFailToDerive[choice]; }
    int valueCount(int constraint) const { return m_values[constraint].count; }

private:
    /// A row of all offers for the published attribute, and another for each choice that derives it.
    struct ValueTable {
        std::vector<int> rowOfChoice;
        std::vector<int> values;
        std::vector<int> starts;
        int count = 0;
    };

    Candidate judge(const Choice& choice, const Offer& offer) const;
    ValueTable numberValues(int constraint);

    const Plan& m_plan;
    const NodeDevices& m_devices;
    const ReleaseRules& m_rules;
    std::vector<Candidate> m_candidates;
    std::vector<std::vector<int>> m_stops;
    std::vector<bool> m_hasTrap;
    std::vector<bool> m_mayFailToDerive;
    std::vector<ValueTable> m_values;
};

/// Whether a share fits into what is left of a device.
bool fitsInto(const std::vector<Quantity>& share, const std::vector<Quantity>& left);

} // namespace claimboard::engine
