#include "views/taints/taintimpact.h"

#include "allocator/taintrules.h"
#include "api/codec/decode.h"
#include "base/text.h"
#include "diagnosis/engine.h"
#include "inventory/hardware.h"
#include "report/sentences.h"
#include "scheduler/poddefects.h"
#include "simulation/controllers/tainteviction.h"

#include <algorithm>

namespace claimboard::views {

namespace {

/// Fills in the devices, and returns how many there are in the whole cluster.
int matchRuleDevices(TaintImpact& impact, const api::Snapshot& snapshot, const api::DeviceTaintRule& rule)
{
    engine::SelectorCache selectors(snapshot.release());
    const engine::TaintRuleMatcher matcher(rule, snapshot, selectors);
    int published = 0;
    for (const auto& [id, pool] : snapshot.pools()) {
        TaintImpact::Pool matched{id};
        for (const api::ResourceSlice* slice : pool->currentSlices()) {
            published += static_cast<int>(slice->devices.size());
            for (const api::Device& device : slice->devices) {
                if (!matcher.matches(id, device))
                    continue;
                if (matched.devices.empty())
                    matched.slice = slice->ref();
                matched.devices.push_back(device.name);
                const auto usesIt = [&](const api::Hold& hold) {
                    return hold.device == device.name && !hold.result->hasAdminAccess;
                };
                matched.heldCount += std::ranges::any_of(pool->holds, usesIt) ? 1 : 0;
            }
        }
        impact.deviceCount += static_cast<int>(matched.devices.size());
        if (!matched.devices.empty())
            impact.pools.push_back(std::move(matched));
    }
    return published;
}

/// How many devices are the same hardware as the one that a rule names, and so escape it.
int otherPartsOfNamedDevice(const TaintImpact& impact, const api::Snapshot& snapshot)
{
    if (impact.deviceCount != 1)
        return 0;
    const api::Pool& pool = *snapshot.findPool(impact.pools.front().id);
    const engine::PoolState state = engine::poolState(snapshot, pool);
    const auto isNamed = [&](const engine::Hardware::Part& part) {
        return part.state->device->name == impact.pools.front().devices.front();
    };
    for (const engine::Hardware& hardware : engine::hardwareOf(pool, state)) {
        if (std::ranges::any_of(hardware.parts, isNamed))
            return static_cast<int>(hardware.parts.size()) - 1;
    }
    return 0;
}

QStringList taintReleaseWarnings(const api::Release& release, const api::DeviceTaintRule& rule, bool evicts)
{
    QStringList warnings;
    for (const engine::Warning& defect : engine::defectsMetBy(rule, release, evicts))
        warnings.append(defect.message.toString());
    if (!release.mayHave(api::Feature::DeviceTaints))
        warnings.append(CardContent::tr("The feature gate DRADeviceTaints is off, so the rule may have no effect."));

    return warnings;
}

} // namespace

TaintImpact taintImpact(const api::Snapshot& snapshot, const api::DeviceTaintRule& rule, api::Time now)
{
    TaintImpact impact{.effect = rule.taint.effect};
    const int published = matchRuleDevices(impact, snapshot, rule);
    const auto& selector = rule.selector;
    const bool isUnrestricted = selector && selector->driver.isEmpty() && selector->pool.isEmpty() &&
                                selector->device.isEmpty() && selector->className.isEmpty() &&
                                selector->expressions.empty();
    impact.matchesEverything = isUnrestricted || (published > 0 && impact.deviceCount == published);
    impact.isPartial = snapshot.mayLack(api::kind::ResourceSlice) || snapshot.mayLack(api::kind::ResourceClaim) ||
                       snapshot.mayLack(api::kind::Pod);

    const api::Time elapsed = rule.taint.added != 0 ? now - rule.taint.added : 0;
    for (const engine::TaintVictim& victim : engine::victimsOf(rule, snapshot)) {
        impact.evicted.push_back({victim.pod->ref(), victim.pod->spec.nodeName,
                                  std::max<std::int64_t>(victim.afterSeconds - elapsed, 0),
                                  victim.mayBeOverlooked || victim.mayBeTolerated});
    }

    impact.warnings = taintReleaseWarnings(snapshot.release(), rule, !impact.evicted.empty());
    if (impact.isPartial)
        impact.warnings.append(CardContent::tr("You cannot see all slices, claims and pods, so more may be affected."));
    if (std::ranges::any_of(impact.evicted, &TaintImpact::Pod::isUncertain))
        impact.warnings.append(
            snapshot.release().isNewerThanKnown()
                ? CardContent::tr("On this release a toleration without an effect may keep its pod running.")
                : CardContent::tr("A pod that has its device through an extended resource may be overlooked, "
                                  "and keep running."));
    if (const int others = otherPartsOfNamedDevice(impact, snapshot); others > 0)
        impact.warnings.append(
            CardContent::tr("%n other device(s) (is|are) the same hardware, partitioned differently, and "
                            "(stays|stay) untainted.",
                            nullptr, others));
    return impact;
}

TaintImpact rehearseTaint(const api::SnapshotPtr& snapshot, const std::shared_ptr<const api::DeviceTaintRule>& rule,
                          api::Time now, const std::stop_token& stop)
{
    // Past this the list itself is the answer, and should not wait for a rehearsal.
    constexpr std::size_t mostRehearsed = 500;
    TaintImpact impact = taintImpact(*snapshot, *rule, now);
    if (impact.evicted.empty() || impact.evicted.size() > mostRehearsed || impact.isPartial)
        return impact;

    const Result<engine::Report> report =
        engine::whatIf(snapshot, {engine::Submit{{rule}}}, {.now = now, .stop = stop});
    if (!report)
        return impact;
    for (TaintImpact::Pod& pod : impact.evicted) {
        const auto eviction = std::ranges::find(report->evicted, pod.ref.key(), &engine::Eviction::pod);
        if (eviction != report->evicted.end())
            pod.outlook = engine::fateHeadline(*eviction);
    }
    return impact;
}

Result<TaintImpact> impactOfWriting(const api::Snapshot& snapshot, const Value& manifest, api::Time now)
{
    const auto rule = api::objectAs<api::DeviceTaintRule>(api::decode(manifest));
    if (!rule || !manifest["spec"]["deviceSelector"].isObject()) {
        return Error{.message =
                         CardContent::tr("A rule without a selector is never written: the scheduler would apply it "
                                         "to every device."),
                     .nextStep = CardContent::tr("Name a driver, a pool or a device. For all devices, write "
                                                 "deviceSelector: {}."),
                     .place = {.field = QStringLiteral("spec.deviceSelector")}};
    }
    return taintImpact(snapshot, *rule, now);
}

} // namespace claimboard::views
