#include "simulation/admission/admissionplugins.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

Phrase faultOf(const api::LimitRange::Item& item, const api::ResourceList& requests, const api::ResourceList& limits)
{
    // A default can come to lie on the wrong side of what a container says. A pod's sum may lack some limits.
    for (const auto& [name, limit] : item.type == "Container" ? limits : api::ResourceList()) {
        const bool mustEqual = api::isExtendedResource(name) && requests.find(name);
        if (requests[name] > limit || (mustEqual && requests[name] != limit))
            return Phrase(QT_TRANSLATE_NOOP("Phrase", "its request for %1 is %2, and its limit becomes %3."), name,
                          requests[name].toString(), limit.toString());
    }
    for (const auto& [name, least] : item.min) {
        if (!requests.find(name) || requests[name] < least || (limits.find(name) && limits[name] < least))
            return Phrase(QT_TRANSLATE_NOOP("Phrase", "it must ask for at least %1 of %2."), least.toString(), name);
    }
    for (const auto& [name, most] : item.max) {
        if (!limits.find(name) || limits[name] > most || requests[name] > most)
            return Phrase(QT_TRANSLATE_NOOP("Phrase", "it must have a limit of at most %1 for %2."), most.toString(),
                          name);
    }
    for (const auto& [name, ratio] : item.maxRatio) {
        if (requests[name].isZero() || limits[name].isZero() || limits[name] > requests[name] * ratio)
            return Phrase(QT_TRANSLATE_NOOP("Phrase", "it must have a limit for %1 of at most %2 times its request."),
                          name, ratio.toString());
    }
    return {};
}

Reason refusalBy(const api::LimitRange& range, const Phrase& what, const Phrase& fault)
{
    return {ReasonCode::AdmissionRefused,
            Phrase(QT_TRANSLATE_NOOP("Phrase", "LimitRange %1 refuses %2: %3"), range.name, what, fault),
            {},
            {range.ref()}};
}

std::optional<Reason> checkSize(const std::string& claim, Quantity size, Atom ns, const api::Snapshot& snapshot)
{
    api::ResourceList amounts;
    amounts.edit(Atom("storage")) = size;
    for (const api::LimitRange* range : snapshot.allIn<api::LimitRange>(ns)) {
        for (const api::LimitRange::Item& item : range->items) {
            if (Phrase fault = item.type == "PersistentVolumeClaim" ? faultOf(item, amounts, amounts) : Phrase();
                !fault.isEmpty())
                return refusalBy(*range, Phrase(QT_TRANSLATE_NOOP("Phrase", "volume claim %1"), claim), fault);
        }
    }
    return std::nullopt;
}

} // namespace

void applyLimitRanges(api::Pod& pod, const api::Snapshot& snapshot)
{
    for (const api::LimitRange* range : snapshot.allIn<api::LimitRange>(pod.ns)) {
        for (const api::LimitRange::Item& item : range->items) {
            for (std::size_t index = 0; item.type == "Container" && index < pod.spec.containers.size(); ++index) {
                pod.spec.containers.edit()[index].limits.addMissing(item.defaultLimit);
                pod.spec.containers.edit()[index].requests.addMissing(item.defaultRequest);
            }
        }
    }
}

std::optional<Reason> checkLimitRanges(const api::Pod& pod, const api::Snapshot& snapshot)
{
    api::PodSpec withoutOverhead = pod.spec;
    withoutOverhead.overhead = {};
    for (const api::LimitRange* range : snapshot.allIn<api::LimitRange>(pod.ns)) {
        for (const api::LimitRange::Item& item : range->items) {
            if (Phrase fault =
                    item.type == "Pod" ? faultOf(item, withoutOverhead.demand(), withoutOverhead.limits()) : Phrase();
                !fault.isEmpty())
                return refusalBy(*range, Phrase(QT_TRANSLATE_NOOP("Phrase", "the pod")), fault);
            for (std::size_t index = 0; item.type == "Container" && index < pod.spec.containers.size(); ++index) {
                const api::Container& container = pod.spec.containers[index];
                if (Phrase fault = faultOf(item, container.requests, container.limits); !fault.isEmpty())
                    return refusalBy(*range, Phrase(QT_TRANSLATE_NOOP("Phrase", "container %1"), container.name),
                                     fault);
            }
        }
    }
    for (const api::Volume& volume : pod.spec.volumes) {
        if (!volume.claimTemplate || snapshot.find<api::PersistentVolumeClaim>(pod.ns, volume.claimName(pod.name)))
            continue;
        if (std::optional<Reason> refusal = checkSize(volume.name, volume.claimTemplate->size, pod.ns, snapshot))
            return refusal;
    }
    return std::nullopt;
}

std::optional<Reason> checkLimitRanges(const api::PersistentVolumeClaim& claim, const api::Snapshot& snapshot)
{
    return checkSize(claim.name, claim.spec.size, claim.ns, snapshot);
}

} // namespace claimboard::engine
