#include "simulation/apply.h"

#include "api/codec/encode.h"
#include "api/ownership.h"
#include "api/resource/computedomain.h"
#include "scheduler/podinfo.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

bool isSameClaimSpec(api::ClaimSpec applied, api::ClaimSpec live, const api::Snapshot& snapshot)
{
    // A snapshot leaves the drivers' parameters out.
    if (snapshot.fileSource()) {
        applied.config.clear();
        live.config.clear();
    }
    return api::encodeClaimSpec(applied) == api::encodeClaimSpec(live);
}

std::vector<api::VolumeClaimSpec> claimTemplatesOf(const api::Workload& workload)
{
    std::vector<api::VolumeClaimSpec> specs;
    for (const api::PodSet& podSet : workload.podSets) {
        for (const api::Volume& volume : podSet.spec.volumes) {
            if (volume.kind == api::Volume::Kind::PerReplica)
                specs.push_back(*volume.claimTemplate);
        }
    }
    return specs;
}

std::string_view changedFieldOf(const api::Workload& applied, const api::Workload& live)
{
    const std::string_view field = applied.traits().immutableField;
    const auto isInLive = [&](const api::Requirement& one) {
        return std::ranges::count(live.selector.requirements(), one) > 0;
    };
    const bool isSameSelector = applied.selector.requirements().size() == live.selector.requirements().size() &&
                                std::ranges::all_of(applied.selector.requirements(), isInLive);
    if (field == "spec.selector" ? !isSameSelector
                                 : !field.empty() && applied.templateChangeFrom(live) == api::TemplateChange::Changed)
        return field;
    return claimTemplatesOf(applied) == claimTemplatesOf(live) ? "" : "spec.volumeClaimTemplates";
}

template <typename T>
std::pair<const T*, const T*> bothAs(const api::Object& first, const api::Object& second)
{
    return {api::objectAs<T>(&first), api::objectAs<T>(&second)};
}

std::string_view changedFieldOf(const api::Object& applied, const api::Object& live, const api::Snapshot& snapshot)
{
    bool isSame = true;
    if (const auto workloads = bothAs<api::Workload>(applied, live); workloads.first)
        return changedFieldOf(*workloads.first, *workloads.second);
    if (const auto claims = bothAs<api::ResourceClaim>(applied, live); claims.first)
        isSame = isSameClaimSpec(claims.first->spec, claims.second->spec, snapshot);
    if (const auto templates = bothAs<api::ResourceClaimTemplate>(applied, live); templates.first)
        isSame = isSameClaimSpec(templates.first->spec, templates.second->spec, snapshot);
    if (const auto domains = bothAs<api::ComputeDomain>(applied, live); domains.first) {
        isSame = domains.first->templateNames == domains.second->templateNames &&
                 domains.first->takesAllChannels == domains.second->takesAllChannels &&
                 domains.first->expectedNodes == domains.second->expectedNodes;
    }
    if (const auto pods = bothAs<api::Pod>(applied, live); pods.first)
        isSame = isMadeFrom(pods.first->spec, pods.second->spec);
    if (const auto claims = bothAs<api::PersistentVolumeClaim>(applied, live); claims.first) {
        const api::VolumeClaimSpec& wanted = claims.first->spec;
        const api::VolumeClaimSpec& stored = claims.second->spec;
        isSame = wanted.accessModes == stored.accessModes && wanted.size >= stored.size &&
                 (!wanted.className || wanted.className == stored.className);
    }
    return isSame ? "" : "spec";
}

} // namespace

bool isMadeFrom(const api::PodSpec& applied, const api::PodSpec& live)
{
    const auto hasContainer = [&](const api::Container& container) {
        const auto found = std::ranges::find(live.containers, container.name, &api::Container::name);
        return found != live.containers.end() && found->claimNames == container.claimNames &&
               std::ranges::all_of(container.requests, [&](const api::ResourceList::Entry& entry) {
                   return found->requests[entry.name] == entry.amount;
               });
    };
    const auto hasLabel = [&](const api::Label& label) { return std::ranges::count(live.nodeSelector, label) > 0; };
    return applied.claims == live.claims && std::ranges::all_of(applied.containers, hasContainer) &&
           std::ranges::all_of(applied.nodeSelector, hasLabel) &&
           (applied.nodeName.isEmpty() || applied.nodeName == live.nodeName) &&
           (!applied.nodeAffinity || applied.nodeAffinity == live.nodeAffinity);
}

std::optional<Reason> immutableChangeOf(const api::Object& applied, const api::Object& live,
                                        const api::Snapshot& snapshot)
{
    const std::string_view field = changedFieldOf(applied, live, snapshot);
    if (field.empty())
        return std::nullopt;
    return Reason{
        ReasonCode::AdmissionRefused,
        Phrase(QT_TRANSLATE_NOOP(
                   "Phrase", "%1 %2 exists, and its %3 cannot be changed. Delete it first, or choose another name."),
               live.kind, live.name, field),
        {},
        {live.ref()}};
}

void keepLiveSettings(api::Workload& applied, const api::Workload& live)
{
    const auto stays = [&](bool api::UpdateSettings::*setting) {
        return !(applied.ownSettings.*setting) && !(live.appliedSettings.*setting);
    };
    if (stays(&api::UpdateSettings::pause))
        applied.replacesPods = live.replacesPods;
    if (stays(&api::UpdateSettings::strategy))
        applied.update = live.update;
    if (stays(&api::UpdateSettings::partition))
        applied.partition = live.partition;
    applied.appliedSettings = applied.ownSettings;
}

std::int64_t countAfterApply(const api::Workload& applied, std::size_t podSet, const api::Snapshot& snapshot)
{
    const auto* live = api::objectAs<api::Workload>(snapshot.find(applied.ref()).get());
    if (applied.setsCount || (live && (live->wasCountApplied || podSet >= live->podSets.size())))
        return applied.podSets[podSet].count;
    if (live)
        return live->podSets[podSet].count;
    // A file may hold its pods and not the workload.
    const auto running = std::ranges::count_if(api::podsOf(applied.ref(), snapshot), [](const api::Pod* pod) {
        return !pod->isFinished() && pod->deleted == 0;
    });
    return running > 0 && !applied.traits().isCustom ? running : applied.podSets[podSet].count;
}

} // namespace claimboard::engine
