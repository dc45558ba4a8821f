#include "scheduler/doubts.h"

#include "scheduler/visibility.h"

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

std::set<api::Feature> featuresNeededBy(const Question& question)
{
    std::set<api::Feature> needed;
    for (const ClaimAsk& ask : question.claims) {
        if (ask.sharing == ClaimAsk::Sharing::PodGroup)
            needed.insert(api::Feature::WorkloadClaims);
        if (ask.allocation)
            continue;
        for (const api::Request& request : ask.spec->requests) {
            if (request.isPrioritized)
                needed.insert(api::Feature::PrioritizedList);
            if (std::ranges::any_of(request.alternatives, &api::Alternative::hasAdminAccess))
                needed.insert(api::Feature::AdminAccess);
            if (std::ranges::any_of(request.alternatives,
                                    [](const api::Alternative& one) { return !one.capacity.empty(); }))
                needed.insert(api::Feature::ConsumableCapacity);
        }
        if (std::ranges::find(ask.spec->constraints, api::Constraint::Kind::Distinct, &api::Constraint::kind) !=
            ask.spec->constraints.end())
            needed.insert(api::Feature::ConsumableCapacity);
    }
    if (!question.backedResources.empty())
        needed.insert(api::Feature::ExtendedResource);
    return needed;
}

void checkFeatures(Question& question)
{
    const api::Release& release = question.snapshot->release();
    for (const api::Feature feature : featuresNeededBy(question)) {
        const std::string_view gate = api::featureInfo(feature).gateName;
        if (release.gate(feature) == api::Gate::Off) {
            question.blockers.push_back(
                {ReasonCode::NotModelled,
                 Phrase(QT_TRANSLATE_NOOP("Phrase", "This needs the feature %1, which this cluster (Kubernetes %2) "
                                                    "does not have on. The server would refuse or drop its fields."),
                        gate, release.toString())});
        } else if (release.gate(feature) == api::Gate::Unconfirmed) {
            question.isRefusalInDoubt = true;
            question.doubts.push_back(
                {ReasonCode::NotVisible,
                 Phrase(QT_TRANSLATE_NOOP("Phrase",
                                          "This needs the feature %1, and the cluster does not show whether it is on."),
                        gate)});
        }
    }
    for (const ClaimAsk& ask : question.claims) {
        if (!ask.allocation &&
            (!ask.spec->legacyAllocator.empty() || release.minorVersion() <= api::Release::oldestMinor)) {
            question.blockers.push_back(
                {ReasonCode::NotModelled,
                 Phrase(
                     QT_TRANSLATE_NOOP(
                         "Phrase",
                         "Claim %1 uses the older DRA of Kubernetes 1.30 and 1.31, which Claimboard does not model."),
                     ask.name)});
        }
    }
}

void checkVisibility(Question& question)
{
    const api::Snapshot& snapshot = *question.snapshot;
    const auto check = [&](Atom kind, std::vector<Reason>& reasons) {
        if (snapshot.mayLack(kind))
            reasons.push_back(notVisible(snapshot, kind));
    };
    const bool asksForExtendedResources =
        std::ranges::any_of(question.pod.containerDemand(), [](const api::ResourceList::Entry& entry) {
            return api::isExtendedResource(entry.name) || entry.name.view().starts_with(api::implicitResourcePrefix);
        });

    if (asksForExtendedResources && snapshot.release().mayHave(api::Feature::ExtendedResource)) {
        check(api::kind::DeviceClass, question.doubts);
        question.isRefusalInDoubt |= snapshot.mayLack(api::kind::DeviceClass);
    }
    if (question.needsDevices()) {
        check(api::kind::ResourceSlice, question.blockers);
        if (mayLackClaimsAnywhere(snapshot))
            question.doubts.push_back(notVisible(snapshot, api::kind::ResourceClaim));
        check(api::kind::DeviceTaintRule, question.doubts);
    }
    check(api::kind::Node, snapshot.table(api::kind::Node).empty() ? question.blockers : question.doubts);
    if (!question.isAboutLoneClaim())
        check(api::kind::Pod, question.doubts);
}

void checkPodRules(Question& question)
{
    const api::PodSpec& pod = question.pod;
    const auto doubt = [&](bool applies, const Phrase& message) {
        if (applies)
            question.doubts.push_back({ReasonCode::NotModelled, message});
    };
    const auto* group = question.snapshot->find<api::PodGroup>(question.subject->ns, pod.podGroup);

    doubt(!pod.schedulerName.isEmpty(),
          Phrase(QT_TRANSLATE_NOOP(
                     "Phrase", "The devices fit, but scheduler %1 places this pod, and its rules are not modelled."),
                 pod.schedulerName));
    doubt(pod.unmodelled.podAffinity,
          Phrase(QT_TRANSLATE_NOOP("Phrase",
                                   "The devices fit, but required pod affinity and anti-affinity are not modelled.")));
    doubt(pod.unmodelled.topologySpread,
          Phrase(QT_TRANSLATE_NOOP("Phrase", "The devices fit, but required topology spread is not modelled.")));
    doubt(pod.unmodelled.persistentVolumes,
          Phrase(QT_TRANSLATE_NOOP("Phrase", "The devices fit, but persistent volumes are not modelled.")));
    doubt(pod.unmodelled.hostPorts,
          Phrase(QT_TRANSLATE_NOOP("Phrase", "The devices fit, but host ports are not modelled.")));
    doubt(group && group->minCount > 1,
          Phrase(QT_TRANSLATE_NOOP("Phrase",
                                   "The devices fit, but pod group %1 is scheduled as a gang, which is not modelled."),
                 pod.podGroup));
}

} // namespace

void addDoubts(Question& question)
{
    checkFeatures(question);
    checkVisibility(question);
    checkPodRules(question);
}

} // namespace claimboard::engine
