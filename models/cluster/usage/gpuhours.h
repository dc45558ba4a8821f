#pragma once

#include "cluster/usage/usage.h"

namespace claimboard::cluster {

/// In hours of a whole GPU.
struct GpuHours {
    api::ObjectRef holder; ///< For a namespace, only that is set. The kind is empty for a workload that has gone.
    double held = 0;
    double measured = 0; ///< The part of `held` for which there is data.
    double used = 0;

    std::optional<double> meanUse() const { return measured > 0 ? std::optional(used / measured) : std::nullopt; }
};

struct UsageTotals {
    std::vector<GpuHours> namespaces; ///< Each list has the largest holder first.
    std::vector<GpuHours> workloads;
};

/// The query for a period that ends with the usage's time.
UsageQuery periodQuery(const Usage& usage, const UsageSource& source, std::chrono::seconds period);

/// Adds up that query's answer. Where a device's series name no pod, or there are none, only its present holders count.
UsageTotals totalsOf(const Usage& usage, const UsageAnswer& answer, std::chrono::seconds period);

} // namespace claimboard::cluster
