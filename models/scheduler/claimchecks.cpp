#include "scheduler/claimchecks.h"

#include "scheduler/nodecharges.h"
#include "scheduler/visibility.h"

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

void checkReservations(PodInfo& podInfo)
{
    const std::int64_t replicasPlaced = podInfo.replicasPlaced;
    for (const PodClaim& ask : podInfo.claims) {
        if (!ask.allocation)
            continue;
        const auto block = [&](Phrase message) {
            podInfo.blockers.push_back({ReasonCode::ReservationFull, std::move(message), {}, {ask.source->ref()}});
        };
        if (ask.otherConsumers + (ask.sharing == PodClaim::Sharing::Named ? replicasPlaced : 0) >=
            api::maxConsumersPerClaim)
            block(Phrase(
                QT_TRANSLATE_NOOP("Phrase", "Claim %1 already has %2 consumers, the most that a claim can have."),
                ask.source->name, api::maxConsumersPerClaim));
        else if (ask.otherConsumers + replicasPlaced > 0 && mapsNodeResources(*ask.allocation, *podInfo.snapshot))
            block(Phrase(
                QT_TRANSLATE_NOOP("Phrase",
                                  "Claim %1 provides CPU or memory to another pod, and such a claim cannot be shared."),
                ask.source->name));
    }
}

void checkClasses(PodInfo& podInfo)
{
    const api::Snapshot& snapshot = *podInfo.snapshot;
    for (int claim = 0; claim < std::ssize(podInfo.claims); ++claim) {
        const PodClaim& ask = podInfo.claims[claim];
        for (int index = 0; !ask.allocation && index < std::ssize(ask.spec->requests); ++index) {
            const api::Request& request = ask.spec->requests[index];
            for (const api::Alternative& alternative : request.alternatives) {
                const api::ObjectRef ref{api::kind::DeviceClass, {}, alternative.className.string()};
                if (snapshot.find(ref))
                    continue;
                podInfo.blockers.push_back(
                    snapshot.mayLack(ref.kind)
                        ? notVisible(snapshot, ref.kind)
                        : Reason{
                              ReasonCode::ClassNotFound,
                              Phrase(QT_TRANSLATE_NOOP("Phrase", "Request %1 asks for class %2, which does not exist."),
                                     request.resultName(alternative), ref.name),
                              {},
                              {ref},
                              claim,
                              index});
            }
        }
    }
}

std::set<api::Feature> featuresNeededBy(const PodInfo& podInfo)
{
    std::set<api::Feature> needed;
    for (const PodClaim& ask : podInfo.claims) {
        if (ask.sharing == PodClaim::Sharing::PodGroup)
            needed.insert(api::Feature::WorkloadClaims);
        if (ask.allocation)
            continue;
        for (const api::Request& request : ask.spec->requests) {
            if (request.isPrioritized)
                needed.insert(api::Feature::PrioritizedList);
            if (request.derivesAttributes())
                needed.insert(api::Feature::DerivedAttributes);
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
    if (!podInfo.backedResources.empty())
        needed.insert(api::Feature::ExtendedResource);
    return needed;
}

void checkFeatures(PodInfo& podInfo)
{
    const api::Release& release = podInfo.snapshot->release();
    for (const api::Feature feature : featuresNeededBy(podInfo))
        requireFeature(podInfo, feature);
    for (const PodClaim& ask : podInfo.claims) {
        if (!ask.allocation &&
            (!ask.spec->legacyAllocator.isEmpty() || release.minorVersion() <= api::Release::oldestMinor)) {
            podInfo.blockers.push_back(
                {ReasonCode::NotModelled,
                 Phrase(
                     QT_TRANSLATE_NOOP(
                         "Phrase",
                         "Claim %1 uses the older DRA of Kubernetes 1.30 and 1.31, which Claimboard does not model."),
                     ask.name)});
        }
    }
}

} // namespace

void requireFeature(PodInfo& podInfo, api::Feature feature)
{
    const api::Release& release = podInfo.snapshot->release();
    const std::string_view gate = api::featureInfo(feature).gateName;
    if (release.gate(feature) == api::Gate::Off) {
        podInfo.blockers.push_back(
            {ReasonCode::NotModelled,
             Phrase(QT_TRANSLATE_NOOP("Phrase", "This needs the feature %1, which this cluster (Kubernetes %2) "
                                                "does not have on. The server would refuse or drop its fields."),
                    gate, release.toString())});
    } else if (release.gate(feature) == api::Gate::Unconfirmed) {
        podInfo.isRefusalInDoubt = true;
        podInfo.doubts.push_back(
            {ReasonCode::NotVisible,
             Phrase(QT_TRANSLATE_NOOP("Phrase",
                                      "This needs the feature %1, and the cluster does not show whether it is on."),
                    gate)});
    }
}

void checkClaims(PodInfo& podInfo)
{
    checkReservations(podInfo);
    checkClasses(podInfo);
    checkFeatures(podInfo);
}

} // namespace claimboard::engine
