#include "scheduler/warnings.h"

#include "scheduler/podinfo.h"
#include "scheduler/wording.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// What a question asks for, as far as known defects care.
struct Asks {
    explicit Asks(const PodInfo& podInfo)
    {
        for (const PodClaim& ask : podInfo.claims) {
            if (!ask.allocation)
                add(*ask.spec);
            undatedAllocation |= ask.allocation && ask.allocation->time == 0;
        }
        implicitResource = std::ranges::any_of(podInfo.backedResources, [](const BackedResource& resource) {
            return resource.name.view().starts_with(api::implicitResourcePrefix);
        });
        for (const BackedResource& resource : podInfo.backedResources)
            severalDevices |= podInfo.pod->spec.containerDemand()[resource.name] > Quantity(1);
    }

    void add(const api::ClaimSpec& spec)
    {
        std::int64_t devices = 0;
        for (const api::Request& request : spec.requests) {
            for (const api::Alternative& alternative : request.alternatives) {
                ++choices;
                all |= alternative.wantsAll;
                allInLaterAlternative |= alternative.wantsAll && &alternative != &request.alternatives.front();
                severalDevices |= alternative.count > 1;
                capacity |= !alternative.capacity.empty();
                tolerations |= !alternative.tolerations.empty();
            }
            devices += std::min<std::int64_t>(request.alternatives.front().count, api::maxDevicesPerClaim);
        }
        overSixteenDevices |= devices > 16;
        distinct |= std::ranges::find(spec.constraints, api::Constraint::Kind::Distinct, &api::Constraint::kind) !=
                    spec.constraints.end();
        configForSeveral |= std::ranges::any_of(
            spec.config, [](const api::DriverConfig& config) { return config.requests.size() > 1; });
    }

    int choices = 0;
    bool all = false;
    bool allInLaterAlternative = false;
    bool severalDevices = false;
    bool overSixteenDevices = false;
    bool capacity = false;
    bool tolerations = false;
    bool distinct = false;
    bool configForSeveral = false;
    bool implicitResource = false;
    bool undatedAllocation = false;
};

constexpr int anyPatch = 9999;

struct Version {
    int minor;
    int patch;
    std::strong_ordering operator<=>(const Version&) const = default;
};

/// Whether the release may be in the range. Where its patch is not known, any counts.
bool mayBeBetween(const api::Release& release, Version first, Version last)
{
    if (release.patchVersion() == api::Release::unknownPatch)
        return release.minorVersion() >= first.minor && release.minorVersion() <= last.minor;
    const Version version{release.minorVersion(), release.patchVersion()};
    return first <= version && version <= last;
}

bool isOfferedWithoutDra(const PodInfo& podInfo)
{
    return std::ranges::any_of(podInfo.backedResources, [&](const BackedResource& resource) {
        return std::ranges::any_of(podInfo.snapshot->all<api::Node>(),
                                   [&](const api::Node* node) { return node->allocatable[resource.name].sign() > 0; });
    });
}

bool mayRunOnSeveralNodes(const PodInfo& podInfo, const PodVolume& volume)
{
    const auto* workload = api::objectAs<api::Workload>(podInfo.subject.get());
    const auto namesIt = [&](const api::Volume& source) {
        return source.kind == api::Volume::Kind::Claim && source.source == volume.claim->name;
    };
    if (workload && workload->replicas() > 1 && std::ranges::any_of(podInfo.spec().volumes, namesIt))
        return true;
    return std::ranges::any_of(podInfo.snapshot->allIn<api::Pod>(podInfo.pod->ns), [&](const api::Pod* other) {
        return other->isBound() && !other->isFinished() && std::ranges::any_of(other->spec.volumes, namesIt);
    });
}

void addRuleDefects(std::vector<Warning>& warnings, const api::Release& release,
                    const std::vector<std::string>& rulesWithoutSelector, bool hasRules)
{
    if (!rulesWithoutSelector.empty() && mayBeBetween(release, {33, 0}, {37, anyPatch}))
        warnings.push_back(
            {"SchedulerDefect",
             Phrase(QT_TRANSLATE_NOOP("Phrase", "Taint rule %1 has no deviceSelector. It should match nothing, but "
                                                "this release's scheduler applies it to every device."),
                    listOf(rulesWithoutSelector)),
             "D7"});
    if (hasRules && mayBeBetween(release, {36, 0}, {36, 2}))
        warnings.push_back(
            {"SchedulerDefect",
             Phrase(QT_TRANSLATE_NOOP("Phrase", "Up to 1.36.2 the scheduler ignores changes to taint rules, and "
                                                "crashes when a slice changes while any rule exists.")),
             "D8"});
}

