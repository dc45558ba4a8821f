#pragma once

#include "cluster/usage/dialects.h"

#include <string>

namespace claimboard::cluster::promql {

// The queries that are put to Prometheus. Each aggregates on the server, and samples a period at a bounded number of
// steps. An operator inside a subquery costs ten times what a selector does, so they have as few as will do.
// Spans are in seconds, and the dialect has only the metrics that the server has.

/// A string literal.
std::string literal(std::string_view text);
/// A literal of a regular expression that matches just these texts.
std::string anyOf(const std::vector<std::string>& texts);

/// For each meter and holder, the use now.
std::string presentUse(const Dialect& dialect);
/// For each meter, the time of its last sample in the period.
std::string lastSeen(const Dialect& dialect, api::Time period, api::Time step);
/// For each meter, the last time in the period at which it was at work.
std::string lastStir(const Dialect& dialect, api::Time period, api::Time step);
/// For each meter, at how many steps of the period it was measured.
std::string stepsMeasured(const Dialect& dialect, api::Time period, api::Time step);
/// The meters whose XID code is one that they did not have an hour ago.
std::string newXid(const Dialect& dialect);

enum class Hours : std::uint8_t { Held, Used };
/// By the labels `holder`, `holder_namespace` and the dialect's size. Pods that share a meter get equal parts, and
/// are counted at the steps of `sharersStep`.
std::string hoursByHolder(const Dialect& dialect, Hours hours, api::Time period, api::Time step, api::Time sharersStep);
/// For each meter whose series name no holder, its mean use over the last `length`.
std::string meanUnlabelledUse(const Dialect& dialect, api::Time length, api::Time step);

/// For these meters, and perhaps a few more.
std::string valuesOf(const Dialect& dialect, const std::vector<Metric>& metrics, const std::vector<Meter>& meters);

} // namespace claimboard::cluster::promql
