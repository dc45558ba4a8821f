#pragma once

#include "cluster/usage/readings.h"

#include <functional>
#include <map>
#include <string_view>

namespace claimboard::cluster {

/// A time series, as Prometheus and the exporters give it. Its metric is the label __name__.
struct Series {
    std::map<std::string, std::string, std::less<>> labels;
    Curve points; ///< Never empty, and all finite.

    /// Empty for one that it lacks.
    const std::string& operator[](std::string_view label) const;
    double value() const { return points.back().value; }
};

/// The answer to an instant or a range query.
Result<std::vector<Series>> parseQueryResult(const std::string& json);
/// The answer to a request for a label's values.
Result<std::vector<std::string>> parseLabelValues(const std::string& json);
/// The samples of the wanted metrics on an exporter's page, taken to be of `now`.
Result<std::vector<Series>> parseExposition(std::string_view text, const std::vector<std::string>& wanted,
                                            api::Time now);

} // namespace claimboard::cluster
