#pragma once

#include "cluster/remote/http/apiclient.h"
#include "cluster/usage/readings.h"
#include "cluster/usage/sources.h"

namespace claimboard::cluster {

/// Fetches from a Prometheus or an exporter. The cluster's credentials go to the API server alone, which does not pass
/// them on; a URL is asked without any, over a connection of its own. It must outlive its tasks.
class MetricsClient
{
    Q_DECLARE_TR_FUNCTIONS(MetricsClient)

public:
    explicit MetricsClient(ApiClient& api);

    ApiClient& api() { return m_api; }
    /// `path` has its query.
    Task<Result<std::string>> get(UsageSource source, std::string path);
    Task<Result<std::string>> scrape(Exporter exporter);

private:
    Task<Result<std::string>> send(std::optional<Endpoint> direct, HttpRequest request, QString name);
    static Error failureOf(const Answer& answer, const QString& name);

    ApiClient& m_api;
    Transport m_direct;
};

} // namespace claimboard::cluster
