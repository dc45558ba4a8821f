#include "cluster/sandbox/tainteviction.h"

#include "simulation/controllers/tainteviction.h"

#include <algorithm>
#include <limits>

namespace claimboard::cluster {

namespace {

/// Expresses a slice's device taints as one rule each. A rule is returned unchanged.
std::vector<api::DeviceTaintRule> asTaintRules(const api::ObjectPtr& ruleOrSlice)
{
    if (const auto rule = api::objectAs<api::DeviceTaintRule>(ruleOrSlice))
        return {*rule};
    const auto slice = api::objectAs<api::ResourceSlice>(ruleOrSlice);
    if (!slice)
        return {};
    std::vector<api::DeviceTaintRule> rules;
    for (const api::Device& device : slice->devices) {
        for (const api::Taint& taint : device.extras->taints) {
            api::DeviceTaintRule& rule = rules.emplace_back();
            rule.selector = {slice->driver, slice->pool, device.name};
            rule.taint = taint;
        }
    }
    return rules;
}

} // namespace

api::Time evictTaintedPods(ObjectStore& store, const api::ObjectRef& ruleOrSlice)
{
    constexpr api::Time longestGrace = std::numeric_limits<int>::max();
    const api::SnapshotPtr snapshot = store.snapshot();
    api::Time next = 0;
    for (const api::DeviceTaintRule& rule : asTaintRules(snapshot->find(ruleOrSlice))) {
        for (const engine::TaintVictim& victim : engine::victimsOf(rule, *snapshot)) {
            const api::Time due = rule.taint.added + std::min(victim.afterSeconds, longestGrace);
            if (victim.afterSeconds == 0 || due <= store.now())
                store.remove(victim.pod->ref());
            else
                next = next == 0 ? due : std::min(next, due);
        }
    }
    return next;
}

} // namespace claimboard::cluster
