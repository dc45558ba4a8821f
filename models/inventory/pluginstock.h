#pragma once

#include "inventory/accelerators.h"
#include "inventory/poolstock.h"

#include <memory>
#include <vector>

namespace claimboard::engine {

/// The accelerators that one node counts under one extended resource. It keeps alive the pods that it names.
///
/// Kubernetes does not say which of them a pod has. So the units are a count laid out in a row: the held ones first, by
/// pod, then the free ones. Their ids tell them apart and stand for no device, and must not be shown.
struct PluginStock {
    struct Holder {
        api::PodPtr pod;
        std::int64_t count = 0;
    };

    Accelerator accelerator;
    std::int64_t capacity = 0;
    std::int64_t unhealthy = 0;  ///< The kubelet leaves these in the capacity, and takes them out of the allocatable.
    std::vector<Holder> holders; ///< By namespace and name.
    /// None where the node's slices publish the same devices, which are counted there.
    std::vector<Unit> units;
};

using PluginStockPtr = std::shared_ptr<const PluginStock>;

/// A node that counts more of a resource than this has it as a number only.
inline constexpr std::int64_t mostPluginUnits = 1024;

/// `published` are the units of the node's slices.
std::vector<PluginStockPtr> pluginStocks(const api::Snapshot& snapshot, const api::NodeEntry& node,
                                         const std::vector<const Unit*>& published);

/// The first of `published` that an extended resource stands for, or null.
const Unit* publishedTwin(const api::Snapshot& snapshot, Atom resource, const std::vector<const Unit*>& published);

/// The accelerators that a pod asks a device plugin for, as against those that a claim gives it.
api::ResourceList pluginRequests(const api::Pod& pod);

} // namespace claimboard::engine
