#pragma once

#include "cluster/usage/gpuhours.h"
#include "views/details/cardcontent.h"
#include "views/overview/attention.h"

namespace claimboard::views {

CardContent namespaceHours(const cluster::UsageTotals& totals);
CardContent workloadHours(const cluster::UsageTotals& totals, const api::Snapshot& snapshot);
CardContent idleDevices(const cluster::Usage& usage);

/// New XID errors, and the owners of devices that have long been idle.
std::vector<Concern> usageConcerns(const cluster::Usage& usage);
/// Adds its use, or how old its last data is, to the facts of a cell of the map.
void addUsageFacts(CardContent& card, const cluster::Usage& usage, const api::DeviceId& unit);

} // namespace claimboard::views
