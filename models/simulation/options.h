#pragma once

#include "scheduler/plugin.h"

#include <memory>
#include <set>
#include <stop_token>

namespace claimboard::engine {

/// How much of Kubernetes a question goes through.
enum class Scope : std::uint8_t {
    WholeCluster,
    /// The same, on a snapshot in which every waiting pod has had its turn already.
    SettledCluster,
    /// The filters and scores alone: no admission, no other waiting pods, no preemption, and ties broken by name.
    SchedulerOnly,
};

/// How many of the orders are tried in which the scheduler may happen to do things. Fewer than all give no sure answer,
/// and serve a search on its way to one.
enum class Orders : std::uint8_t { First, Extremes, All };

struct Options {
    api::Time now = 0;
    std::stop_token stop;
    std::int64_t stepsPerNode = 2'000'000; ///< Past it a node's answer is Unknown.
    std::int64_t replicaLimit = 100'000;
    bool explain = false;      ///< Adds funnels, near misses and fixes that have been tried.
    bool countMore = false;    ///< Fills WorkloadReport::more and surge.
    bool keepSnapshot = false; ///< Fills Report::after.
    Atom onlyNamespace;        ///< Where diagnoseAll looks. Empty for everywhere.
    Scope scope = Scope::WholeCluster;
    Scoring scoring = Scoring::Spread;
    Orders orders = Orders::All;
    /// The pods whose owners have long done no work on any of their devices, where that is known.
    std::shared_ptr<const std::set<api::ObjectKey>> idlePods;
    bool keepsAllNodes = true; ///< Else the diagnosis of a pod that fits nowhere has only the closest nodes.
    /// Shared by all the simulations of one question. The engine sets it.
    std::shared_ptr<SchedulerCache> cache;

    Options withCache() const
    {
        Options options = *this;
        options.cache = cache ? cache : std::make_shared<SchedulerCache>();
        return options;
    }
    SchedulerOptions forScheduler() const { return {{stepsPerNode, stop}, scoring}; }
    /// For a question that is asked on the way to this one's answer.
    Options forTrial(Scope trialScope) const
    {
        return {.now = now,
                .stop = stop,
                .stepsPerNode = stepsPerNode,
                .replicaLimit = replicaLimit,
                .scope = trialScope,
                .scoring = scoring,
                .idlePods = idlePods,
                .cache = cache};
    }
};

} // namespace claimboard::engine