void addTolerationDefect(std::vector<Warning>& warnings, const api::Release& release, bool isTriggered)
{
    if (isTriggered && mayBeBetween(release, {33, 0}, {34, anyPatch}))
        warnings.push_back({"SchedulerDefect",
                            Phrase(QT_TRANSLATE_NOOP("Phrase", "This release's scheduler does not record tolerations, "
                                                               "so a NoExecute taint evicts the pod all the same.")),
                            "D11"});
}

void addDefects(std::vector<Warning>& warnings, const PodInfo& podInfo, Traits traits)
{

    const api::Snapshot& snapshot = *podInfo.snapshot;
    const Asks asks(podInfo);
    const auto warn = [&](std::string_view defect, Version first, Version last, bool isTriggered, const char* message,
                          const std::string& argument = {}) {
        if (isTriggered && mayBeBetween(snapshot.release(), first, last))
            warnings.push_back({"SchedulerDefect", Phrase(message, argument), defect});
    };
    const bool hasCounters = traits.testFlag(Trait::Counters);
    const bool hasShared = traits.testFlag(Trait::SharedDevices);
    const bool hasRules = snapshot.release().mayHave(api::Feature::DeviceTaintRules) &&
                          !snapshot.table(api::kind::DeviceTaintRule).empty();
    std::vector<std::string> rulesWithoutSelector;
    for (const api::DeviceTaintRule* rule : snapshot.all<api::DeviceTaintRule>()) {
        if (!rule->selector && rule->taint.blocksScheduling())
            rulesWithoutSelector.push_back(rule->name);
    }

    // The two that can stop all scheduling come first, as the likeliest causes where the scheduler disagrees.
    addRuleDefects(warnings, snapshot.release(),
                   podInfo.needsDevices() ? rulesWithoutSelector : std::vector<std::string>(), hasRules);
    warn("D1", {34, 0}, {34, anyPatch},
         snapshot.release().mayHave(api::Feature::ConsumableCapacity) &&
             (asks.severalDevices || asks.capacity || hasShared),
         QT_TRANSLATE_NOOP("Phrase", "With DRAConsumableCapacity on, the 1.34 scheduler checks capacity on the wrong "
                                     "device, and can refuse this request or crash."));
    warn("D2", {31, 0}, {36, anyPatch}, traits.testFlag(Trait::CostlyRefusal),
         QT_TRANSLATE_NOOP("Phrase", "On a node where this cannot fit, the scheduler tries so many arrangements that "
                                     "it may time out or stall."));
    warn("D3", {34, 0}, {36, anyPatch}, asks.distinct,
         QT_TRANSLATE_NOOP(
             "Phrase",
             "This release's scheduler lets equal values through distinctAttribute, so it may pick other devices."));
    warn("D4", {34, 0}, {36, anyPatch}, traits.testFlag(Trait::PassedOverCounters),
         QT_TRANSLATE_NOOP("Phrase", "This release's scheduler keeps counters charged for partitions that it passed "
                                     "over, and may refuse what fits."));
    warn("D5", {35, 0}, {35, 5}, hasCounters && asks.all,
         QT_TRANSLATE_NOOP("Phrase",
                           "Asking for all of some partitionable devices can crash this release's scheduler."));
    warn("D5", {36, 0}, {36, 1}, hasCounters && asks.all,
         QT_TRANSLATE_NOOP("Phrase",
                           "Asking for all of some partitionable devices can crash this release's scheduler."));
    warn("D6", {34, 0}, {36, 1}, hasCounters && hasShared,
         QT_TRANSLATE_NOOP("Phrase", "This release's scheduler miscounts the counters of shared partitions, and may "
                                     "allocate overlapping ones or refuse what fits."));
    warn("D9", {36, 0}, {36, 2}, traits.testFlag(Trait::ListValuesInConstraints),
         QT_TRANSLATE_NOOP(
             "Phrase", "Up to 1.36.2 the scheduler fails constraints on list attributes from the second device on."));
    warn("D10", {33, 0}, {36, anyPatch}, asks.configForSeveral,
         QT_TRANSLATE_NOOP(
             "Phrase", "This release's scheduler repeats a config in the allocation for each request that it names."));
    addTolerationDefect(warnings, snapshot.release(), asks.tolerations);
    warn("D12", {34, 0}, {34, anyPatch}, asks.implicitResource,
         QT_TRANSLATE_NOOP("Phrase", "The 1.34 scheduler binds a pod that asks for a class's implicit resource name "
                                     "without giving it a device."));
    warn("D13", {33, 0}, {35, anyPatch}, asks.allInLaterAlternative,
         QT_TRANSLATE_NOOP("Phrase", "This release's scheduler can refuse a later alternative that asks for all "
                                     "devices, although they are free."));
    warn("D14", {35, 0}, {36, anyPatch}, traits.testFlag(Trait::PoolsOfOneName),
         QT_TRANSLATE_NOOP("Phrase",
                           "This release's scheduler mixes up the counters of two drivers' pools that have one name."));
    warn("D16", {33, 0}, {33, 0}, asks.overSixteenDevices,
         QT_TRANSLATE_NOOP("Phrase", "In 1.33.0 a claim can have only 16 devices."));
    warn("D17", {36, 2}, {36, 2}, !podInfo.backedResources.empty() && !podInfo.claims.empty(),
         QT_TRANSLATE_NOOP("Phrase", "In 1.36.2 a pod with a claim can fail at binding on a node that offers its "
                                     "extended resource without DRA."));
    warn("D18", {34, 0}, {34, anyPatch}, !podInfo.claims.empty() && isOfferedWithoutDra(podInfo),
         QT_TRANSLATE_NOOP("Phrase", "On a node that offers its extended resource without DRA, the 1.34 scheduler "
                                     "allocates devices for it all the same if the pod has a claim."));
    warn("D19", {34, 0}, {34, anyPatch},
         asks.undatedAllocation && podInfo.pod->spec.nodeName.isEmpty() &&
             snapshot.release().mayHave(api::Feature::BindingConditions),
         QT_TRANSLATE_NOOP("Phrase",
                           "With DRADeviceBindingConditions on, the 1.34 scheduler cannot add a pod to a claim "
                           "that was allocated while that feature was off."));
    warn("D20", {31, 0}, {33, anyPatch}, asks.all && asks.choices > 1,
         QT_TRANSLATE_NOOP(
             "Phrase",
             "This release's scheduler cannot turn back from a request for all devices, and may refuse what fits."));
}

} // namespace

