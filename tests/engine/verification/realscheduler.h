#pragma once

#include "api/meta/release.h"
#include "engine/verification/scenario.h"
#include "support/controlplane.h"

namespace claimboard::testing {

/// What a real scheduler did with a scenario's pod.
struct SchedulerDecision {
    std::string answer; ///< As describeAnswer() words it.
    std::string node;   ///< Where it fits.
    std::string message;
    std::vector<Value> objects; ///< The bound pod and its new claims.
};

/// A control plane with a release's gates, on which many scenarios live side by side.
class RealScheduler
{
public:
    explicit RealScheduler(const api::Release& release);

    Result<> start();
    /// Each in the version that the server has, and with its status.
    Result<> create(const std::vector<Value>& objects);
    /// Submits each scenario's claims and pod, whose clusters have been created. Pods that find no node are deleted.
    Result<std::vector<SchedulerDecision>> decide(const std::vector<const Scenario*>& scenarios);

private:
    Result<> awaitCaches();
    Result<std::vector<SchedulerDecision>> schedule(const std::vector<const Scenario*>& scenarios);
    /// Without an answer while the scheduler has not decided.
    Result<SchedulerDecision> poll(const Scenario& scenario);
    Result<std::vector<Value>> newClaimsOf(const Scenario& scenario, const Value& pod);
    Result<> meetBindingConditions(const Value& claim);
    std::string claimPath(std::string_view name) const;

    api::Release m_release;
    ControlPlane m_plane;
    int m_markers = 0;
};

} // namespace claimboard::testing
