#include "cluster/remote/metrics/prometheus.h"

#include "base/text.h"
#include "cluster/remote/http/apipath.h"
#include "cluster/usage/promql.h"

#include <algorithm>
#include <cmath>

namespace claimboard::cluster {

namespace {

struct PrometheusText {
    Q_DECLARE_TR_FUNCTIONS(Prometheus)
};

/// How far back a device is looked at for its last work.
constexpr api::Time lookBack = std::chrono::seconds(std::chrono::hours(24)).count();

/// The points that a server gets through in about a second: when it only selects them, and when it computes with each.
constexpr std::int64_t pointsSelected = 2'000'000;
constexpr std::int64_t pointsComputed = 500'000;

api::Time samplingStep(api::Time period, std::int64_t meters, std::int64_t points)
{
    const std::int64_t steps =
        std::clamp<std::int64_t>(points / std::max<std::int64_t>(meters, 1), partsOfPeriod, 1440);
    return std::max<api::Time>(period / steps, 1);
}

Error fromSource(Error error, const UsageSource& source)
{
    error.message = PrometheusText::tr("%1 gave no metrics: %2").arg(toQString(source.address), error.message);
    error.nextStep = PrometheusText::tr("Check its address.");
    return error;
}

api::Time timeIn(const Series& series, api::Time latest)
{
    return std::llround(std::clamp(series.value(), 0.0, static_cast<double>(latest)));
}

/// The queries behind one answer. After one has failed, the others give nothing.
class PrometheusInquiry
{
public:
    PrometheusInquiry(MetricsClient& client, const UsageQuery& query)
        : m_client(client)
        , m_query(query)
        , m_answer{query.source}
    {
    }

    Result<UsageAnswer> takeAnswer() { return m_error ? Result<UsageAnswer>(*m_error) : std::move(m_answer); }

    Task<> readPresent(const Dialect& dialect)
    {

        const std::vector<Series> use = co_await instant(promql::presentUse(dialect));
        std::map<Meter, Reading> readings = readingsOf(dialect, use);
        const api::Time step = std::max(samplingStep(lookBack, std::ssize(use), pointsComputed), freshFor);
        const std::vector<Series> seen = co_await instant(promql::lastSeen(dialect, lookBack, step));
        for (const Series& series : seen) {
            Reading& reading = readings.try_emplace(dialect.meterOf(series), dialect.describe(series)).first->second;
            reading.seenAt = timeIn(series, m_query.end);
        }
        const std::vector<Series> spans = co_await instant(promql::stepsMeasured(dialect, lookBack, step));
        for (const Series& series : spans) {
            if (const auto found = readings.find(dialect.meterOf(series)); found != readings.end())
                found->second.quietSince =
                    m_query.end - std::clamp<api::Time>((timeIn(series, lookBack) - 1) * step, 0, lookBack);
        }
        const std::vector<Series> stirs = co_await instant(promql::lastStir(dialect, lookBack, step));
        for (const Series& series : stirs) {
            if (const auto found = readings.find(dialect.meterOf(series)); found != readings.end())
                found->second.quietSince = std::max(found->second.quietSince, timeIn(series, m_query.end));
        }
        std::vector<Series> errors;
        if (!dialect.xid.empty())
            errors = co_await instant(promql::newXid(dialect));
        for (const Series& series : errors) {
            if (const auto found = readings.find(dialect.meterOf(series)); found != readings.end()) {
                found->second.xid = xidOf(series);
                found->second.isXidNew = true;
            }
        }
        for (auto& entry : readings)
            m_answer.readings.push_back(std::move(entry.second));
    }

    Task<> readPeriod(const Dialect& dialect)
    {
        const api::Time period = m_query.period.count();
        const api::Time step = samplingStep(period, m_query.devices, pointsSelected);
        const api::Time coarse = samplingStep(period, m_query.devices, pointsComputed);
        const std::vector<Series> held =
            co_await instant(promql::hoursByHolder(dialect, promql::Hours::Held, period, step, coarse));
        const std::vector<Series> used =
            co_await instant(promql::hoursByHolder(dialect, promql::Hours::Used, period, step, coarse));
        const auto podsOf = [](const Series& series) {
            return api::ObjectKey{Atom(series["holder_namespace"]), series["holder"]};
        };
        for (const Series& series : held)
            m_answer.tenures.push_back({podsOf(series), series.value() * shareOf(series), 0});
        for (const Series& series : used)
            m_answer.tenures.push_back({podsOf(series), 0, series.value() * shareOf(series)});
        if (!m_query.includesUnlabelled)
            co_return;
        const api::Time part = std::max<api::Time>(period / partsOfPeriod, 1);
        const std::vector<Series> means =
            co_await range(promql::meanUnlabelledUse(dialect, part, step), period - part, part);
        for (const Series& series : means)
            m_answer.use[dialect.meterOf(series)] = series.points;
    }