std::vector<Warning> defectsMetBy(const api::DeviceTaintRule& rule, const api::Release& release, bool evicts)
{
    std::vector<Warning> warnings;
    addRuleDefects(warnings, release, rule.selector ? std::vector<std::string>() : std::vector{rule.name}, true);
    addTolerationDefect(warnings, release, evicts);
    return warnings;
}

std::vector<Warning> warningsFor(const PodInfo& podInfo, Traits traits)
{
    const api::Release& release = podInfo.snapshot->release();
    std::vector<Warning> warnings;
    if ((podInfo.needsDevices() || !podInfo.claims.empty()) && podInfo.blockers.empty())
        addDefects(warnings, podInfo, traits);

    if (traits.testFlag(Trait::SeveralSlices) && !ReleaseRules(release).sortsPools) {
        warnings.push_back(
            {"DeviceOrderRandom",
             traits.testFlag(Trait::Traps)
                 ? Phrase(QT_TRANSLATE_NOOP("Phrase",
                                            "Before 1.36 the scheduler takes slices in a random order, and in "
                                            "some orders it stops with an error here."))
                 : Phrase(QT_TRANSLATE_NOOP("Phrase", "Before 1.36 the scheduler takes slices in a random order, so "
                                                      "these devices are one possible choice."))});
    }

    for (const PodVolume& volume : podInfo.volumes) {
        const api::AccessModes modes = volume.claim->spec.accessModes;
        if (modes == api::AccessMode::ReadWriteOnce && !volume.isPerPod && mayRunOnSeveralNodes(podInfo, volume))
            warnings.push_back(
                {"VolumeOnOneNode",
                 Phrase(QT_TRANSLATE_NOOP("Phrase",
                                          "Volume claim %1 is ReadWriteOnce and has several pods. The scheduler "
                                          "does not keep them on one node, and those on a second cannot start."),
                        volume.claim->name)});
    }
    if (release.minorVersion() > api::Release::newestMinor)
        warnings.push_back(
            {"NewerRelease", Phrase(QT_TRANSLATE_NOOP("Phrase", "Kubernetes %1 is judged by the rules of %2."),
                                    release.toString(), api::Release().toString())});
    return warnings;
}

} // namespace claimboard::engine
