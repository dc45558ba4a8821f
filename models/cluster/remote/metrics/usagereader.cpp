#include "cluster/remote/metrics/usagereader.h"

#include "base/text.h"
#include "cluster/remote/http/apipath.h"
#include "cluster/remote/metrics/exporters.h"
#include "cluster/remote/metrics/prometheus.h"

namespace claimboard::cluster {

namespace {

Error noSourceOfUsage()
{
    return {.category = Error::Category::NotServed,
            .message = QCoreApplication::translate("UsageReader",
                                                   "Neither a Prometheus nor a GPU exporter was found in the cluster."),
            .nextStep =
                QCoreApplication::translate("UsageReader", "If a Prometheus has its GPU metrics, give its address.")};
}

/// The first that has GPU metrics. Otherwise the error is that of the likeliest.
Task<Result<UsageSource>> findPrometheus(MetricsClient& client, api::SnapshotPtr snapshot, UsageQuery query)
{
    std::optional<Error> firstError;
    const std::vector<api::ObjectKey> candidates = prometheusServicesIn(*snapshot);
    for (const api::ObjectKey& key : candidates) {
        const Result<std::string> path = objectPath({.apiVersion = "v1", .plural = "services"}, key.ns, key.name);
        if (!path)
            continue;
        const Result<Value> service = co_await client.api().get(*path);
        Result<UsageSource> source =
            service ? UsageSource::parse(toQString(addressOfService(*service))) : service.error();
        if (source && source->kind == UsageSource::Kind::None)
            continue;
        if (source)
            source = co_await surveyPrometheus(client, *source, query);
        if (source)
            co_return source;
        firstError = firstError.value_or(source.error());
    }
    co_return firstError.value_or(noSourceOfUsage());
}

} // namespace

Task<Result<UsageAnswer>> readUsageThrough(ApiClient& api, api::SnapshotPtr snapshot, UsageQuery query)
{
    MetricsClient client(api);
    const bool isToBeFound = query.source.kind == UsageSource::Kind::None;
    std::optional<Error> withoutPrometheus;
    if (query.source.kind != UsageSource::Kind::Exporters) {
        Result<UsageSource> source = query.source;
        if (isToBeFound)
            source = co_await findPrometheus(client, snapshot, query);
        else if (query.source.metrics.empty())
            source = co_await surveyPrometheus(client, query.source, query);
        if (source) {
            query.source = *source;
            co_return co_await askPrometheus(client, query);
        }
        if (!isToBeFound)
            co_return source.error();
        withoutPrometheus = source.error();
    }

    const std::vector<Exporter> exporters = exportersIn(*snapshot);
    if (exporters.empty())
        co_return withoutPrometheus.value_or(noSourceOfUsage());
    Result<UsageAnswer> answer = co_await askExporters(client, exporters, query);
    if (answer && withoutPrometheus && withoutPrometheus->category != Error::Category::NotServed)
        answer->warnings.append(withoutPrometheus->message + u' ' + withoutPrometheus->nextStep);
    co_return answer;
}

} // namespace claimboard::cluster
