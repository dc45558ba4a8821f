#pragma once

#include "api/meta/release.h"
#include "engine/verification/scenario.h"

#include <QRandomGenerator>

namespace claimboard::testing {

/// The seeded choices of one scenario, and the names that its parts share. It uses only features that are on.
class ScenarioDice
{
public:
    /// On a real cluster, nothing of a scenario may reach the nodes of another, or crash the scheduler.
    enum class Venue { Alone, RealCluster };

    /// Each is in only some scenarios, so that many have a few features that interact, and few are hopeless.
    struct Themes {
        bool counters = false;
        bool shares = false;
        bool taints = false;
        bool lists = false;
        bool oddAttributes = false; ///< Some are missing or of another type, so that selectors fail.
        bool faultyPools = false;
        bool widePools = false;
        bool nodeFilters = false;
        bool bindingConditions = false;
        bool nodeAllocatable = false;
        bool derivedAttributes = false;
        bool compatibilityGroups = false;
        bool skippedOperations = false;
        bool extendedResource = false;
        bool uniformDevices = false; ///< Many are interchangeable.
    };

    ScenarioDice(unsigned seed, const api::Release& release, Venue venue);

    bool chance(int percent) { return m_random.bounded(100) < percent; }
    int between(int lowest, int highest) { return m_random.bounded(lowest, highest + 1); }
    template <typename T>
    T oneOf(std::initializer_list<T> choices)
    {
        return choices.begin()[between(0, static_cast<int>(choices.size()) - 1)];
    }

    const Themes& themes() const { return m_themes; }
    bool isFrom(int minorVersion) const { return m_release.minorVersion() >= minorVersion; }
    bool has(api::Feature feature) const { return m_release.mayHave(feature); }
    bool isOnRealCluster() const { return m_venue == Venue::RealCluster; }
    /// For a request's Nth device, kube-scheduler 1.34 also tests the capacity of the slice's Nth entry (D1).
    /// Roomy devices that no class selects, at the head of each slice, keep that from hiding everything else.
    bool needsDecoys() const { return isOnRealCluster() && has(api::Feature::ConsumableCapacity); }

    const std::string& name() const { return m_name; }
    std::string named(std::string_view suffix) const { return m_name + '-' + std::string(suffix); }
    std::string freshName(std::string_view stem) { return named(stem) + std::to_string(--m_lastNumber); }
    std::string driver(std::string_view kind) const { return named(kind) + ".example.com"; }
    std::string extendedResource() const { return "example.com/" + m_name; }

private:
    api::Release m_release;
    Venue m_venue;
    std::string m_name;
    QRandomGenerator m_random;
    Themes m_themes;
    int m_lastNumber = 100; ///< Names fall as time goes on, so that sorting by name would show.
};

Value scenarioManifest(std::string_view kind, const std::string& name, Value spec);

/// A scenario that has no pod yet.
Scenario generateCluster(ScenarioDice& dice);
/// Replaces the scenario's pod and its claims.
void generateWorkload(ScenarioDice& dice, Scenario& scenario);

// Their parts.
Value generateNode(ScenarioDice& dice, int index);
Value generateResidentPod(ScenarioDice& dice, const std::string& node);
Value generateDevice(ScenarioDice& dice, const std::string& driver, bool poolHasCounters);
Value generateDeviceTaint(ScenarioDice& dice);
Value generateClaim(ScenarioDice& dice, int mostRequests);
/// Without claims.
Value generatePodSpec(ScenarioDice& dice);

inline Value valueEntry(int amount)
{
    return Value::object({{"value", std::to_string(amount)}});
}

} // namespace claimboard::testing
