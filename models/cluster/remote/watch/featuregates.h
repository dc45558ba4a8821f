#pragma once

#include "api/featuregates.h"
#include "cluster/remote/watch/discovery.h"

namespace claimboard::cluster {

using GateFindings = api::GateSettings;

/// Works out a server's release and feature gates from whatever evidence there is.
class FeatureGates
{
public:
    /// From the answer to /version, or failing that from the version in which claims are served.
    void identify(const Value& version, const Discovery& discovery);
    /// Gates from the metrics or from dry runs. They override all other evidence.
    void confirm(GateFindings findings) { m_findings = std::move(findings); }
    void observe(const api::Object& object) { m_evidence.observe(object); }

    const api::Release& defaults() const { return m_defaults; }
    api::Release release() const;

private:
    api::Release m_defaults = api::Release().withDefaultGates();
    GateFindings m_findings;
    api::FeatureEvidence m_evidence;
};

/// The gates that /metrics lists. None if the user may not read it.
Task<GateFindings> readGatesFromMetrics(ApiClient& api);
/// The gates that show in what the server drops from claims that it is asked to create as a dry run.
Task<GateFindings> findGatesByDryRun(ApiClient& api, ServedKind claims, Atom ns, api::Release release);

} // namespace claimboard::cluster
