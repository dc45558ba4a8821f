#include "simulation/controllers/tainteviction.h"

#include "allocator/taintrules.h"

#include <algorithm>
#include <map>

namespace claimboard::engine {

namespace {

/// How long the result's tolerations let a pod stay, or nothing if for good.
std::optional<std::int64_t> graceOf(const api::DeviceResult& result, const api::Taint& taint)
{
    std::optional<std::int64_t> shortest;
    for (const api::Toleration& toleration : result.tolerations) {
        // A toleration for every effect lets a device be allocated, but does not hold off an eviction.
        if (toleration.effect != api::TaintEffect::NoExecute || !toleration.tolerates(taint))
            continue;
        if (!toleration.seconds)
            return std::nullopt;
        shortest = std::min(shortest.value_or(*toleration.seconds), *toleration.seconds);
    }
    return std::max<std::int64_t>(shortest.value_or(0), 0);
}

bool overlooksExtendedResources(const api::Release& release)
{
    return release.minorVersion() < 37 || (release.minorVersion() == 37 && release.patchVersion() < 2);
}

bool toleratesEveryEffect(const api::DeviceResult& result, const api::Taint& taint)
{
    return std::ranges::any_of(result.tolerations, [&](const api::Toleration& toleration) {
        return toleration.effect != api::TaintEffect::NoExecute && toleration.tolerates(taint);
    });
}

} // namespace

std::vector<TaintVictim> victimsOf(const api::DeviceTaintRule& rule, const api::Snapshot& snapshot)
{
    if (rule.taint.effect != api::TaintEffect::NoExecute)
        return {};
    SelectorCache selectors(snapshot.release());
    const TaintRuleMatcher matcher(rule, snapshot, selectors);

    std::map<api::ObjectKey, TaintVictim> victims;
    for (const auto& [id, pool] : snapshot.pools()) {
        if (!matcher.mayMatchIn(id))
            continue;
        for (const api::Hold& hold : pool->holds) {
            const api::Device unpublished{.name = hold.device};
            const api::Device* device = pool->findDevice(unpublished.name);
            const std::optional<std::int64_t> grace = graceOf(*hold.result, rule.taint);
            if (!grace || !matcher.matches(id, device ? *device : unpublished))
                continue;
            for (const api::Pod* pod : snapshot.podsReferringTo(hold.claim->ref())) {
                if (!pod->occupiesNode())
                    continue;
                const TaintVictim found{pod, *grace,
                                        pod->extras->extendedResourceClaim == hold.claim->name &&
                                            overlooksExtendedResources(snapshot.release()),
                                        snapshot.release().isNewerThanKnown() &&
                                            toleratesEveryEffect(*hold.result, rule.taint)};
                TaintVictim& victim = victims.try_emplace(pod->key(), found).first->second;
                victim.afterSeconds = std::min(victim.afterSeconds, found.afterSeconds);
                victim.mayBeOverlooked = victim.mayBeOverlooked && found.mayBeOverlooked;
                victim.mayBeTolerated = victim.mayBeTolerated && found.mayBeTolerated;
            }
        }
    }

    std::vector<TaintVictim> ordered;
    ordered.reserve(victims.size());
    for (const auto& entry : victims)
        ordered.push_back(entry.second);
    return ordered;
}

} // namespace claimboard::engine
