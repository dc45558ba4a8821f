#pragma once

#include "scheduler/plugin.h"

#include <stop_token>

namespace claimboard::engine {

struct Options {
    api::Time now = 0;
    std::stop_token stop;
    std::int64_t stepsPerNode = 2'000'000; ///< Past it a node's answer is Unknown.
    std::int64_t replicaLimit = 100'000;
    bool explain = false;      ///< Adds funnels, near misses and fixes that have been tried.
    bool countMore = false;    ///< Fills WorkloadReport::more and surge.
    bool keepSnapshot = false; ///< Fills Report::after.
    Atom onlyNamespace;        ///< Where diagnoseAll looks. Empty for everywhere.

    SchedulerOptions forScheduler() const { return {{stepsPerNode, stop}}; }
};

} // namespace claimboard::engine
