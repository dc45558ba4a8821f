#include "cluster/remote/metrics/exporters.h"

#include "base/text.h"
#include "cluster/usage/dialects.h"

#include <algorithm>
#include <deque>

namespace claimboard::cluster {

namespace {

struct ExporterText {
    Q_DECLARE_TR_FUNCTIONS(Exporters)
};

Task<Result<std::vector<Series>>> readExporter(MetricsClient& client, Exporter exporter, api::Time now)
{
    Result<std::string> text = co_await client.scrape(exporter);
    if (!text)
        co_return text.error();
    const Task<Result<std::vector<Series>>> parsing =
        inBackground(parseExposition, std::move(*text), knownMetrics(), now);
    Result<std::vector<Series>> page = co_await parsing;
    if (!page)
        co_return Error::badInput(
            ExporterText::tr("%1 gave no metrics: %2").arg(toQString(exporter.pod.toString()), page.error().message));
    // Prometheus would add this label, without which Intel's GPUs on two nodes look alike.
    for (Series& series : *page)
        series.labels["instance"] = exporter.pod.toString();
    co_return page;
}

/// For each meter, the series of the first of the metrics that it has, in the usual units.
std::vector<Series> seriesOfFirst(const Dialect& dialect, const std::vector<Metric>& metrics,
                                  const std::vector<Series>& page)
{
    std::vector<Series> chosen;
    std::map<Meter, const Metric*> metricOfMeter;
    for (const Metric& metric : metrics) {
        for (const Series& series : page) {
            if (series["__name__"] == metric.name &&
                metricOfMeter.try_emplace(dialect.meterOf(series), &metric).first->second == &metric)
                chosen.emplace_back(series).points.back().value *= metric.scale;
        }
    }
    return chosen;
}

void addPage(UsageAnswer& answer, const Dialect& dialect, const std::vector<Series>& page, const Exporter& exporter)
{
    std::map<Meter, Reading> readings = readingsOf(dialect, seriesOfFirst(dialect, dialect.use, page));
    for (const Series& series : seriesOfFirst(dialect, dialect.xid, page)) {
        if (const auto found = readings.find(dialect.meterOf(series)); found != readings.end())
            found->second.xid = std::max(found->second.xid, xidOf(series));
    }
    for (const Series& series : seriesOfFirst(dialect, dialect.memory, page))
        answer.memory[dialect.meterOf(series)] = series.points;
    for (auto& [meter, reading] : readings) {
        reading.exporter = exporter.pod;
        reading.onlyNode = exporter.node;
        answer.use[meter] = {{reading.seenAt, reading.use.value_or(0)}};
        answer.readings.push_back(std::move(reading));
    }
}

} // namespace

Task<Result<UsageAnswer>> askExporters(MetricsClient& client, std::vector<Exporter> exporters, UsageQuery query)
{
    constexpr std::size_t mostExporters = 500;
    constexpr std::size_t mostAtOnce = 16;
    UsageAnswer answer{{UsageSource::Kind::Exporters}};
    if (query.topic == UsageQuery::Topic::Period)
        co_return answer;
    if (query.topic == UsageQuery::Topic::Trend)
        std::erase_if(exporters,
                      [&](const Exporter& exporter) { return std::ranges::count(query.nodes, exporter.node) == 0; });
    if (exporters.size() > mostExporters)
        co_return Error{.message = ExporterText::tr("There are %1 exporters, and at most %2 are read one by one.")
                                       .arg(exporters.size())
                                       .arg(mostExporters),
                        .nextStep = ExporterText::tr("Name the cluster's Prometheus.")};

    std::deque<Task<Result<std::vector<Series>>>> running;
    std::vector<Error> failures;
    for (std::size_t done = 0; done < exporters.size(); ++done) {
        while (running.size() < mostAtOnce && done + running.size() < exporters.size())
            running.push_back(readExporter(client, exporters[done + running.size()], query.end));
        const Result<std::vector<Series>> page = co_await running.front();
        running.pop_front();
        if (page) {
            for (const Dialect& dialect : dialects())
                addPage(answer, dialect, *page, exporters[done]);
            continue;
        }
        failures.push_back(page.error());
        // The first ones stand for the rest, which would each take as long to fail.
        if (failures.size() == done + 1 && failures.size() == std::min(exporters.size(), mostAtOnce))
            co_return failures.front();
    }
    if (!failures.empty())
        answer.warnings.append(ExporterText::tr("%n exporter(s) failed. %1", nullptr, static_cast<int>(failures.size()))
                                   .arg(failures.front().message));
    co_return answer;
}

} // namespace claimboard::cluster
