#include "scheduler/warnings.h"

#include "api/ownership.h"
#include "scheduler/defectwording.h"
#include "scheduler/poddefects.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

bool isUsedByOthers(const PodInfo& podInfo, const PodVolume& volume)
{
    const auto namesIt = [&](const api::Volume& source) { return source.namesClaim(volume.claim->name); };
    return std::ranges::any_of(podInfo.spec().volumes, namesIt) &&
           std::ranges::any_of(podInfo.snapshot->allIn<api::Pod>(podInfo.pod->ns), [&](const api::Pod* other) {
               return other->occupiesNode() && std::ranges::any_of(other->spec.volumes, namesIt) &&
                      other->ref() != podInfo.subject->ref() &&
                      !api::belongsTo(*other, podInfo.subject->ref(), *podInfo.snapshot);
           });
}

} // namespace

std::vector<Warning> warningsFor(const PodInfo& podInfo, Traits traits)
{
    const api::Release& release = podInfo.snapshot->release();
    std::vector<Warning> warnings;
    if ((podInfo.needsDevices() || !podInfo.claims.empty()) && podInfo.blockers.empty())
        warnings = defectsMetBy(podInfo);
    for (const Defect defect : eachOf(traits.defects))
        warnings.push_back(defectWarning(defect));
    if (traits.hasSeveralSlices && !ReleaseRules(release).sortsPools)
        warnings.push_back({"DeviceOrderRandom",
                            Phrase(QT_TRANSLATE_NOOP("Phrase", "Before 1.36 the scheduler takes slices in a random "
                                                               "order, so these devices are one possible choice."))});

    for (const PodVolume& volume : podInfo.volumes) {
        const api::AccessModes modes = volume.claim->spec.accessModes;
        if (modes == api::AccessMode::ReadWriteOnce && !volume.isPerPod && isUsedByOthers(podInfo, volume))
            warnings.push_back(
                {"VolumeOnOneNode",
                 Phrase(QT_TRANSLATE_NOOP("Phrase",
                                          "Volume claim %1 is ReadWriteOnce and has several pods. The scheduler "
                                          "does not keep them on one node, and those on a second cannot start."),
                        volume.claim->name)});
    }
    if (const auto* workload = api::objectAs<api::Workload>(podInfo.subject.get()); workload && workload->isSuspended)
        warnings.push_back(
            {"Suspended", Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 %2 is suspended. It is judged as if it were resumed."),
                                 workload->kind.name(), workload->name)});
    if (release.isNewerThanKnown())
        warnings.push_back(
            {"NewerRelease", Phrase(QT_TRANSLATE_NOOP("Phrase", "Kubernetes %1 is judged by the rules of %2."),
                                    release.toString(), api::Release().toString())});
    return warnings;
}

} // namespace claimboard::engine
