#pragma once

namespace claimboard::ui {

struct Registry;

/// Partitions, sharing, device status, taint rules, pool status, pod groups, extended resources and GPU Cluster.
void registerStack(Registry& registry);

} // namespace claimboard::ui
