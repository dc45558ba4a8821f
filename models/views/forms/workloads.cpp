#include "views/forms/workloads.h"

#include "api/codec/encode.h"
#include "api/ownership.h"
#include "authoring/layout.h"
#include "authoring/rewrites.h"
#include "manifest/yaml/yaml.h"
#include "views/drafts/manifests.h"

#include <algorithm>

namespace claimboard::views {

namespace {

std::vector<api::GroupKind> changeableKinds()
{
    std::vector<api::GroupKind> kinds;
    for (const api::WorkloadKind& workload : api::workloadKinds()) {
        if (workload.followsTemplate)
            kinds.push_back(workload.kind);
    }
    return kinds;
}

std::vector<api::ObjectRef> ownerlessObjects(const api::Snapshot& snapshot, std::span<const api::GroupKind> kinds,
                                             Atom ns)
{
    std::vector<api::ObjectRef> refs;
    for (const api::GroupKind kind : kinds) {
        for (const auto& entry : snapshot.table(kind)) {
            if (entry.first.ns == ns && entry.second->owners.empty())
                refs.push_back(entry.second->ref());
        }
    }
    return refs;
}

} // namespace

CardContent podsOnOldSpec(const api::Snapshot& snapshot, const api::Object& claimTemplate)
{
    const auto* current = api::objectAs<api::ResourceClaimTemplate>(&claimTemplate);
    if (!current)
        return {};
    const Value spec = api::encodeClaimSpec(current->spec);
    std::vector<std::pair<const api::Pod*, const api::ResourceClaim*>> outdated;
    for (const api::Pod* pod : snapshot.podsReferringTo(current->ref())) {
        for (const api::ClaimEntry& entry : pod->spec.claims) {
            if (entry.templateName != current->name || pod->isFinished())
                continue;
            const auto* claim = snapshot.find<api::ResourceClaim>(pod->ns, entry.resolvedName());
            if (claim && api::encodeClaimSpec(claim->spec) != spec)
                outdated.emplace_back(pod, claim);
        }
    }
    if (outdated.empty())
        return {};

    CardContent card{.title = CardContent::tr("Pods on the Old Spec"),
                     .columns = {CardContent::tr("Pod"), CardContent::tr("Claim"), CardContent::tr("Workload")},
                     .note = CardContent::tr("Their claims were made before this template was replaced. A pod gets the "
                                             "new spec only when it is made anew.")};
    card.list(outdated, [&](const auto& entry) -> CellRow {
        return {Cell::link(entry.first->ref()), Cell::link(entry.second->ref()),
                Cell::link(api::workloadOf(*entry.first, snapshot).value_or(api::ObjectRef()))};
    });
    return card;
}

std::vector<api::ObjectRef> claimSources(const api::Snapshot& snapshot, Atom ns)
{
    return ownerlessObjects(snapshot, std::array{api::kind::ResourceClaimTemplate, api::kind::ResourceClaim}, ns);
}

std::vector<api::ObjectRef> changeableWorkloads(const api::Snapshot& snapshot, Atom ns)
{
    return ownerlessObjects(snapshot, changeableKinds(), ns);
}

bool canUseInWorkload(const api::Object& source)
{
    return source.deleted == 0 && (source.kind == api::kind::ResourceClaimTemplate || source.owners.empty());
}

Draft newWorkloadDraft(api::GroupKind kind, const api::ObjectRef& source, const std::string& name,
                       const std::string& image)
{
    return draftOf(kind == api::kind::Pod ? api::newPodUsing(source, name, image)
                                          : api::newDeploymentUsing(source, name, image));
}

Result<Draft> changedWorkloadDraft(const Value& workload, const api::ObjectRef& source, const std::string& container)
{
    const Result<Value> changed = api::addClaimToWorkload(editablePart(workload), source, container);
    if (!changed)
        return changed.error();
    return draftOf(*changed, workload);
}

bool movesAsCopy(api::GroupKind kind)
{
    const api::WorkloadKind* row = api::findWorkloadKind(kind);
    return !row || !row->followsTemplate;
}

bool canMoveToDra(const api::Object& object)
{
    const auto* workload = api::objectAs<api::Workload>(&object);
    if (!object.owners.empty() || (workload && movesAsCopy(object.kind) && !workload->traits().isCustom))
        return false;
    if (workload && std::ranges::none_of(workload->podSets, &api::PodSet::isInManifest))
        return false;
    return std::ranges::any_of(api::podSpecsOf(object), [](const api::PodSpec* spec) {
        return std::ranges::any_of(spec->containerDemand(), [](const api::ResourceList::Entry& entry) {
            return api::isExtendedResource(entry.name);
        });
    });
}

Result<Draft> moveToDraDraft(const cluster::Cluster& cluster, const Value& workload, const std::string& resource,
                             const std::string& className)
{
    const cluster::ServedKind* served = cluster.served(api::kind::ResourceClaimTemplate);
    if (!served || api::isClassicDra(served->apiVersion)) {
        return Error{.category = Error::Category::NotServed,
                     .message = QCoreApplication::translate(
                         "Drafts", "This needs a cluster that serves DRA as Kubernetes 1.31 and later do.")};
    }
    const bool isCopied = movesAsCopy(api::kindOf(workload));
    const Result<api::MoveToDra> moved =
        api::moveToDra(isCopied ? copyOf(workload, *cluster.snapshot(), "dra") : editablePart(workload), resource,
                       className, served->apiVersion);
    if (!moved)
        return moved.error();
    Draft draft = draftOf(moved->workload, isCopied ? Value() : workload);
    std::vector<Value> documents = moved->claimTemplates;
    documents.push_back(moved->workload);
    draft.text = toYamlDocuments(documents);
    return draft;
}

Draft draftOf(const Value& manifest, const Value& live)
{
    const api::ObjectRef ref = refOf(manifest);
    Draft draft{.kind = ref.kind, .ns = ref.ns, .text = toYaml(manifest)};
    if (!live.isNull())
        draft.bases.push_back(readablePart(live));
    return draft;
}

} // namespace claimboard::views
