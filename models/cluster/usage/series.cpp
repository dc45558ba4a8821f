#include "cluster/usage/series.h"

#include "base/text.h"
#include "manifest/json/json.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace claimboard::cluster {

namespace {

Error notFromPrometheus()
{
    return {.category = Error::Category::Server,
            .message = QCoreApplication::translate("Series", "The answer is not one of Prometheus.")};
}

Result<Value> dataOfAnswer(const std::string& json)
{
    Result<Value> answer = parseJson(json);
    if (!answer || (*answer)["status"].text() != "success")
        return notFromPrometheus();
    return answer->take("data");
}

std::optional<double> finiteNumber(std::string_view text)
{
    bool isNumber = false;
    const double number = QByteArrayView(text).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string_view takeUntil(std::string_view& text, std::string_view stops)
{
    const std::string_view taken = text.substr(0, text.find_first_of(stops));
    text.remove_prefix(taken.size());
    return taken;
}

void skipAny(std::string_view& text, std::string_view characters)
{
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

/// From the opening brace past the closing one. False if that never comes.
bool takeLabels(std::string_view& line, Series& series)
{
    for (skipAny(line, "{, "); !line.empty() && !line.starts_with('}'); skipAny(line, ", ")) {
        std::string& value = series.labels[std::string(takeUntil(line, "= "))];
        skipAny(line, "= ");
        if (!line.starts_with('"'))
            return false;
        line.remove_prefix(1);
        for (value += takeUntil(line, "\"\\"); line.size() > 1 && line.front() == '\\';
             value += takeUntil(line, "\"\\")) {
            value += line[1] == 'n' ? '\n' : line[1];
            line.remove_prefix(2);
        }
        if (!line.starts_with('"'))
            return false;
        line.remove_prefix(1);
    }
    if (line.empty())
        return false;
    line.remove_prefix(1);
    return true;
}

} // namespace

const std::string& Series::operator[](std::string_view label) const
{
    static const std::string absent;
    const auto found = labels.find(label);
    return found != labels.end() ? found->second : absent;
}

Result<std::vector<Series>> parseQueryResult(const std::string& json)
{
    const Result<Value> data = dataOfAnswer(json);
    if (!data)
        return data.error();
    if (!(*data)["result"].isArray())
        return notFromPrometheus();
    std::vector<Series> all;
    for (const Value& entry : (*data)["result"].items()) {
        Series series;
        for (const auto& [label, value] : entry["metric"].members())
            series.labels.emplace(label, value.text());
        for (const Value& sample : entry.contains("values") ? entry["values"].items() : Value::Array{entry["value"]}) {
            const double time = sample.at(0).toDouble(-1);
            constexpr double latestTime = 1e11;
            if (const std::optional<double> value = finiteNumber(sample.at(1).text());
                value && time >= 0 && time < latestTime)
                series.points.push_back({std::llround(time), *value});
        }
        if (!series.points.empty())
            all.push_back(std::move(series));
    }
    return all;
}

Result<std::vector<std::string>> parseLabelValues(const std::string& json)
{
    const Result<Value> data = dataOfAnswer(json);
    if (!data)
        return data.error();
    std::vector<std::string> values;
    for (const Value& value : data->items())
        values.push_back(value.string());
    return values;
}

Result<std::vector<Series>> parseExposition(std::string_view text, const std::vector<std::string>& wanted,
                                            api::Time now)
{
    std::vector<Series> all;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = takeUntil(text, "\n");
        text.remove_prefix(std::min<std::size_t>(text.size(), 1));
        skipAny(line, " \t");
        const std::string_view name = takeUntil(line, "{ \t");
        if (std::ranges::find(wanted, name) == wanted.end())
            continue;
        Series series;
        const bool hasLabels = !line.starts_with('{') || takeLabels(line, series);
        skipAny(line, " \t");
        const std::string_view sample = takeUntil(line, " \t\r");
        if (!hasLabels || sample.empty())
            return Error::badInput(
                QCoreApplication::translate("Series", "Line %1 of the metrics cannot be read.").arg(number));
        if (const std::optional<double> value = finiteNumber(sample)) {
            series.labels["__name__"] = name;
            series.points = {{now, *value}};
            all.push_back(std::move(series));
        }
    }
    return all;
}

} // namespace claimboard::cluster
