#include "cluster/usage/promql.h"

#include "base/text.h"

#include <QByteArray>

#include <algorithm>
#include <functional>
#include <set>

namespace claimboard::cluster {

namespace promql {

namespace {

using LabelNames = std::vector<std::string_view>;
using Wrapper = std::function<std::string(std::string_view metric)>;

constexpr api::Time stepsOfIdleness = 288;

std::string span(api::Time seconds)
{
    return std::to_string(seconds) + "s";
}

std::string number(double value)
{
    constexpr int digits = 12;
    return QByteArray::number(value, 'g', digits).toStdString();
}

std::string listed(std::initializer_list<LabelNames> groups)
{
    std::set<std::string_view> names;
    for (const LabelNames& group : groups)
        names.insert(group.begin(), group.end());
    return concat("(", join(names, ","), ")");
}

const LabelNames& holderLabels()
{
    static const LabelNames labels{"namespace", "pod", "exported_namespace", "exported_pod"};
    return labels;
}

std::string plain(std::string_view metric)
{
    return std::string(metric);
}

enum class Units : std::uint8_t { Scaled, AsTheyAre };

/// For each group of series, the highest value of the first metric that it has.
std::string firstOf(const std::vector<Metric>& metrics, const std::string& by, const Wrapper& wrap,
                    Units units = Units::Scaled)
{
    std::vector<std::string> terms;
    for (const Metric& metric : metrics) {
        const bool isScaled = units == Units::Scaled && metric.scale != 1;
        terms.push_back(concat("max by", by, "(", wrap(metric.name), ")", isScaled ? "*" + number(metric.scale) : ""));
    }
    return concat("(", join(terms, " or "), ")");
}

std::string withHolder(std::string_view metric)
{
    const std::string exporter = literal(exporterPodPattern);
    return concat(metric, R"({exported_pod!="",exported_pod!~)", exporter, "} or ", metric,
                  R"({exported_pod="",pod!="",pod!~)", exporter, "}");
}

std::string withoutHolder(std::string_view metric)
{
    const std::string nobody = literal(concat("|", exporterPodPattern));
    return concat(metric, "{exported_pod=~", nobody, ",pod=~", nobody, "}");
}

std::string replaced(const std::string& vector, std::string_view target, std::string_view source,
                     std::string_view pattern)
{
    return concat("label_replace(", vector, ",", literal(target), R"(,"$1",)", literal(source), ",", literal(pattern),
                  ")");
}

std::string overPeriod(std::string_view function, const std::string& vector, api::Time period, api::Time step)
{
    return concat(function, "((", vector, ")[", span(period), ":", span(step), "])");
}

api::Time stepOfIdleness(api::Time period)
{
    return std::max(period / stepsOfIdleness, freshFor);
}

} // namespace

std::string literal(std::string_view text)
{
    std::string quoted = "\"";
    for (const char character : text) {
        if (character == '"' || character == '\\' || character == '\n')
            quoted += '\\';
        quoted += character == '\n' ? 'n' : character;
    }
    return quoted + '"';
}

std::string anyOf(const std::vector<std::string>& texts)
{
    std::set<std::string> alternatives;
    for (const std::string& text : texts) {
        std::string escaped;
        for (const char character : text) {
            if (std::string_view(R"(\.+*?()|[]{}^$)").find(character) != std::string_view::npos)
                escaped += '\\';
            escaped += character;
        }
        alternatives.insert(std::move(escaped));
    }
    return literal(join(alternatives, "|"));
}

std::string presentUse(const Dialect& dialect)
{
    return firstOf(dialect.use, listed({dialect.identity, dialect.description, dialect.size, holderLabels()}), plain);
}

std::string lastSeen(const Dialect& dialect, api::Time period)
{
    const std::string now = firstOf(
        dialect.use, listed({dialect.identity, dialect.size}),
        [](std::string_view metric) { return concat("timestamp(", metric, ")"); }, Units::AsTheyAre);
    return concat(now, " or ", overPeriod("max_over_time", now, period, stepOfIdleness(period)));
}

std::string lastStir(const Dialect& dialect, api::Time period)
{
    const std::string by = listed({dialect.identity});
    const std::string step = span(stepOfIdleness(period));
    // Every sample is looked at, since a burst between two steps is work too.
    const std::string peak = firstOf(
        dialect.use, by, [&](std::string_view metric) { return concat("max_over_time(", metric, "[", step, "])"); });
    const std::string earlier =
        firstOf(dialect.use, by, [&](std::string_view metric) { return concat(metric, " offset ", step); });
    const std::string stirs = concat("((", peak, ">", number(idleUse), " or (", firstOf(dialect.use, by, plain),
                                     " unless ", earlier, "))*0+time())");
    return concat(stirs, " or ", overPeriod("max_over_time", stirs, period, stepOfIdleness(period)));
}

std::string newXid(const Dialect& dialect)
{
    const std::string by = listed({dialect.identity});
    const std::string now = firstOf(dialect.xid, by, plain);
    return concat(now, ">0 unless ", now,
                  "==", firstOf(dialect.xid, by, [](std::string_view metric) { return concat(metric, " offset 1h"); }));
}

std::string hoursByHolder(const Dialect& dialect, Hours hours, api::Time period, api::Time step)
{
    const std::string meter = listed({dialect.identity});
    const std::string use = firstOf(dialect.use, listed({dialect.identity, dialect.size, holderLabels()}), withHolder);
    const std::string part =
        concat("(", use, hours == Hours::Held ? "*0+1" : "", ")/on", meter, " group_left count by", meter, use);
    std::string sums = overPeriod("sum_over_time", part, period, step);
    // A week has far more pods than workloads, so the generated endings of their names are dropped on the server.
    for (const std::string_view prefix : {"", "exported_"}) {
        sums = replaced(sums, "holder_namespace", concat(prefix, "namespace"), "(.+)");
        sums = replaced(sums, "holder", concat(prefix, "pod"),
                        "(.+?)(-[a-z0-9]{8,10}-[a-z0-9]{5}|-[bcdfghjklmnpqrstvwxz2456789]{5})?");
    }
    constexpr double secondsPerHour = 3600;
    return concat("sum by", listed({{"holder", "holder_namespace"}, dialect.size}), "(", sums, ")*",
                  number(static_cast<double>(step) / secondsPerHour));
}

std::string meanUnlabelledUse(const Dialect& dialect, api::Time length, api::Time step)
{
    return overPeriod("avg_over_time", firstOf(dialect.use, listed({dialect.identity}), withoutHolder), length, step);
}

std::string valuesOf(const Dialect& dialect, const std::vector<Metric>& metrics, const std::vector<Meter>& meters)
{
    std::vector<std::string> matchers;
    for (std::size_t position = 0; position < dialect.identity.size(); ++position) {
        std::vector<std::string> values;
        for (const Meter& meter : meters) {
            if (meter.vendor == dialect.vendor)
                values.push_back(meter.identity.at(position));
        }
        matchers.push_back(concat(dialect.identity[position], "=~", anyOf(values)));
    }
    return firstOf(metrics, listed({dialect.identity}),
                   [&](std::string_view metric) { return concat(metric, "{", join(matchers, ","), "}"); });
}

} // namespace promql

} // namespace claimboard::cluster
