#pragma once

#include "api/snapshot.h"
#include "cluster/usage/series.h"

#include <span>

namespace claimboard::cluster {

struct Metric {
    std::string_view name;
    double scale = 1; ///< To a share of 1, or to bytes.
};

/// How one vendor's exporter names things. Of several metrics for one thing, the first that a meter has counts.
struct Dialect {
    Vendor vendor;
    std::vector<std::string_view> identity;    ///< The labels that tell its meters apart.
    std::vector<std::string_view> description; ///< Those that say more of a meter, but not who has it.
    std::vector<std::string_view> size;        ///< Those of them that say how much of a GPU it is.
    std::vector<Metric> use;
    std::vector<Metric> memory;
    std::vector<Metric> xid;

    Meter meterOf(const Series& series) const;
    /// All that the labels say, and none of the values.
    Reading describe(const Series& series) const;
};

std::span<const Dialect> dialects();
std::vector<std::string> knownMetrics();
/// Those whose use is among these metrics, with only the metrics that are.
std::vector<Dialect> dialectsOf(const std::vector<std::string>& metrics);

/// Matches the names of the exporters' own pods. Prometheus labels a series with that, and then renames the holder's.
inline constexpr std::string_view exporterPodPattern = ".*(dcgm-exporter|metrics-exporter|xpumd).*";

/// The pod that holds what a series measures. Its name is empty for none.
api::ObjectKey holderOf(const Series& series);
/// The code in a series of XID errors.
int xidOf(const Series& series);
/// How much of a GPU a series measures.
double shareOf(const Series& series);
/// The same for a MIG profile such as 3g.40gb. 1 for anything else.
double shareOfProfile(std::string_view profile, std::string_view model);

/// One reading for each meter, from series of its use that a shared GPU repeats for each pod.
std::map<Meter, Reading> readingsOf(const Dialect& dialect, const std::vector<Series>& use);

} // namespace claimboard::cluster
