#include "scheduler/poddefects.h"

#include "scheduler/defectwording.h"
#include "scheduler/wording.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

bool mayHave(const PodInfo& podInfo, Defect defect)
{
    return possibleDefectsOf(podInfo.snapshot->release()).testFlag(defect);
}

bool hasTaintRules(const api::Snapshot& snapshot)
{
    return snapshot.release().mayHave(api::Feature::DeviceTaintRules) &&
           !snapshot.table(api::kind::DeviceTaintRule).empty();
}

std::vector<std::string> rulesWithoutSelectorFor(const PodInfo& podInfo)
{
    std::vector<std::string> names;
    if (!podInfo.needsDevices() || !hasTaintRules(*podInfo.snapshot) ||
        !mayHave(podInfo, Defect::RuleWithoutSelectorTaintsAll))
        return names;
    for (const api::DeviceTaintRule* rule : podInfo.snapshot->all<api::DeviceTaintRule>()) {
        if (!rule->selector && rule->taint.blocksScheduling())
            names.push_back(rule->name);
    }
    return names;
}

/// With the gate on, the scheduler dates every allocation, so a dated one shows that it is on.
bool datesAllocations(const api::Snapshot& snapshot)
{
    const api::Gate gate = snapshot.release().gate(api::Feature::BindingConditions);
    if (gate != api::Gate::Unconfirmed)
        return gate == api::Gate::On;
    return std::ranges::any_of(snapshot.all<api::ResourceClaim>(), [](const api::ResourceClaim* claim) {
        return claim->allocation && claim->allocation->time != 0;
    });
}

bool joinsUndatedAllocation(const PodInfo& podInfo)
{
    const auto isUndated = [](const PodClaim& ask) {
        const auto* claim = api::objectAs<api::ResourceClaim>(ask.source.get());
        return ask.allocation && claim && claim->allocation && claim->allocation->time == 0;
    };
    return mayHave(podInfo, Defect::UndatedAllocationFailsBinding) && !podInfo.bypassesScheduler() &&
           !podInfo.isAboutLoneClaim() && std::ranges::any_of(podInfo.claims, isUndated) &&
           datesAllocations(*podInfo.snapshot);
}

template <typename Test>
bool anyUnallocatedClaim(const PodInfo& podInfo, Test test)
{
    return std::ranges::any_of(podInfo.claims, [&](const PodClaim& ask) { return !ask.allocation && test(*ask.spec); });
}

bool hasConfigForSeveralRequests(const api::ClaimSpec& spec)
{
    return std::ranges::any_of(spec.config, [](const api::DriverConfig& config) { return config.requests.size() > 1; });
}

/// Only a toleration that names this effect holds off an eviction.
bool toleratesEviction(const api::ClaimSpec& spec)
{
    return std::ranges::any_of(spec.requests, [](const api::Request& request) {
        return std::ranges::any_of(request.alternatives, [](const api::Alternative& ask) {
            return std::ranges::count(ask.tolerations, api::TaintEffect::NoExecute, &api::Toleration::effect) > 0;
        });
    });
}

} // namespace

void addDefectDoubts(PodInfo& podInfo)
{
    const api::Release& release = podInfo.snapshot->release();
    if (const std::vector<std::string> rules = rulesWithoutSelectorFor(podInfo);
        !rules.empty() && dependsOnPatch(Defect::RuleWithoutSelectorTaintsAll, release)) {
        podInfo.doubts.push_back(defectReason(Defect::RuleWithoutSelectorTaintsAll, release, listOf(rules)));
        podInfo.isRefusalInDoubt = true;
    }
    if (joinsUndatedAllocation(podInfo))
        podInfo.doubts.push_back(defectReason(Defect::UndatedAllocationFailsBinding, release));

    const auto allocated =
        std::ranges::find_if(podInfo.claims, [](const PodClaim& ask) { return ask.allocation.has_value(); });
    if (allocated != podInfo.claims.end() && podInfo.needsDevices() &&
        mayHave(podInfo, Defect::ScoringFailsOnMixedClaims)) {
        podInfo.scoringDoubt = defectReason(Defect::ScoringFailsOnMixedClaims, release, allocated->source->name);
        podInfo.scoringDoubt->subjects = {allocated->source->ref()};
    }
}

void addExtendedResourceDefects(DeviceOutcome& outcome, const PodInfo& podInfo, bool nodeHasDevicePlugin)
{
    const auto deviate = [&](Defect defect, bool mayFail) {
        outcome.traits.defects |= defect;
        mayFail |= outcome.verdict == Verdict::Error || (outcome.deviation && outcome.deviation->mayFail);
        outcome.deviation = Deviation{defectReason(defect, podInfo.snapshot->release()), true, mayFail};
    };
    const auto isImplicit = [](const BackedResource& resource) {
        return resource.name.view().starts_with(api::implicitResourcePrefix);
    };
    const bool isOwnClaimAtFault = !outcome.reasons.empty() && outcome.reasons.front().claim >= 0 &&
                                   outcome.reasons.front().claim < std::ssize(podInfo.claims);
    if (std::ranges::any_of(podInfo.backedResources, isImplicit) && !isOwnClaimAtFault &&
        mayHave(podInfo, Defect::ImplicitResourceIgnored))
        deviate(Defect::ImplicitResourceIgnored, false);

    if (!nodeHasDevicePlugin || podInfo.claims.empty())
        return;
    if (mayHave(podInfo, Defect::DevicePluginOverlooked))
        outcome.traits.defects |= Defect::DevicePluginOverlooked;
    // The node may win each time that the pod is tried, so it keeps the pod from the others too.
    if (outcome.verdict == Verdict::Fits && mayHave(podInfo, Defect::BindingFailsBesideDevicePlugin))
        deviate(Defect::BindingFailsBesideDevicePlugin, true);
}

std::vector<Warning> defectsMetBy(const PodInfo& podInfo)
{
    std::vector<Warning> warnings;
    const auto warn = [&](Defect defect, bool isMet) {
        if (isMet && mayHave(podInfo, defect))
            warnings.push_back(defectWarning(defect));
    };
    if (const std::vector<std::string> rules = rulesWithoutSelectorFor(podInfo); !rules.empty())
        warnings.push_back(defectWarning(Defect::RuleWithoutSelectorTaintsAll, listOf(rules)));
    warn(Defect::RuleChangesIgnored, hasTaintRules(*podInfo.snapshot));
    warn(Defect::ConfigRepeated, anyUnallocatedClaim(podInfo, hasConfigForSeveralRequests));
    warn(Defect::TolerationsNotRecorded, anyUnallocatedClaim(podInfo, toleratesEviction));
    return warnings;
}

std::vector<Warning> defectsMetBy(const api::DeviceTaintRule& rule, const api::Release& release, bool evicts)
{
    Defects met = Defect::RuleChangesIgnored;
    met.setFlag(Defect::RuleWithoutSelectorTaintsAll, !rule.selector);
    met.setFlag(Defect::TolerationsNotRecorded, evicts);
    std::vector<Warning> warnings;
    for (const Defect defect : eachOf(met & possibleDefectsOf(release)))
        warnings.push_back(defectWarning(defect, rule.name));
    return warnings;
}

} // namespace claimboard::engine
