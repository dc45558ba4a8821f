#include "views/drafts/workloads.h"

#include "dra/authoring/rewrites.h"
#include "dra/encode.h"
#include "manifest/yaml.h"
#include "views/drafts/manifests.h"

#include <algorithm>

namespace claimboard::views {

std::vector<OutdatedPod> podsOnOldSpec(const dra::Snapshot& snapshot, const dra::ResourceClaimTemplate& claimTemplate)
{
    const Value current = dra::encodeClaimSpec(claimTemplate.spec);
    std::vector<OutdatedPod> outdated;
    for (const dra::Pod* pod : snapshot.podsReferringTo(claimTemplate.ref())) {
        for (const dra::ClaimEntry& entry : pod->spec.claims) {
            if (entry.templateName != claimTemplate.name || pod->isFinished())
                continue;
            const auto* claim = snapshot.find<dra::ResourceClaim>(pod->ns, entry.resolvedName());
            if (claim && dra::encodeClaimSpec(claim->spec) != current)
                outdated.push_back({pod, claim});
        }
    }
    return outdated;
}

std::vector<dra::ObjectRef> claimSources(const dra::Snapshot& snapshot, Atom ns)
{
    std::vector<dra::ObjectRef> sources;
    for (const Atom kind : {dra::kind::ResourceClaimTemplate, dra::kind::ResourceClaim}) {
        for (const auto& entry : snapshot.table(kind)) {
            if (entry.first.ns == ns && entry.second->owners.empty())
                sources.push_back(entry.second->ref());
        }
    }
    return sources;
}

bool canMoveToDra(const dra::Object& object)
{
    const auto* pod = dra::objectAs<dra::Pod>(&object);
    const auto* workload = dra::objectAs<dra::Workload>(&object);
    if (!workload && !(pod && pod->owners.empty()))
        return false;
    return std::ranges::any_of((pod ? pod->spec : workload->podSpec).containerDemand(),
                               [](const dra::Amounts::Entry& entry) { return dra::isExtendedResource(entry.name); });
}

Result<Draft> moveToDraDraft(const Value& workload, const std::string& resource, const std::string& className,
                             const std::string& apiVersion, const dra::Snapshot& snapshot)
{
    const bool isPod = workload["kind"].atom() == dra::kind::Pod;
    const Result<dra::MoveToDra> moved = dra::moveToDra(
        isPod ? copyOf(workload, snapshot, "dra") : editablePart(workload), resource, className, apiVersion);
    if (!moved)
        return moved.error();
    Draft draft = draftOf(moved->workload, isPod ? Value() : workload);
    draft.text = toYamlDocuments({moved->claimTemplate, moved->workload});
    return draft;
}

Draft draftOf(const Value& manifest, const Value& live)
{
    const dra::ObjectRef ref = refOf(manifest);
    Draft draft{.kind = ref.kind, .ns = ref.ns, .text = toYaml(manifest)};
    if (!live.isNull())
        draft.bases.push_back(readablePart(live));
    return draft;
}

} // namespace claimboard::views
