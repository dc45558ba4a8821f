#include "cluster/usage/promql.h"

#include "base/text.h"

#include <QByteArray>

#include <algorithm>
#include <array>
#include <functional>
#include <set>

namespace claimboard::cluster::promql {

namespace {

using LabelNames = std::vector<std::string_view>;
using Wrapper = std::function<std::string(std::string_view metric)>;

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

/// For a Prometheus that has renamed the exporter's labels, and for one that has not.
std::array<std::string, 2> withHolder(std::string_view metric)
{
    const std::string exporter = literal(exporterPodPattern);
    return {concat(metric, R"({exported_pod!="",exported_pod!~)", exporter, "}"),
            concat(metric, R"({exported_pod="",pod!="",pod!~)", exporter, "}")};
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

std::string lastSeen(const Dialect& dialect, api::Time period, api::Time step)
{
    const std::string by = listed({dialect.identity, dialect.size});
    const auto now = [](std::string_view metric) { return concat("timestamp(", metric, ")"); };
    const auto earlier = [&](std::string_view metric) {
        return overPeriod("max_over_time", concat("timestamp(count_over_time(", metric, "[", span(step), "]))"), period,
                          step);
    };
    return concat(firstOf(dialect.use, by, now, Units::AsTheyAre), " or ",
                  firstOf(dialect.use, by, earlier, Units::AsTheyAre));
}

std::string lastStir(const Dialect& dialect, api::Time period, api::Time step)
{
    const std::string by = listed({dialect.identity});
    // Every sample is looked at, since a burst between two steps is work too.
    const auto now = [&](std::string_view metric) {
        const double scale = std::ranges::find(dialect.use, metric, &Metric::name)->scale;
        return concat("timestamp(max_over_time(", metric, "[", span(step), "])>", number(idleUse / scale), ")");
    };
    const auto earlier = [&](std::string_view metric) {
        return overPeriod("max_over_time", now(metric), period, step);
    };
    return concat(firstOf(dialect.use, by, now, Units::AsTheyAre), " or ",
                  firstOf(dialect.use, by, earlier, Units::AsTheyAre));
}

std::string stepsMeasured(const Dialect& dialect, api::Time period, api::Time step)
{
    const auto counted = [&](std::string_view metric) {
        return overPeriod("count_over_time", plain(metric), period, step);
    };
    return firstOf(dialect.use, listed({dialect.identity}), counted, Units::AsTheyAre);
}

std::string newXid(const Dialect& dialect)
{
    const std::string by = listed({dialect.identity});
    const std::string now = firstOf(dialect.xid, by, plain);
    return concat(now, ">0 unless ", now,
                  "==", firstOf(dialect.xid, by, [](std::string_view metric) { return concat(metric, " offset 1h"); }));
}

std::string hoursByHolder(const Dialect& dialect, Hours hours, api::Time period, api::Time step, api::Time sharersStep)
{
    const std::string meter = listed({dialect.identity});
    const std::string by = listed({dialect.identity, dialect.size, holderLabels()});
    std::vector<std::string> parts;
    for (const Metric& metric : dialect.use) {
        for (const std::string& series : withHolder(metric.name)) {
            const std::string whole =
                concat("sum by", by, "(",
                       overPeriod(hours == Hours::Held ? "count_over_time" : "sum_over_time", series, period, step),
                       ")*", number(hours == Hours::Held ? 1 : metric.scale));
            parts.push_back(
                concat(whole, "/on", meter, " group_left ",
                       overPeriod("avg_over_time", concat("count by", meter, "(", series, ")"), period, sharersStep)));
            // The coarser steps may miss a meter.
            if (sharersStep != step)
                parts.push_back(whole);
        }
    }
    std::string sums = join(parts, " or ");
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
    return firstOf(dialect.use, listed({dialect.identity}), [&](std::string_view metric) {
        return overPeriod("avg_over_time", withoutHolder(metric), length, step);
    });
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

} // namespace claimboard::cluster::promql
