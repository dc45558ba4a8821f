#pragma once

#include "cluster/usage/gpuhours.h"

#include <QString>

namespace claimboard::cluster {

/// One table with a row for each namespace, workload and listed device, told apart by its first column.
QString usageAsCsv(const UsageTotals& totals, const std::vector<const DeviceUsage*>& devices);

} // namespace claimboard::cluster
