#include "scheduler/defectwording.h"

namespace claimboard::engine {

namespace {

Phrase sentenceAbout(Defect defect, const std::string& subject)
{
    switch (defect) {
    case Defect::CapacityOfWrongDevice:
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "With DRAConsumableCapacity on, the 1.34 scheduler checks capacity "
                                                  "on the wrong device, and can refuse this request or crash."));
    case Defect::ExhaustiveSearch:
        return Phrase(QT_TRANSLATE_NOOP(
            "Phrase",
            "On some node the scheduler tries so many arrangements of devices that it may time out or stall."));
    case Defect::DistinctLetsEqualsThrough:
        return Phrase(QT_TRANSLATE_NOOP(
            "Phrase",
            "This release's scheduler lets equal values through distinctAttribute, so it may pick other devices."));
    case Defect::CountersStayCharged:
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "This release's scheduler keeps counters charged for partitions that "
                                                  "it passed over, and may refuse what fits."));
    case Defect::AllOfPartitionsCrashes:
        return Phrase(QT_TRANSLATE_NOOP(
            "Phrase", "Asking for all of some partitionable devices can crash this release's scheduler."));
    case Defect::SharesMiscountCounters:
        return Phrase(QT_TRANSLATE_NOOP("Phrase",
                                        "This release's scheduler miscounts the counters of shared partitions, and may "
                                        "allocate overlapping ones or refuse what fits."));
    case Defect::RuleWithoutSelectorTaintsAll:
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Taint rule %1 has no deviceSelector. It should match nothing, but "
                                                  "this release's scheduler applies it to every device."),
                      subject);
    case Defect::RuleChangesIgnored:
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Up to 1.36.2 the scheduler ignores changes to taint rules, and "
                                                  "crashes when a slice changes while any rule exists."));
    case Defect::ListsFailConstraints:
        return Phrase(QT_TRANSLATE_NOOP(
            "Phrase", "Up to 1.36.2 the scheduler fails constraints on list attributes from the second device on."));
    case Defect::ConfigRepeated:
        return Phrase(QT_TRANSLATE_NOOP(
            "Phrase", "This release's scheduler repeats a config in the allocation for each request that it names."));
    case Defect::TolerationsNotRecorded:
        return Phrase(QT_TRANSLATE_NOOP(
            "Phrase",
            "This release's scheduler does not record tolerations, so a NoExecute taint evicts the pod all the same."));
    case Defect::ImplicitResourceIgnored:
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "The 1.34 scheduler binds a pod that asks for a class's implicit "
                                                  "resource name without giving it a device."));
    case Defect::AllInLaterAlternative:
        return Phrase(QT_TRANSLATE_NOOP("Phrase",
                                        "This release's scheduler mixes up a later alternative that asks for all "
                                        "devices with the first. It can refuse what fits, or allocate too few."));
    case Defect::PoolsOfOneNameMixedUp:
        return Phrase(QT_TRANSLATE_NOOP(
            "Phrase", "This release's scheduler mixes up the counters of two drivers' pools that have one name."));
    case Defect::SixteenDevicesAtMost:
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "In 1.33.0 a claim can have only 16 devices."));
    case Defect::BindingFailsBesideDevicePlugin:
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "In 1.36.2 a pod with a claim can fail at binding on a node that "
                                                  "offers its extended resource without DRA."));
    case Defect::DevicePluginOverlooked:
        return Phrase(QT_TRANSLATE_NOOP("Phrase",
                                        "On a node that offers its extended resource without DRA, the 1.34 scheduler "
                                        "allocates devices for it all the same if the pod has a claim."));
    case Defect::UndatedAllocationFailsBinding:
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "With DRADeviceBindingConditions on, the 1.34 scheduler cannot add a "
                                                  "pod to a claim that was allocated while that feature was off."));
    case Defect::AllIsNotGivenBack:
        return Phrase(QT_TRANSLATE_NOOP(
            "Phrase",
            "This release's scheduler cannot turn back from a request for all devices, and may refuse what fits."));
    case Defect::ScoringFailsOnMixedClaims:
        return Phrase(
            QT_TRANSLATE_NOOP("Phrase",
                              "Claim %1 already has its devices, and the pod needs others. In 1.35.0 to 1.35.5, 1.36.0 "
                              "and 1.36.1, the scheduler fails on such a pod when several nodes can take it."),
            subject);
    }
    Q_UNREACHABLE();
}

} // namespace

Warning defectWarning(Defect defect, const std::string& subject)
{
    return {"SchedulerDefect", sentenceAbout(defect, subject), idOf(defect)};
}

Reason defectReason(Defect defect, const api::Release& release, const std::string& subject)
{
    const Phrase detail(
        dependsOnPatch(defect, release)
            ? QT_TRANSLATE_NOOP(
                  "Phrase",
                  "That is known defect %1. Only some patch releases of %2 have it, and this cluster's is not known.")
            : QT_TRANSLATE_NOOP("Phrase", "That is known defect %1 of Kubernetes %2."),
        idOf(defect), release.toString());
    return {.code = ReasonCode::SchedulerDefect,
            .message = sentenceAbout(defect, subject),
            .details = {detail},
            .defect = idOf(defect)};
}

Reason randomOrderReason()
{
    return {ReasonCode::SchedulerDefect,
            Phrase(QT_TRANSLATE_NOOP("Phrase", "Before 1.36 the scheduler takes slices in a random order, and in some "
                                               "orders it stops with an error here."))};
}

} // namespace claimboard::engine
