#pragma once

#include "api/resource/claim.h"
#include "base/result.h"

#include <QStringList>

#include <chrono>
#include <map>
#include <optional>
#include <vector>

namespace claimboard::cluster {

/// Up to this share of its time at work, a GPU counts as idle.
inline constexpr double idleUse = 0.01;
/// A reading that is older says nothing about the present.
inline constexpr api::Time freshFor = 300;

/// Into so many parts a period is cut for the meters whose series name no pod.
inline constexpr api::Time partsOfPeriod = 12;

inline constexpr api::Time stepsOfTrend = 144;

/// Tells one vendor's exporter from another's. A position among dialects().
enum class Vendor : std::uint8_t { Nvidia, Amd, Intel };

/// What one series measures, a GPU or a partition of one, by the values of its dialect's identifying labels.
struct Meter {
    Vendor vendor = Vendor::Nvidia;
    std::vector<std::string> identity;

    auto operator<=>(const Meter&) const = default;
};

/// The present of one meter. What its exporter does not say is empty.
struct Reading {
    Meter meter;
    std::string host;        ///< A node's name, or that of the exporter's pod.
    api::ObjectKey exporter; ///< Its pod.
    /// Of a pod that is read directly. Anyone may label a pod as an exporter, so it counts for its own node alone.
    Atom onlyNode;
    std::string index; ///< Its number on the node.
    std::string model;
    std::string uuid; ///< Of a partition, its parent's.
    std::string partitionUuid;
    std::string profile; ///< Of a MIG instance: 1g.10gb
    std::string pciAddress;
    api::DeviceId device;
    std::vector<api::ObjectKey> pods;
    double share = 1; ///< Of a whole GPU.

    std::optional<double> use; ///< From 0 to 1. Unset where the series has ended.
    api::Time seenAt = 0;
    api::Time quietSince = 0; ///< Since then it has been measured, and never found at work.
    int xid = 0;              ///< The code of its last XID error.
    bool isXidNew = false;
};

struct Point {
    api::Time time = 0;
    double value = 0;
};

using Curve = std::vector<Point>;

/// What the pods of one name have held and used in a period, in hours of a whole GPU.
struct Tenure {
    api::ObjectKey pods; ///< Without the endings that controllers generate.
    double heldHours = 0;
    double usedHours = 0;
};

/// Where usage comes from.
struct UsageSource {
    enum class Kind : std::uint8_t { None, Url, Service, Exporters, Demo };

    Kind kind = Kind::None;
    std::string address; ///< A URL, or NAMESPACE/[https:]SERVICE:PORT
    /// The metrics that it has, of those that are known. Empty until it has been asked.
    std::vector<std::string> metrics;

    bool hasHistory() const { return kind != Kind::None && kind != Kind::Exporters; }
    /// Empty text gives Kind::None, for a source that is still to be found.
    static Result<UsageSource> parse(const QString& text);
};

struct UsageQuery {
    enum class Topic : std::uint8_t { Present, Period, Trend };

    Topic topic = Topic::Present;
    UsageSource source; ///< The cluster's option, or that of an earlier answer, which saves a search.
    api::Time end = 0;
    std::chrono::seconds period = std::chrono::hours(24);
    std::int64_t devices = 0; ///< About how many there are, which bounds how finely a period is sampled.
    /// For a period: also the use of the meters whose series name no pod.
    bool includesUnlabelled = false;
    std::vector<Meter> meters; ///< For a trend.
    std::vector<Atom> nodes;   ///< Those that the meters are on.
};

/// Of the members after `warnings`, only those of its topic are filled.
struct UsageAnswer {
    UsageSource source;
    QStringList warnings;
    std::vector<Reading> readings;
    std::vector<Tenure> tenures;
    std::map<Meter, Curve> use;    ///< Of a trend. Of a period, the means of its parts, at their ends.
    std::map<Meter, Curve> memory; ///< In bytes.
};

} // namespace claimboard::cluster
