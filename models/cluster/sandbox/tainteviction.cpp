#include "cluster/sandbox/tainteviction.h"

#include "simulation/tainteviction.h"

#include <algorithm>
#include <limits>

namespace claimboard::cluster {

namespace {

/// A rule as it is, and for a slice one rule for each taint of each device.
std::vector<dra::DeviceTaintRule> asTaintRules(const dra::ObjectPtr& ruleOrSlice)
{
    if (const auto rule = dra::objectAs<dra::DeviceTaintRule>(ruleOrSlice))
        return {*rule};
    const auto slice = dra::objectAs<dra::ResourceSlice>(ruleOrSlice);
    if (!slice)
        return {};
    std::vector<dra::DeviceTaintRule> rules;
    for (const dra::Device& device : slice->devices) {
        for (const dra::Taint& taint : device.extras().taints) {
            dra::DeviceTaintRule& rule = rules.emplace_back();
            rule.selector = {slice->driver, slice->pool, device.name};
            rule.taint = taint;
        }
    }
    return rules;
}

} // namespace

dra::Time evictTaintedPods(ObjectStore& store, const dra::ObjectRef& ruleOrSlice)
{
    constexpr dra::Time longestGrace = std::numeric_limits<int>::max();
    const dra::SnapshotPtr snapshot = store.snapshot();
    dra::Time next = 0;
    for (const dra::DeviceTaintRule& rule : asTaintRules(snapshot->find(ruleOrSlice))) {
        for (const allocation::TaintVictim& victim : allocation::victimsOf(rule, *snapshot)) {
            const dra::Time due = rule.taint.added + std::min(victim.afterSeconds, longestGrace);
            if (victim.afterSeconds == 0 || due <= store.now())
                store.remove(victim.pod->ref());
            else
                next = next == 0 ? due : std::min(next, due);
        }
    }
    return next;
}

} // namespace claimboard::cluster