    Task<> readTrend(const Dialect& dialect)
    {
        if (std::ranges::count(m_query.meters, dialect.vendor, &Meter::vendor) == 0)
            co_return;
        co_await readCurves(dialect, dialect.use, m_answer.use);
        if (!dialect.memory.empty())
            co_await readCurves(dialect, dialect.memory, m_answer.memory);
    }

private:
    Task<> readCurves(const Dialect& dialect, const std::vector<Metric>& metrics, std::map<Meter, Curve>& curves)
    {
        const api::Time period = m_query.period.count();
        const std::vector<Series> all = co_await range(promql::valuesOf(dialect, metrics, m_query.meters), period,
                                                       std::max<api::Time>(period / stepsOfTrend, 1));
        for (const Series& series : all)
            curves[dialect.meterOf(series)] = series.points;
    }

    Task<std::vector<Series>> instant(const std::string& expression)
    {
        return fetch(withQuery(withQuery("/api/v1/query", "query", expression), "time", std::to_string(m_query.end)));
    }

    Task<std::vector<Series>> range(const std::string& expression, api::Time length, api::Time step)
    {
        std::string path = withQuery("/api/v1/query_range", "query", expression);
        path = withQuery(path, "start", std::to_string(m_query.end - length));
        path = withQuery(path, "end", std::to_string(m_query.end));
        return fetch(withQuery(path, "step", std::to_string(step)));
    }

    Task<std::vector<Series>> fetch(std::string path)
    {
        if (m_error)
            co_return std::vector<Series>();
        Result<std::string> body = co_await m_client.get(m_query.source, path);
        if (!body) {
            m_error = body.error();
            co_return std::vector<Series>();
        }
        const Task<Result<std::vector<Series>>> parsing = inBackground(parseQueryResult, std::move(*body));
        Result<std::vector<Series>> all = co_await parsing;
        if (!all)
            m_error = fromSource(all.error(), m_query.source);
        co_return all ? std::move(*all) : std::vector<Series>();
    }

    MetricsClient& m_client;
    const UsageQuery& m_query;
    UsageAnswer m_answer;
    std::optional<Error> m_error;
};

} // namespace

Task<Result<UsageSource>> surveyPrometheus(MetricsClient& client, UsageSource source, UsageQuery query)
{
    const std::vector<std::string> known = knownMetrics();
    std::string path =
        withQuery("/api/v1/label/__name__/values", "match[]", concat("{__name__=~", promql::anyOf(known), "}"));
    path = withQuery(path, "start", std::to_string(query.end - std::max(query.period.count(), lookBack)));
    const Result<std::string> body = co_await client.get(source, path);
    Result<std::vector<std::string>> names = body ? parseLabelValues(*body) : body.error();
    if (!names)
        co_return body ? fromSource(names.error(), source) : names.error();
    std::erase_if(*names, [&](const std::string& name) { return std::ranges::count(known, name) == 0; });
    source.metrics = std::move(*names);
    if (dialectsOf(source.metrics).empty())
        co_return Error{.category = Error::Category::NotFound,
                        .message =
                            PrometheusText::tr("%1 has no metrics of a GPU exporter.").arg(toQString(source.address)),
                        .nextStep = PrometheusText::tr("Have it scrape the exporter of NVIDIA, AMD or Intel.")};
    co_return source;
}

Task<Result<UsageAnswer>> askPrometheus(MetricsClient& client, UsageQuery query)
{
    PrometheusInquiry inquiry(client, query);
    const std::vector<Dialect> spoken = dialectsOf(query.source.metrics);
    for (const Dialect& dialect : spoken) {
        if (query.topic == UsageQuery::Topic::Present)
            co_await inquiry.readPresent(dialect);
        else if (query.topic == UsageQuery::Topic::Period)
            co_await inquiry.readPeriod(dialect);
        else
            co_await inquiry.readTrend(dialect);
    }
    co_return inquiry.takeAnswer();
}

} // namespace claimboard::cluster
