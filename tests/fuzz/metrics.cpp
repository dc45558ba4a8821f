#include "targets.h"

#include "base/text.h"
#include "cluster/usage/dialects.h"
#include "cluster/usage/promql.h"

#include <QUrl>

#include <cmath>

namespace claimboard::fuzz {

namespace {

void checkSeries(const Result<std::vector<cluster::Series>>& all)
{
    require(all || !all.error().message.isEmpty(), "a refusal has a cause");
    if (!all)
        return;
    for (const cluster::Series& series : *all) {
        require(!series.points.empty() && cluster::xidOf(series) >= 0, "a series has a value");
        for (const cluster::Point& point : series.points)
            require(point.time >= 0 && std::isfinite(point.value), "a point has a time and a finite value");
    }
    for (const cluster::Dialect& dialect : cluster::dialects()) {
        for (const auto& entry : cluster::readingsOf(dialect, *all)) {
            const double use = entry.second.use.value_or(-1);
            require(use >= 0 && use <= 1 && entry.second.share > 0 && entry.second.share <= 1,
                    "use and share are parts of one GPU");
        }
    }
}

/// A query and an exporter's page quote a label's value alike.
void checkLabelValue(std::string_view value)
{
    const Result<std::vector<cluster::Series>> page =
        cluster::parseExposition(concat("use{pod=", cluster::promql::literal(value), "} 1\n"), {"use"}, 1);
    require(page && page->size() == 1 && page->front()["pod"] == value, "a quoted name stays one value");
}

void checkAddress(std::string_view text)
{
    const Result<cluster::UsageSource> source = cluster::UsageSource::parse(toQString(text));
    if (!source || source->kind != cluster::UsageSource::Kind::Url)
        return;
    const QUrl url(toQString(source->address + "/api/v1/query"));
    require(!url.host().isEmpty() && url.userInfo().isEmpty() && url.path().endsWith(u"/api/v1/query"),
            "an API path can follow the address");
}

} // namespace

/// The input is an exporter's page, a reply of Prometheus, a name in a query, and the address of Prometheus.
void checkMetrics(std::string_view input)
{
    static const std::vector<std::string> known = cluster::knownMetrics();
    checkSeries(cluster::parseExposition(input, known, 1));
    checkSeries(cluster::parseQueryResult(std::string(input)));
    const Result<std::vector<std::string>> names = cluster::parseLabelValues(std::string(input));
    for (const cluster::Dialect& dialect : cluster::dialectsOf(names ? *names : std::vector<std::string>()))
        require(!dialect.use.empty(), "only a dialect with a metric of use is asked in");
    checkLabelValue(input);
    checkAddress(input);
}

} // namespace claimboard::fuzz
