#pragma once

#include "cluster/usage/usage.h"

#include <variant>

namespace claimboard::views {

/// A cell of the map, or a node, claim, pod or workload.
using TrendSubject = std::variant<api::DeviceId, api::ObjectRef>;

/// The meters behind the charts of one subject.
struct TrendMeters {
    struct Part {
        double share = 1;
        api::Time since = 0; ///< Before that it was someone else's.

        bool operator==(const Part&) const = default;
    };

    std::map<cluster::Meter, Part> parts;
    std::vector<Atom> nodes;
    std::size_t devices = 0; ///< All that it has, with those that have no meter or are past the limit.

    static TrendMeters of(const cluster::Usage& usage, const TrendSubject& subject);
    cluster::UsageQuery query(const cluster::UsageSource& source, api::Time end, std::chrono::seconds period) const;
    bool operator==(const TrendMeters&) const = default;
};

struct Trend {
    cluster::Curve use;    ///< The mean, by the meters' shares.
    cluster::Curve memory; ///< The sum.

    static Trend of(const TrendMeters& meters, const cluster::UsageAnswer& answer);
};

} // namespace claimboard::views
