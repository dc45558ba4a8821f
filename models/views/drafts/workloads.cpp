#include "views/drafts/workloads.h"

#include "api/codec/encode.h"
#include "authoring/layout.h"
#include "authoring/rewrites.h"
#include "manifest/yaml/yaml.h"
#include "views/drafts/manifests.h"

#include <algorithm>

namespace claimboard::views {

namespace {

std::array<Atom, 4> changeableKinds()
{
    return {dra::kind::Deployment, dra::kind::StatefulSet, dra::kind::DaemonSet, dra::kind::CronJob};
}

std::vector<dra::ObjectRef> ownerlessObjects(const dra::Snapshot& snapshot, std::span<const Atom> kinds, Atom ns)
{
    std::vector<dra::ObjectRef> refs;
    for (const Atom kind : kinds) {
        for (const auto& entry : snapshot.table(kind)) {
            if (entry.first.ns == ns && entry.second->owners.empty())
                refs.push_back(entry.second->ref());
        }
    }
    return refs;
}

} // namespace

CardContent podsOnOldSpec(const dra::Snapshot& snapshot, const dra::Object& claimTemplate)
{
    const auto* current = dra::objectAs<dra::ResourceClaimTemplate>(&claimTemplate);
    if (!current)
        return {};
    const Value spec = dra::encodeClaimSpec(current->spec);
    std::vector<std::pair<const dra::Pod*, const dra::ResourceClaim*>> outdated;
    for (const dra::Pod* pod : snapshot.podsReferringTo(current->ref())) {
        for (const dra::ClaimEntry& entry : pod->spec.claims) {
            if (entry.templateName != current->name || pod->isFinished())
                continue;
            const auto* claim = snapshot.find<dra::ResourceClaim>(pod->ns, entry.resolvedName());
            if (claim && dra::encodeClaimSpec(claim->spec) != spec)
                outdated.emplace_back(pod, claim);
        }
    }
    if (outdated.empty())
        return {};

    CardContent card{.title = CardContent::tr("Pods on the Old Spec"),
                     .columns = {CardContent::tr("Pod"), CardContent::tr("Claim"), CardContent::tr("Workload")},
                     .note = CardContent::tr("Their claims were made before this template was replaced. A pod gets the "
                                             "new spec only when it is made anew.")};
    card.list(outdated, [](const auto& entry) -> CellRow {
        return {Cell::link(entry.first->ref()), Cell::link(entry.second->ref()),
                Cell::link(entry.first->workload().value_or(dra::ObjectRef()))};
    });
    return card;
}

std::vector<dra::ObjectRef> claimSources(const dra::Snapshot& snapshot, Atom ns)
{
    return ownerlessObjects(snapshot, std::array{dra::kind::ResourceClaimTemplate, dra::kind::ResourceClaim}, ns);
}

std::vector<dra::ObjectRef> changeableWorkloads(const dra::Snapshot& snapshot, Atom ns)
{
    return ownerlessObjects(snapshot, changeableKinds(), ns);
}

std::vector<std::string> containerNames(const Value& workload)
{
    std::vector<std::string> names;
    for (const char* list : {"containers", "initContainers"}) {
        for (const Value& container : dra::valueAt(workload, dra::podSpecField(workload))[list].items())
            names.push_back(container["name"].string());
    }
    return names;
}

bool canUseInWorkload(const dra::Object& source)
{
    return source.deleted == 0 && (source.kind == dra::kind::ResourceClaimTemplate || source.owners.empty());
}

Draft newWorkloadDraft(Atom kind, const dra::ObjectRef& source, const std::string& name, const std::string& image)
{
    return draftOf(kind == dra::kind::Pod ? dra::newPodUsing(source, name, image)
                                          : dra::newDeploymentUsing(source, name, image));
}

Result<Draft> changedWorkloadDraft(const Value& workload, const dra::ObjectRef& source, const std::string& container)
{
    const Result<Value> changed = dra::addClaimToWorkload(editablePart(workload), source, container);
    if (!changed)
        return changed.error();
    return draftOf(*changed, workload);
}

bool canMoveToDra(const dra::Object& object)
{
    const auto* pod = dra::objectAs<dra::Pod>(&object);
    const auto* workload = dra::objectAs<dra::Workload>(&object);
    if (!object.owners.empty() || !(pod || (workload && std::ranges::count(changeableKinds(), object.kind) > 0)))
        return false;
    return std::ranges::any_of((pod ? pod->spec : workload->podSpec).containerDemand(),
                               [](const dra::Amounts::Entry& entry) { return dra::isExtendedResource(entry.name); });
}

Result<Draft> moveToDraDraft(const cluster::Cluster& cluster, const Value& workload, const std::string& resource,
                             const std::string& className)
{
    const cluster::ServedKind* served = cluster.served(dra::kind::ResourceClaimTemplate);
    if (!served || dra::isClassicDra(served->apiVersion)) {
        return Error{.category = Error::Category::NotServed,
                     .message = QCoreApplication::translate(
                         "Drafts", "This needs a cluster that serves DRA as Kubernetes 1.31 and later do.")};
    }
    const bool isPod = workload["kind"].atom() == dra::kind::Pod;
    const Result<dra::MoveToDra> moved =
        dra::moveToDra(isPod ? copyOf(workload, *cluster.snapshot(), "dra") : editablePart(workload), resource,
                       className, served->apiVersion);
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
