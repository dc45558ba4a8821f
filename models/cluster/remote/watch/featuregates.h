#pragma once

#include "api/meta/release.h"
#include "cluster/remote/watch/discovery.h"

#include <bitset>

namespace claimboard::cluster {

using GateFindings = std::map<api::Feature, api::Gate>;

/// Works out a server's release and feature gates from whatever evidence there is.
class FeatureGates
{
public:
    /// From the answer to /version, or failing that from the version in which claims are served.
    void identify(const Value& version, const Discovery& discovery);
    /// Gates from the metrics or from dry runs. They override all other evidence.
    void confirm(GateFindings findings) { m_findings = std::move(findings); }
    /// The server drops the fields of a feature that is off, so an object that has them shows it to be on.
    void observe(const api::Object& object);

    const api::Release& defaults() const { return m_defaults; }
    api::Release release() const;

private:
    void note(api::Feature feature, bool isUsed);
    void observeSlice(const api::ResourceSlice& slice);
    void observeClaimSpec(const api::ClaimSpec& spec);

    api::Release m_defaults = api::Release().withDefaultGates();
    GateFindings m_findings;
    std::bitset<32> m_used;
};

/// The gates that /metrics lists. None if the user may not read it.
Task<GateFindings> readGatesFromMetrics(ApiClient& api);
/// The gates that show in what the server drops from claims that it is asked to create as a dry run.
Task<GateFindings> findGatesByDryRun(ApiClient& api, ServedKind claims, Atom ns, api::Release release);

} // namespace claimboard::cluster
